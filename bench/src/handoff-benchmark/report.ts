// Builds the report of `bench:handoff` from a saved run.

import type { Block, Section } from "handoff-figures/blocks";
import { type Chart, lines } from "handoff-figures/charts";
import { distinct, groupBy, matching } from "handoff-figures/collections";
import {
  formatBytes,
  formatFigure,
  formatNumber,
  formatRange,
  formatRatio,
  formatTimes,
  listOf,
  plural,
} from "handoff-figures/format";
import { geometricMean, ratioByRound, standingOf, sum } from "handoff-figures/statistics";
import { createHistogram, decodeHistogram } from "../shared/latency.js";
import type { Report } from "../shared/output.js";
import { type Data, LAYOUTS, type Run, WAY_NAMES, WAYS, type Way } from "./saved-run.js";

const TERMS = [
  "The advice names ThreadsafeFunction wherever no way is clearly quicker. Otherwise it names one that no other is clearly ahead of.",
  "A message goes from JS to another thread, which gets a copy, and comes back in a new buffer. Rates, times and CPU are for that round trip. Each message's length and both its ends are checked.",
  "ring, batched and channel are handoff-pipe's carriers, used through its Port. ThreadsafeFunction is a native call and a Rust channel one way, and napi-rs's ThreadsafeFunction back. async fn is a napi-rs async function. MessagePort is postMessage to a Worker, and runs no Rust.",
  'Where every byte is written and read, JS fills each message, the other thread inverts it, and JS searches the answer for a byte that was missed. "ring, in place" uses the Port\'s write and borrow, and MessagePort transfers the same buffers there and back.',
  "A Port asks V8 for a minor collection after every 2 MiB that it receives, which is most of its lead on large messages. The other ways leave that to V8.",
  "Between two cores, ring's ends look for the next message for up to 50 µs before they sleep. That is part of its CPU time.",
  "Saturated, up to 256 messages are on their way, and no more than 256 KiB of them unless that is under four. Their latency is mostly queueing.",
  "On a shared core the whole process has one CPU. On two, the JS thread has one, and all its other threads share the second.",
  'In each round, every way has a fresh process, and they take short turns in shuffled order. Ratios are paired by round, with a 95% interval; one that includes 1 is a "tie" if it rules out a gap of a tenth.',
];

const rateOf = ({ figures }: Run): number => Number(figures && figures.messages / figures.seconds);
const rateIn = (row: Run[]): number => Number(geometricMean(row.map(rateOf))?.estimate);
const isSaturated = ({ inFlight }: Run): boolean => inFlight > 1;
const caseOf = (run: Run): string =>
  `${isSaturated(run) ? "Saturated" : "One at a time"}${run.touches ? ", with every byte written and read" : ""}, on ${LAYOUTS[run.layout]}`;

export function report({ settings: { rounds, seconds, seed }, runs }: Data): Report {
  const cases = groupBy(
    runs.filter(({ figures }) => figures),
    caseOf,
  ).sort(
    ([a], [b]) =>
      +isSaturated(b) - +isSaturated(a) ||
      b.layout.localeCompare(a.layout) ||
      Number(a.touches ?? 0) - Number(b.touches ?? 0),
  );
  const failures = runs.flatMap(({ way, failure }) =>
    failure ? `${WAYS[way]} failed: ${failure}` : [],
  );
  return {
    subject: `Messages from JS to another thread and back, with no HTTP: ${plural(rounds, "round")} of ${seconds} s, seed ${seed}.`,
    answer: [...cases.map(adviceOf), ...worthOf(cases[0] ?? []), ...distinct(failures)],
    chart: cases[0] && { caption: caseOf(cases[0][0]), chart: rateChart(cases[0]) },
    sections: [...cases.map(sectionOf), { section: "Terms and method", blocks: [{ list: TERMS }] }],
  };
}

/** Groups runs by size, and then into rows, each of which holds the rounds of one way. */
function heatsOf(runs: Run[]): Run[][][] {
  const inOrder = runs.toSorted(
    (a, b) => a.bytes - b.bytes || WAY_NAMES.indexOf(a.way) - WAY_NAMES.indexOf(b.way),
  );
  return groupBy(inOrder, ({ bytes }) => bytes).map((heat) => groupBy(heat, ({ way }) => way));
}

