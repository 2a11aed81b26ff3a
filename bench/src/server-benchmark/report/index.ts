// A run's report. It uses only what is saved, so it can be rebuilt from the JSON.

import type { Block } from "handoff-figures/blocks";
import { bars, type Chart, lines } from "handoff-figures/charts";
import { plural } from "handoff-figures/format";
import { formatMachine, formatVersions } from "../../shared/machine.js";
import type { Race, Row, Run } from "../saved-run.js";
import { compare, estimate, rowOf } from "../summary.js";
import { isMode } from "../targets.js";
import { recommendations } from "./findings.js";
import { raceBlocks } from "./race.js";
import { isSweep, sweepBlocks } from "./sweep.js";
import { traceBlocks } from "./traces.js";

const LEGEND = [
  "Latency is in µs. CPU is the server's µs a request: in all, on the JS thread, and on the rest.",
  "Busy is how full the server and the generator were.",
  "Ratios are paired by round, with a 95% interval, and one whose interval includes 1 is a tie.",
  'A row named "again" is the baseline raced against itself.',
];

/** In the order in which a run prints them. */
export function runBlocks(run: Run, baseline: string): Block[] {
  const races = run.races.flatMap((race) => (isSweep(race) ? [] : raceBlocks(race, baseline)));
  return [...headingBlocks(run), ...races, ...endingBlocks(run)];
}

/** For the HTML file, which opens with the whole run at a glance. */
export function pageBlocks(run: Run, baseline: string): Block[] {
  const blocks = runBlocks(run, baseline);
  const chart = overviewChart(run, baseline);
  const overview = chart ? [{ caption: "Every saturated race, with 95% intervals", chart }] : [];
  return blocks.toSpliced(headingBlocks(run).length, 0, ...overview, ...scalingCharts(run));
}

export function headingBlocks(run: Run): Block[] {
  const { rounds, seconds, warmupSeconds, seed } = run.settings;
  const facts = [
    formatMachine(run.machine),
    formatVersions(run.versions),
    `${plural(rounds, "round")} of ${seconds} s after ${warmupSeconds} s of warm-up, seed ${seed}`,
    ...run.missing.map(({ target, reason }) => `Missing: ${target} (${reason})`),
    ...run.notes,
  ];
  return [
    { heading: `Server benchmark, ${run.startedAt.slice(0, 10)}`, level: 2 },
    { list: facts },
  ];
}

export function endingBlocks(run: Run): Block[] {
  const ownApp = run.races.filter(({ scenario }) => scenario === "app");
  return [
    ...sweepBlocks(run.races),
    ...traceBlocks(run.traces ?? []),
    ...(run.complete ? [] : [{ paragraph: "This run was stopped before its end." }]),
    { heading: "Reading the tables", level: 3 },
    { list: LEGEND },
    ...(ownApp.length > 0 ? [{ heading: "Which mode to use", level: 3 } as const] : []),
    { list: ownApp.flatMap(recommendations) },
  ];
}

function saturatedRaces({ races }: Run): Race[] {
  return races.filter(
    (race) =>
      race.rate === undefined && race.generator === "native" && !isSweep(race) && !race.secondCore,
  );
}

/** Each row's rate as a ratio of the baseline's. `keep` chooses the rows. */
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
      return ratio ? [{ ...ratio, group, label: row.label, muted: !isMode(row.target) }] : [];
    });
  });
  const label = run.races.map((race) => rowOf(race, baseline)?.label).find(Boolean);
  return rows.length === 0 ? undefined : bars(rows, `rate ÷ ${label}'s`, 1);
}

function scalingCharts(run: Run): Block[] {
  const all = saturatedRaces(run);
  return [...new Set(all.map(({ description }) => description))].flatMap((description) => {
    const races = all
      .filter((race) => race.description === description)
      .sort((a, b) => a.connections - b.connections);
    if (races.length < 2) return [];
    const points = races.flatMap(({ connections, rows }) =>
      rows.map((row) => ({ series: row.label, x: connections, y: estimate("rate", row).estimate })),
    );
    const x = {
      label: "connections",
      log: true,
      ticks: races.map(({ connections }) => connections),
    };
    return {
      caption: `Scaling by connections: ${description}`,
      chart: lines(points, x, { label: "requests a second" }),
    };
  });
}
