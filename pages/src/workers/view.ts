// Shows saved tests side by side, for the page and for `bench:workers`.

import type { Block, Section } from "handoff-figures/blocks";
import { bars, lines } from "handoff-figures/charts";
import { distinct, groupBy } from "handoff-figures/collections";
import { formatBytes, formatEstimate, formatFigure, plural } from "handoff-figures/format";
import { type Estimate, median } from "handoff-figures/statistics";
import { describeFailures } from "../shared/failures.js";
import { type Curve, largestWithin, overtakes } from "./crossover.js";
import { explain, nameOf, seriesOf, settingOf } from "./names.js";
import { ALL_WORKERS, type Figures, type WorkerResult } from "./result.js";
import { TEST_NAMES, TESTS } from "./tests.js";

const BUDGETS = { "a 16 ms frame": 16, "an audio buffer's 5.8 ms": 5.8 };
const FAMILIES = { none: "No payload", bytes: "Bytes", objects: "Objects", floats: "Floats" };

export const LEGEND = [
  "Times are round trips in µs: the median run, and over several tests the median of those, with its interval or range.",
  "A round trip leaves out the worker's own time between having a message and answering it.",
  "“Alone” is from the signal until the receiver wakes, which includes postMessage's own cloning. “In all” adds encoding, and copying into and out of shared memory.",
  "A stream's times are those of its whole run, divided by its messages.",
  "“<” marks a time below the timer's step, which says only that it is small.",
];

/** The result of a test that succeeded, and so has all its figures. */
export type Ok = WorkerResult & Figures;

/** Returns the median of a time over several results, in µs. */
export const middle = (results: Ok[], field: keyof Figures): Estimate | undefined =>
  median(results.map((result) => 1000 * Number(result[field])));

const sizeOf = ({ bytes, shape }: WorkerResult): unknown[] => [bytes, shape];

/** Formats the median time in µs, or as an upper bound if it is below the timer's step. */
export function formatTime(results: Ok[], field: keyof Figures): string {
  const [{ timerStepMs, messages }] = results;
  const [time, step] = [middle(results, field), (1000 * timerStepMs) / messages];
  // Rounding can leave a time of exactly one step just under it.
  return time && time.estimate < 0.99 * step ? `<${formatFigure(step)}` : formatEstimate(time);
}

export function describeTests(results: WorkerResult[]): Section[] {
  return groupBy(results, ({ device }) => device).flatMap((all): Section[] => {
    const ok = all.filter((result): result is Ok => result.outcome === "ok");
    ok.sort(
      (a, b) =>
        TEST_NAMES.indexOf(a.test) - TEST_NAMES.indexOf(b.test) ||
        a.workers - b.workers ||
        a.bytes - b.bytes,
    );
    const [{ device }] = all;
    const steps = distinct(ok.map(({ timerStepMs }) => formatFigure(1000 * timerStepMs)));
    const units = { paragraph: `Times are in µs. The timer steps by ${steps.join(" or ")} µs.` };
    const families = Object.entries(FAMILIES).flatMap(([family, title]) => {
      const some = ok.filter(({ test }) => TESTS[test].payload.family === family);
      if (some.length === 0) return [];
      const pooled = some.filter(({ worker }) => worker === ALL_WORKERS);
      const blocks =
        family === "none"
          ? emptyMessageBlocks(some)
          : groupBy(pooled, settingOf).flatMap((group) => sizeBlocks(settingOf(group[0]), group));
      return { section: `${device}: ${title}`, blocks: [units, ...blocks, glossaryOf(some)] };
    });
    const list = describeFailures(all, nameOf);
    if (list.length === 0) return families;
    const section = `${device}: ${plural(list.length, "test")} that failed or cannot run`;
    return [{ section, blocks: [{ list }] }, ...families];
  });
}

function glossaryOf(results: Ok[]): Block {
  const names = distinct(results.map(({ test }) => test));
  return { list: names.map((name) => `${name}: ${explain(name)}`) };
}

function emptyMessageBlocks(results: Ok[]): Block[] {
  const groups = groupBy(results, nameOf).flatMap((all) => {
    const of = (worker: number): Ok[] => all.filter((result) => result.worker === worker);
    return of(ALL_WORKERS).length === 0
      ? []
      : [{ pooled: of(ALL_WORKERS), first: of(1), last: of(all[0].workers) }];
  });
  const rows = groups.map(({ pooled, first, last }) => [
    pooled[0].test,
    settingOf(pooled[0]),
    ...(["medianMs", "p99Ms"] as const).map((field) => formatTime(pooled, field)),
    ...[first, last].map((some) => (some.length === 0 ? "" : formatTime(some, "medianMs"))),
  ]);
  const times = groups.map(({ pooled }) => ({
    ...(middle(pooled, "medianMs") as Estimate),
    group: pooled[0].test,
    label: settingOf(pooled[0]),
    series: pooled[0].test,
  }));
  return [
    { caption: "Median round trip", chart: bars(times, "µs") },
    {
      header: ["Test", "Workers", "Median", "p99", "First worker", "Last worker"],
      rows,
      textColumns: [0, 1],
    },
  ];
}

