// A run's report. It uses only what is saved, so it can be rebuilt from the JSON.

import type { Block } from "handoff-figures/blocks";
import { bars, type Chart, lines } from "handoff-figures/charts";
import { formatNumber, formatRatio, plural } from "handoff-figures/format";
import type { Estimate } from "handoff-figures/statistics";
import { formatMachine, formatVersions } from "../../shared/machine.js";
import type { Race, Row, Run } from "../saved-run.js";
import { compare, estimate, rowOf, speedOf, titleOf } from "../summary.js";
import { isMode } from "../targets.js";
import { recommendation } from "./findings.js";
import { raceBlocks } from "./race.js";
import { traceBlocks } from "./traces.js";

const LEGEND = [
  "Latency is in µs. CPU is the server's µs a request: in all, on the JS thread, and on the rest.",
  "Busy is how full the server and the generator were.",
  "Ratios are paired by round, with a 95% interval, and one whose interval includes 1 is a tie.",
  'A row named "again" is the baseline raced against itself.',
];

/** In the order in which a run prints them. */
export function runBlocks(run: Run, baseline: string): Block[] {
  const races = run.races.flatMap((race) => raceBlocks(race, baseline));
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
    ...traceBlocks(run.traces ?? []),
    ...(run.complete ? [] : [{ paragraph: "This run was stopped before its end." }]),
    { heading: "Reading the tables", level: 3 },
    { list: LEGEND },
    ...(ownApp.length > 0 ? [{ heading: "Which mode to use", level: 3 } as const] : []),
    {
      list: ownApp.map(
        (race) => `With ${plural(race.connections, "connection")}: ${recommendation(race)}`,
      ),
    },
  ];
}

function saturatedRaces({ races }: Run): Race[] {
  return races.filter(({ rate, generator }) => rate === undefined && generator === "native");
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

/** Rates from different runs differ with the machine's mood, so the verdict rests on ratios. */
export function comparisonBlocks(run: Run, other: Run, baseline: string): Block[] {
  const tables = run.races.flatMap((race): Block[] => {
    const earlier = other.races.find((candidate) => titleOf(candidate) === titleOf(race));
    if (earlier === undefined) return [];
    const speed = speedOf(race);
    const ratioIn = (each: Race, row: Row): Estimate | undefined => {
      const against = rowOf(each, baseline);
      return against && row !== against ? compare(speed, row, against) : undefined;
    };
    const rows = race.rows.flatMap((row) => {
      const twin = earlier.rows.find(({ label }) => label === row.label);
      if (twin === undefined) return [];
      const [before, after] = [ratioIn(earlier, twin), ratioIn(race, row)];
      const figures = [twin, row].map((each) =>
        formatNumber(estimate(speed, each).estimate / (speed === "rate" ? 1 : 1000)),
      );
      return [
        [row.label, ...figures, formatRatio(before), formatRatio(after), change(before, after)],
      ];
    });
    const unit = speed === "rate" ? "Req/s" : "p50";
    const header = [
      "Target",
      `${unit}, other`,
      `${unit}, this`,
      `÷ ${baseline}, other`,
      `÷ ${baseline}, this`,
      "Ratio",
    ];
    return [
      { heading: titleOf(race), level: 3 },
      { header, rows },
    ];
  });
  return [
    {
      heading: `Compared with the run of ${other.startedAt.slice(0, 16).replace("T", " ")}`,
      level: 2,
    },
    { list: [formatMachine(other.machine), formatVersions(other.versions)] },
    ...(tables.length > 0 ? tables : [{ paragraph: "The two runs have no race in common." }]),
  ];
}

function change(before: Estimate | undefined, after: Estimate | undefined): string {
  if (!before?.interval || !after?.interval) return "n/a";
  if (after.interval.low > before.interval.high) return "higher";
  return after.interval.high < before.interval.low ? "lower" : "no clear change";
}