/**
 * Recommends a way for each range of sizes: ThreadsafeFunction, unless another is clearly quicker.
 */
function adviceOf(runs: Run[]): string {
  const stretches: { way: Way; sizes: number[]; gains: number[] }[] = [];
  for (const rows of heatsOf(runs)) {
    const [best] = rows.toSorted((a, b) => rateIn(b) - rateIn(a));
    const level = rows.filter((row) => standingOf(ratioByRound(best, row, rateOf)) !== "above");
    const rowOf = (way: Way | undefined, among: Run[][]) => among.find(([it]) => it.way === way);
    // Where ways cannot be told apart, the advice stays as it was for the size before.
    const chosen = rowOf("tsfn", level) ?? rowOf(stretches.at(-1)?.way, level) ?? best;
    const [{ way, bytes }, usual] = [chosen[0], rowOf("tsfn", rows)];
    if (stretches.at(-1)?.way !== way) stretches.push({ way, sizes: [], gains: [] });
    const stretch = stretches[stretches.length - 1];
    stretch.sizes.push(bytes);
    if (usual && usual !== chosen) stretch.gains.push(rateIn(chosen) / rateIn(usual));
  }
  const parts = stretches.map(({ way, sizes, gains }) => {
    const gain = gains.length > 0 ? ` (${formatRange(gains, formatTimes)} times ${WAYS.tsfn})` : "";
    return `${WAYS[way]} for ${formatRange(sizes, formatBytes)}${gain}`;
  });
  return `${caseOf(runs[0])}, use ${parts.join("; ")}.`;
}

/**
 * Says how many messages a tenth of a core carries, since at low rates the choice does not matter.
 */
function worthOf(runs: Run[]): string[] {
  const [smallest = []] = heatsOf(runs);
  const costs = smallest
    .filter(([{ way }]) => way === "ring" || way === "tsfn")
    .map(
      (row) =>
        `${formatNumber(Number((1e5 / cpuEach(row)).toPrecision(2)))} by ${WAYS[row[0].way]}`,
    );
  if (costs.length === 0 || !isSaturated(runs[0])) return [];
  return [
    `The choice matters only at high rates: in bursts, a tenth of a core carries this many messages of ${formatBytes(smallest[0][0].bytes)} a second: ${listOf(costs)}.`,
  ];
}

function cpuEach(row: Run[]): number {
  const total = (field: "cpuUs" | "messages"): number =>
    sum(row.map(({ figures }) => Number(figures?.[field])));
  return total("cpuUs") / total("messages");
}

function rateChart(runs: Run[]): Chart {
  const rows = heatsOf(runs).flat();
  const points = rows.map((row) => ({ series: WAYS[row[0].way], x: row[0].bytes, y: rateIn(row) }));
  const ticks = distinct(points.map(({ x }) => x));
  const x = { label: "size of a message", log: true, ticks, format: formatBytes };
  return lines(points, x, { label: "round trips a second", log: true });
}

function sectionOf(runs: Run[]): Section {
  const rows = heatsOf(runs).flatMap((heat) =>
    heat.map((row) => {
      const [{ way, bytes }, latency] = [row[0], createHistogram()];
      for (const { figures } of row) if (figures) latency.add(decodeHistogram(figures.latencyNs));
      const usual = way === "tsfn" ? [] : matching(heat.flat(), { way: "tsfn" });
      return [
        formatBytes(bytes),
        WAYS[way],
        formatNumber(rateIn(row)),
        usual.length > 0 ? formatRatio(ratioByRound(row, usual, rateOf)) : "",
        ...[50, 99].map((share) => formatFigure(latency.getValueAtPercentile(share) / 1000)),
        formatFigure(cpuEach(row)),
      ];
    }),
  );
  const header = [
    "Size",
    "Way",
    "A second",
    `÷ ${WAYS.tsfn}`,
    "p50, µs",
    "p99, µs",
    "CPU, µs each",
  ];
  const blocks: Block[] = [
    { caption: "Rate by size", chart: rateChart(runs) },
    { header, rows, textColumns: [0, 1] },
  ];
  return { section: caseOf(runs[0]), blocks };
}
