// Sums up the results for each device: the cost of a message, and the best way to send large ones.

import { lines } from "handoff-figures/charts";
import { distinct, groupBy, matching } from "handoff-figures/collections";
import { describeSamples, formatBytes, listOf, plural } from "handoff-figures/format";
import { type Curve, leadsFrom } from "./crossover.js";
import { carriageOf } from "./names.js";
import { ALL_WORKERS, type Figures, type WorkerResult } from "./result.js";
import { TESTS, type TestName } from "./tests.js";
import { formatTime, middle, type Ok, powersOf32 } from "./view.js";

const timeOf = (tests: Ok[]): number => Number(middle(tests, "totalMedianMs")?.estimate);
const show = (tests: Ok[], field: keyof Figures): string =>
  `${formatTime(tests, field).split(" ")[0]} µs`;

/**
 * Returns the plain tests of a family that have the fewest workers, where transports differ least
 * by chance.
 */
function simplest(results: WorkerResult[], family: string): Ok[] {
  const all = (matching(results, { outcome: "ok", worker: ALL_WORKERS, workMs: 0 }) as Ok[]).filter(
    ({ test }) => TESTS[test].payload.family === family && TESTS[test].pace === "barrier",
  );
  // With the same workers and dispatch, the tests all come from one of the report's tables.
  const fewest = matching(all, { workers: Math.min(...all.map(({ workers }) => workers)) });
  const serial = matching(fewest, { dispatch: "serial" });
  return serial.length > 0 ? serial : fewest;
}

function fastestFirst(tests: Ok[]): Ok[][] {
  return groupBy(tests, ({ test }) => test).sort((a, b) => timeOf(a) - timeOf(b));
}

function describeDevice(results: WorkerResult[]): string[] {
  const bytes = simplest(results, "bytes");
  const sentences = [
    ...describeEmpty(simplest(results, "none")),
    ...describeLargest(bytes),
    ...describeTransfer(bytes),
  ];
  return sentences.length === 0 ? [] : [`${results[0].device}: ${sentences.join(" ")}`];
}

function describeEmpty(tests: Ok[]): string[] {
  const times = fastestFirst(tests.filter(({ test }) => test !== "signalledLatency")).map(
    (same) => `${show(same, "medianMs")} by ${same[0].test}`,
  );
  if (times.length === 0) return [];
  return [
    `With ${plural(tests[0].workers, "worker")}, an empty message goes there and back in ${listOf(times)}.`,
  ];
}

function describeLargest(tests: Ok[]): string[] {
  const largest = Math.max(...tests.map(({ bytes }) => bytes));
  const ways = fastestFirst(matching(tests, { bytes: largest })).map(
    (same) =>
      `${carriageOf(same[0].test)} (${same[0].test}, ${show(same, "totalMedianMs")} in all)`,
  );
  return ways.length > 1
    ? [`${formatBytes(largest)} are quickest ${ways[0]}, and slowest ${ways.at(-1)}.`]
    : [];
}

function describeTransfer(tests: Ok[]): string[] {
  const curveOf = (test: TestName): Curve =>
    groupBy(matching(tests, { test }), ({ bytes }) => bytes)
      .map((same) => ({ bytes: same[0].bytes, ms: timeOf(same) / 1000 }))
      .sort((a, b) => a.bytes - b.bytes);
  const [transfer, copy] = [curveOf("postMessageBlobTransfer"), curveOf("postMessageBlobCopy")];
  if (Math.min(transfer.length, copy.length) < 2) return [];
  const from = leadsFrom(transfer, copy);
  return [
    from === undefined
      ? "Transfer is not clearly faster than copying at the largest size that both ran."
      : `Transfer is clearly faster than copying from ${formatBytes(from)} on.`,
  ];
}

export function answerOf(results: WorkerResult[]): string[] {
  const pooled = matching(results, { worker: ALL_WORKERS });
  const failed = matching(pooled, { outcome: "failed" }).length;
  const repeats = groupBy(pooled, (it) =>
    [it.device, it.test, it.bytes, it.shape, it.keys, it.workers, it.dispatch, it.messages].join(),
  ).map(({ length }) => length);
  return [
    ...groupBy(results, ({ device }) => device).flatMap(describeDevice),
    `${plural(pooled.length, "test")} ran${failed > 0 ? `, and ${failed} failed` : ""}. Times are by the page's clock, less the worker's own time, and “in all” includes copying into and out of shared memory. A sample is one test's median round trip. ${describeSamples(Math.min(...repeats))}`,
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
