// Picks a run's main races, and draws the charts that span them.

import type { Block } from "handoff-figures/blocks";
import { bars, type Chart, lines } from "handoff-figures/charts";
import { distinct } from "handoff-figures/collections";
import { formatTimes, plural } from "handoff-figures/format";
import type { Estimate } from "handoff-figures/statistics";
import { DEFAULT_MODE } from "handoff-server/internal";
import type { Report } from "../../shared/output.js";
import type { Race, Row, Run } from "../saved-run.js";
import { compare, estimate, rowOf, summarise } from "../summary.js";
import { isMode } from "../targets.js";
import { isSweep } from "./sweep.js";

const AS_RATIOS = { reference: 1, format: formatTimes };

/**
 * Returns the races that the run's conclusion rests on. A race by autocannon counts only if no race
 * by the native generator has the same load.
 */
export function mainRaces({ races }: Run): Race[] {
  const usual = races.filter((race) => !isSweep(race) && !race.secondCore);
  const loadOf = ({ description, connections, rate }: Race) =>
    `${description} ${connections} ${rate}`;
  const native = usual.filter(({ generator }) => generator === "native");
  return usual.filter(
    (race) => native.includes(race) || !native.map(loadOf).includes(loadOf(race)),
  );
}

/** Returns the main races whose rates tell the servers apart. */
export function saturatedRaces(run: Run): Race[] {
  const isUnhindered = ({ rows }: Race): boolean =>
    !rows.some((row) => row.runsJs && summarise(row).isGeneratorLimited);
  return mainRaces(run).filter(
    (race) => race.rate === undefined && (race.generator === "native" || isUnhindered(race)),
  );
}

/** Names a race, with its connections only if they differ from the run's usual number. */
export function nameIn(run: Run, race: Race): string {
  const isUsual = race.connections === run.races[0].connections || race.scenario === "broadcast";
  return race.description + (isUsual ? "" : ` at ${plural(race.connections, "connection")}`);
}

/** Returns the default mode if the run has it, and otherwise the run's first mode. */
export function mainMode({ races }: Run): string | undefined {
  const modes = races.flatMap(({ rows }) => rows.map(({ target }) => target)).filter(isMode);
  return modes.includes(DEFAULT_MODE) ? DEFAULT_MODE : modes[0];
}

/** Two rows of one race, with the rate of `row` ÷ the rate of `against`. */
export interface Match {
  race: Race;
  row: Row;
  against: Row;
  ratio: Estimate;
}

/** Compares `target` with `other` in each saturated race that has both. */
export function matchesOf(run: Run, target: string | undefined, other: string): Match[] {
  return saturatedRaces(run).flatMap((race) => {
    const [row, against] = [rowOf(race, target ?? ""), rowOf(race, other)];
    const ratio = row && against && row !== against && compare("rate", row, against);
    return ratio ? { race, row, against, ratio } : [];
  });
}

/**
 * Draws the report's first chart: every server for a small run, and otherwise the main mode alone.
 */
export function headlineChart(run: Run, baseline: string): Report["chart"] {
  const matches = matchesOf(run, mainMode(run), baseline);
  if (matches.length <= 2) {
    const chart = overviewChart(run, baseline);
    return chart && { caption: "Requests a second; longer is better", chart };
  }
  const [{ row, against }] = matches;
  const rows = matches
    .map(({ race, ratio }) => ({ ...ratio, label: nameIn(run, race), series: row.label }))
    .sort((a, b) => b.estimate - a.estimate);
  return {
    caption: `Requests a second in ${row.label} mode, as a ratio of ${against.label}'s. Past the dashed line, Handoff is ahead. Whiskers are 95% intervals.`,
    chart: bars(rows, `rate ÷ ${against.label}'s`, AS_RATIOS),
  };
}

/** Charts each row's rate as a ratio of the baseline's. `keep` chooses the rows. */
export function overviewChart(
  run: Run,
  baseline: string,
  keep = (_: Race, row: Row): boolean => row.runsJs,
): Chart | undefined {
  const rows = saturatedRaces(run).flatMap((race) => {
    const against = rowOf(race, baseline);
    const group = `${race.description}, ${plural(race.connections, "connection")}`;
    return race.rows.flatMap((row) => {
      const ratio = against && row !== against && keep(race, row) && compare("rate", row, against);
      return ratio ? [{ ...ratio, group, label: row.label }] : [];
    });
  });
  const label = run.races.map((race) => rowOf(race, baseline)?.label).find(Boolean);
  return rows.length === 0 ? undefined : bars(rows, `rate ÷ ${label}'s`, AS_RATIOS);
}

export function scalingCharts(run: Run): Block[] {
  const all = saturatedRaces(run);
  return distinct(all.map(({ description }) => description)).flatMap((description) => {
    const races = all
      .filter((race) => race.description === description)
      .sort((a, b) => a.connections - b.connections);
    if (races.length < 2) return [];
    const points = races.flatMap(({ connections, rows }) =>
      rows.map((row) => ({ series: row.label, x: connections, y: estimate("rate", row).estimate })),
    );
    const ticks = races.map(({ connections }) => connections);
    return {
      caption: `Scaling by connections: ${description}`,
      chart: lines(
        points,
        { label: "connections", log: true, ticks },
        { label: "requests a second" },
      ),
    };
  });
}
