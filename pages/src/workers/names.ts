// What tests are called, and what those names mean.

import { formatBytes, plural } from "handoff-figures/format";
import { PAYLOADS, type Payload } from "./payloads.js";
import type { WorkerResult } from "./result.js";
import { TESTS, type TestName } from "./tests.js";
import { TRANSPORTS } from "./transports.js";

const CARGO = new Map<Payload, string>([
  [PAYLOADS.none, "An empty message"],
  [PAYLOADS.buffer, "Bytes"],
  [PAYLOADS.tree, "A nested object"],
  [PAYLOADS.floatObject, "Floats in an object"],
  [PAYLOADS.floatArray, "Floats in an array"],
  [PAYLOADS.typedArray, "Floats in a typed array"],
] as [Payload, string][]);

const CARRIAGE = new Map([
  [TRANSPORTS.copy, "copied by postMessage"],
  [TRANSPORTS.transfer, "moved by postMessage's transfer list"],
  [TRANSPORTS.batch, "copied by one postMessage for all"],
  [TRANSPORTS.signalled, "in shared memory, signalled by postMessage"],
  [TRANSPORTS.atomics, "in shared memory, signalled by Atomics"],
]);

const PACES = {
  barrier: "",
  free: ", and no worker waits for another",
  stream: ", many messages in a row",
};

export function carriageOf(name: TestName): string {
  return CARRIAGE.get(TESTS[name].transport) as string;
}

export function explain(name: TestName): string {
  const { payload, pace, encodes } = TESTS[name];
  const isEncoded = encodes && [PAYLOADS.tree, PAYLOADS.floatArray].some((it) => it === payload);
  return `${CARGO.get(payload)}${isEncoded ? " encoded as bytes" : ""}, ${carriageOf(name)}${PACES[pace]}.`;
}

export const seriesOf = ({ test, keys }: WorkerResult): string =>
  keys === "random" ? `${test}, random keys` : test;

export function nameOf(result: WorkerResult): string {
  const size =
    TESTS[result.test].payload.family === "none" ? [] : [result.shape ?? formatBytes(result.bytes)];
  return [seriesOf(result), ...size, settingOf(result)].join(", ");
}

export function settingOf({ test, workers, dispatch, messages, workMs }: WorkerResult): string {
  return [
    plural(workers, "worker"),
    ...(dispatch === "shuffled" ? [dispatch] : []),
    ...(TESTS[test].pace === "stream" ? [`streams of ${messages}`] : []),
    ...(workMs > 0 ? [`${workMs} ms of work`] : []),
  ].join(", ");
}
