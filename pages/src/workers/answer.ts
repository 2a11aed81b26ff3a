// What the results say, for each device: the cost of a message, and the best way for large ones.

import { lines } from "handoff-figures/charts";
import { distinct, groupBy, matching } from "handoff-figures/collections";
import { describeSamples, formatBytes, listOf, plural } from "handoff-figures/format";
import { carriageOf } from "./names.js";
import { ALL_WORKERS, type WorkerResult } from "./result.js";
import { TESTS } from "./tests.js";
import { formatTime, middle, type Ok, powersOf32 } from "./view.js";

const timeOf = (tests: Ok[]): number => Number(middle(tests, "totalMedianMs")?.estimate);
const show = (tests: Ok[]): string => `${formatTime(tests, "totalMedianMs").split(" ")[0]} µs`;

/** The plain tests of a family with the fewest workers, which is where transports differ least by chance. */
function simplest(results: WorkerResult[], family: string): Ok[] {
  const all = (matching(results, { outcome: "ok", worker: ALL_WORKERS, workMs: 0 }) as Ok[]).filter(
    ({ test }) => TESTS[test].payload.family === family && TESTS[test].pace === "barrier",
  );
  return matching(all, { workers: Math.min(...all.map(({ workers }) => workers)) });
}

function fastestFirst(tests: Ok[]): Ok[][] {
  return groupBy(tests, ({ test }) => test).sort((a, b) => timeOf(a) - timeOf(b));
}

function describeDevice(results: WorkerResult[]): string[] {
  const empty = fastestFirst(simplest(results, "none"));
  const bytes = simplest(results, "bytes");
  const largest = Math.max(...bytes.map((test) => test.bytes));
  const large = fastestFirst(matching(bytes, { bytes: largest }));
  const times = (all: Ok[][], name: (test: Ok) => string): string =>
    listOf(all.map((tests) => `${show(tests)} ${name(tests[0])}`));
  const signalOf = ({ test }: Ok): string =>
    test.startsWith("atomics") ? "by Atomics" : "by postMessage";
  const plain = empty.filter(([{ test }]) => test !== "signalledLatency");
  const [best, worst] = [large[0], large[large.length - 1]];
  const way = (tests: Ok[]): string => `${carriageOf(tests[0].test)} (${show(tests)})`;
  const sentences: string[] = [];
  if (plain.length > 0)
    sentences.push(`An empty message goes there and back in ${times(plain, signalOf)}.`);
  if (large.length > 1)
    sentences.push(`${formatBytes(largest)} are quickest ${way(best)}, and slowest ${way(worst)}.`);
  return sentences.length === 0 ? [] : [`${results[0].device}: ${sentences.join(" ")}`];
}

export function answerOf(results: WorkerResult[]): string[] {
  const pooled = matching(results, { worker: ALL_WORKERS });
  const failed = matching(pooled, { outcome: "failed" }).length;
  const repeats = groupBy(pooled, ({ id, time, testId, ...it }) =>
    [it.device, it.test, it.bytes, it.shape, it.keys, it.workers, it.dispatch, it.messages].join(),
  ).map(({ length }) => length);
  return [
    ...groupBy(results, ({ device }) => device).flatMap(describeDevice),
    `${plural(pooled.length, "test")} ran${failed > 0 ? `, and ${failed} failed` : ""}. Times include copying into and out of shared memory. A sample is one test's median round trip. ${describeSamples(Math.min(...repeats))}`,
  ];
}

export function headlineChart(results: WorkerResult[]) {
  const tests = simplest(matching(results, { device: results[0]?.device }), "bytes");
  const sizes = distinct(tests.map(({ bytes }) => bytes)).sort((a, b) => a - b);
  if (sizes.length < 2) return undefined;
  const points = groupBy(tests, ({ test, bytes }) => [test, bytes])
    .map((same) => ({ series: carriageOf(same[0].test), x: same[0].bytes, y: timeOf(same) }))
    .sort((a, b) => a.x - b.x);
  const x = { label: "payload", log: true, format: formatBytes, ticks: powersOf32(sizes) };
  return {
    caption: `A round trip of bytes in ${results[0].device}, on log scales; lower is better`,
    chart: lines(points, x, { label: "µs", log: true }),
  };
}
