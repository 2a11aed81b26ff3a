// Each test pairs a transport with a payload. The first thirteen have the names that they were
// published under, in ch2i5/worker-bench.

import { PAYLOADS, type Payload } from "./payloads.js";
import { TRANSPORTS, type Transport } from "./transports.js";

/** What a test sends, how it is carried, and how its runs are paced. */
export interface Test {
  transport: Transport;
  payload: Payload;
  /** Whether the payload travels as bytes. */
  encodes: boolean;
  /**
   * `barrier`: a run ends when every worker has answered. `free`: each worker's next run starts
   * when it has answered. `stream`: as `barrier`, with many messages each way in a run.
   */
  pace: "barrier" | "free" | "stream";
}

function pair(transport: Transport, payload: Payload, rest: Partial<Test> = {}): Test {
  return {
    transport,
    payload,
    encodes: transport.needs.includes("shared memory"),
    pace: "barrier",
    ...rest,
  };
}

const { copy, transfer, batch, signalled, atomics } = TRANSPORTS;
const { none, buffer, tree, floatObject, floatArray, typedArray } = PAYLOADS;

export const TESTS = {
  postMessageBlobCopy: pair(copy, buffer),
  postMessageBlobTransfer: pair(transfer, buffer),
  atomicsBlob: pair(atomics, buffer),
  postMessageObjectCopy: pair(copy, tree),
  postMessageBinaryObject: pair(transfer, tree, { encodes: true }),
  atomicsBinaryObject: pair(atomics, tree),
  postMessageFloatObject: pair(copy, floatObject),
  postMessageFloatArray: pair(copy, floatArray),
  atomicsFloatArray: pair(atomics, floatArray),
  postMessageLatency: pair(copy, none),
  atomicsLatency: pair(atomics, none),
  postMessageSpeed: pair(copy, none, { pace: "free" }),
  atomicsSpeed: pair(atomics, none, { pace: "free" }),

  postMessageTypedArrayCopy: pair(copy, typedArray),
  postMessageTypedArrayTransfer: pair(transfer, typedArray),
  atomicsTypedArray: pair(atomics, typedArray),
  signalledBlob: pair(signalled, buffer),
  signalledBinaryObject: pair(signalled, tree),
  signalledTypedArray: pair(signalled, typedArray),
  signalledLatency: pair(signalled, none),
  postMessageStream: pair(copy, buffer, { pace: "stream" }),
  batchedStream: pair(batch, buffer, { pace: "stream" }),
  ringStream: pair(atomics, buffer, { pace: "stream" }),
};

/** The name of a test, as the `test` field of a plan gives it. */
export type TestName = keyof typeof TESTS;
export const TEST_NAMES = Object.keys(TESTS) as TestName[];
