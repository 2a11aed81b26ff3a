// Ranks servers by their CPU time a request, in races whose rates cannot rank them.

import { bars, type Chart } from "handoff-figures/charts";
import { formatInterval, formatNumber, listOf } from "handoff-figures/format";
import { isClear } from "handoff-figures/statistics";
import type { Race, Row, Run } from "../saved-run.js";
import { compare, estimate, rowOf, summarise } from "../summary.js";
import { namesOf } from "./findings.js";
import { mainMode, mainRaces, nameIn, saturatedRaces } from "./overview.js";

/** Returns the races to rank by cost. One at a fixed rate counts only if none ran at full load. */
function costRaces(run: Run): Race[] {
  const saturated = saturatedRaces(run);
  return mainRaces(run).filter(
    (race) => !saturated.includes(race) && (race.rate === undefined || saturated.length === 0),
  );
}

/** This and `format` give the same figure as the race's table does. */
const microsecondsOf = (row: Row): number => summarise(row).cpuUs.total;
const format = (microseconds: number): string => formatNumber(microseconds, 1);

/**
 * Sorts the rows with the cheapest first. A row with errors did different work, and is left out.
 */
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
    const costs = rows.map((row) => `${namesOf([row])} ${format(microsecondsOf(row))}`);
    const [own, against] = [mainMode(run) ?? "", baseline].map((target) => rowOf(race, target));
    const ratio = own && against && own !== against && compare("cpu", own, against);
    const versus = ratio
      ? ` As a ratio of ${against.label}'s, ${own.label}'s is ${formatInterval(ratio)}${isClear(ratio) ? "" : ", which shows no difference"}.`
      : "";
    return `${start} By CPU time a request, in µs and the least first: ${listOf(costs)}.${versus}`;
  });
}

export function costChart(run: Run): Chart | undefined {
  const rows = costRaces(run).flatMap((race) =>
    byCost(race).map((row) => {
      const { interval } = estimate("cpu", row);
      return {
        estimate: microsecondsOf(row),
        interval: interval && { low: interval.low / 1000, high: interval.high / 1000 },
        group: `${nameIn(run, race)}, by ${race.generator}`,
        label: row.label,
      };
    }),
  );
  return rows.length === 0 ? undefined : bars(rows, "server CPU, µs a request", { format });
}
