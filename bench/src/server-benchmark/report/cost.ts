// Ranks servers by their CPU time a request, in races whose rates cannot rank them.

import { bars, type Chart } from "handoff-figures/charts";
import { formatFigure, formatRatio, listOf } from "handoff-figures/format";
import type { Race, Row, Run } from "../saved-run.js";
import { compare, estimate, rowOf, summarise } from "../summary.js";
import { namesOf } from "./findings.js";
import { mainMode, mainRaces, nameIn, saturatedRaces } from "./overview.js";

/** A race at a fixed rate counts only in a run that has none at full load. */
function costRaces(run: Run): Race[] {
  const saturated = saturatedRaces(run);
  return mainRaces(run).filter(
    (race) => !saturated.includes(race) && (race.rate === undefined || saturated.length === 0),
  );
}

const microsecondsOf = (row: Row): number => estimate("cpu", row).estimate / 1000;

/** The cheapest comes first. A row with errors did other work, and is left out. */
function byCost({ rows }: Race): Row[] {
  return rows
    .filter((row) => row.runsJs && !row.isTwin && Object.keys(summarise(row).errors).length === 0)
    .filter((row) => Number.isFinite(microsecondsOf(row)))
    .sort((a, b) => microsecondsOf(a) - microsecondsOf(b));
}

export function costSentences(run: Run, baseline: string): string[] {
  return costRaces(run).map((race) => {
    const cause =
      race.rate === undefined
        ? `${race.generator} was the limit`
        : "every server had the same rate";
    const start = `In ${nameIn(run, race)}, ${cause}, so rates cannot rank the servers.`;
    const rows = byCost(race);
    if (rows.length === 0) return `${start} Their CPU time was not measured either.`;
    const costs = rows.map((row) => `${namesOf([row])} ${formatFigure(microsecondsOf(row))}`);
    const [own, against] = [mainMode(run) ?? "", baseline].map((target) => rowOf(race, target));
    const versus =
      own && against && own !== against
        ? ` As a ratio of ${against.label}'s, ${own.label}'s is ${formatRatio(compare("cpu", own, against))}.`
        : "";
    return `${start} By CPU time a request, in µs and the least first: ${listOf(costs)}.${versus}`;
  });
}

export function costChart(run: Run): Chart | undefined {
  const rows = costRaces(run).flatMap((race) =>
    byCost(race).map((row) => ({
      ...estimate("cpu", row),
      group: `${nameIn(run, race)}, by ${race.generator}`,
      label: row.label,
    })),
  );
  const format = (nanoseconds: number): string => formatFigure(nanoseconds / 1000);
  return rows.length === 0 ? undefined : bars(rows, "server CPU, µs a request", { format });
}