function sizeBlocks(heading: string, results: Ok[]): Block[] {
  const series = groupBy(results, seriesOf).map((all) => {
    const sizes = groupBy(all, sizeOf).sort(([a], [b]) => a.bytes - b.bytes);
    const curveOf = (field: keyof Figures): Curve =>
      sizes.map((same) => ({
        bytes: same[0].bytes,
        shape: same[0].shape,
        ms: Number(middle(same, field)?.estimate) / 1000,
      }));
    return {
      name: seriesOf(all[0]),
      all,
      total: curveOf("totalMedianMs"),
      p95: curveOf("totalP95Ms"),
    };
  });
  const columns = groupBy(results, sizeOf)
    .map(([first]) => first)
    .sort((a, b) => a.bytes - b.bytes);
  const sizes = distinct(columns.map(({ bytes }) => bytes));
  const rowsOf = (field: keyof Figures, some: typeof series, kind: string): string[][] =>
    some.map(({ name, all }) => [
      name,
      kind,
      ...columns
        .map(({ bytes, shape }) => all.filter((it) => it.bytes === bytes && it.shape === shape))
        .map((same) => (same.length === 0 ? "" : formatTime(same, field))),
    ]);
  const sizeTitles = columns.map(({ test, bytes, shape }) => {
    if (TESTS[test].payload.family === "floats" && shape) return shape;
    const isAmbiguous = sizes.some((it) => it !== bytes && formatBytes(it) === formatBytes(bytes));
    const size = isAmbiguous ? plural(bytes, "byte") : formatBytes(bytes);
    return shape ? `${shape}: ${size}` : size;
  });
  const points = series.flatMap(({ name, total }) =>
    total.map(({ bytes, ms }) => ({ series: name, x: bytes, y: 1000 * ms })),
  );
  const x = { label: "payload", log: true, format: formatBytes, ticks: powersOf32(sizes) };
  const chart = {
    caption: "Median round trip, in all",
    chart: lines(points, x, { label: "µs", log: true }),
  };
  const fits = series.map(({ name, p95 }) => [
    name,
    ...Object.values(BUDGETS).map((budget) => {
      const bytes = largestWithin(p95, budget);
      return bytes === undefined
        ? "none of these sizes"
        : formatBytes(bytes) + (bytes === p95.at(-1)?.bytes ? " or more" : "");
    }),
  ]);
  const crossovers = series.flatMap((a) =>
    series.flatMap((b) => {
      const crossover = overtakes(a.total, b.total);
      if (crossover === undefined) return [];
      const [from, to] = crossover.between.map(formatBytes);
      return `${a.name} overtakes ${b.name} at about ${formatRoughly(crossover.bytes)} (between ${from} and ${to}).`;
    }),
  );
  const encoding = series.filter(({ all }) => TESTS[all[0].test].encodes);
  const rows = [
    ...rowsOf("totalMedianMs", series, "in all"),
    ...rowsOf("medianMs", encoding, "alone"),
  ];
  return [
    { heading, level: 3 },
    ...(sizes.length > 1 ? [chart] : []),
    { header: ["Test", "Round trip", ...sizeTitles], rows, textColumns: [0, 1] },
    {
      list:
        crossovers.length > 0 || series.length < 2
          ? crossovers
          : [describeLead(series, columns.length)],
    },
    ...(results[0].messages > 1
      ? []
      : [{ header: ["Largest whose p95 fits", ...Object.keys(BUDGETS)], rows: fits }]),
  ];
}

/** Says which series is the fastest, for lines of which none clearly crosses another. */
function describeLead(series: { name: string; total: Curve }[], sizes: number): string {
  const leads = (curve: Curve, other: Curve): boolean =>
    other.every(({ bytes, shape, ms }) =>
      curve.some((point) => point.bytes === bytes && point.shape === shape && point.ms <= ms),
    );
  const leader = series.find((a) => series.every((b) => leads(a.total, b.total)));
  if (sizes < 2)
    return `${leader?.name} is the fastest. Run other sizes to find where that changes.`;
  return leader
    ? `The lines never cross at these sizes: ${leader.name} is the fastest at all of them.`
    : "The lines never clearly cross at these sizes, and none is the fastest at all of them.";
}

export function powersOf32(sizes: number[]): number[] {
  const [least, most] = [sizes[0], sizes[sizes.length - 1]];
  const ticks = Array.from({ length: 7 }, (_, power) => 32 ** power).filter(
    (size) => size >= least && size <= most,
  );
  return ticks.length > 1 ? ticks : [least, most];
}

function formatRoughly(bytes: number): string {
  return formatBytes(bytes).replace(
    /^[\d.,]+/,
    (amount) => `${Number(Number(amount.replace(",", "")).toPrecision(2))}`,
  );
}
