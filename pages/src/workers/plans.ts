// The plans that come with the lab. The last five are the published grids, and take hours.

import type { Entry } from "./config.js";
import type { TestName } from "./tests.js";

const KIB = 1024;
const BLOB_SIZES = [10, 100, KIB, 10 * KIB, 100 * KIB, KIB * KIB, 10 * KIB * KIB];
const FLOAT_AMOUNTS = [10, 100, 1000, 10_000, 100_000];
const ONE_TO_SIX = [1, 2, 3, 4, 5, 6];
const FINDINGS_ROUNDS = 5;

type Part = Partial<Entry>;

/** Returns every combination of one part from each list. */
function grid(...lists: Part[][]): Entry[] {
  return lists.reduce(
    (all, list) => all.flatMap((entry) => list.map((part) => ({ ...entry, ...part }))),
    [{}],
  ) as Entry[];
}

function each<Field extends keyof Entry>(field: Field, ...values: Entry[Field][]): Part[] {
  return values.map((value) => ({ [field]: value }));
}

const tests = (...names: TestName[]): Part[] => each("test", ...names);
const bothKeys = (test: TestName): Part[] => grid(tests(test), each("randomKeys", false, true));

const WORKERS = each("workerAmount", 1, 2, 4, 8);
const DISPATCH = each("workerRandomDispatch", false, true);
const BLOBS = tests("postMessageBlobCopy", "postMessageBlobTransfer", "atomicsBlob");
const OBJECTS = [
  ...bothKeys("postMessageObjectCopy"),
  ...tests("postMessageBinaryObject", "atomicsBinaryObject"),
];
const FLOATS = [
  ...bothKeys("postMessageFloatObject"),
  ...tests("postMessageFloatArray", "atomicsFloatArray"),
];
const LATENCY = tests("postMessageLatency", "atomicsLatency");
const SPEED = tests("postMessageSpeed", "atomicsSpeed");

const ALL_BLOBS = [...BLOBS, ...tests("signalledBlob")];
const ALL_LATENCY = [...LATENCY, ...tests("signalledLatency")];
const TYPED = tests(
  "postMessageTypedArrayCopy",
  "postMessageTypedArrayTransfer",
  "atomicsTypedArray",
);
const STREAMS = tests("postMessageStream", "batchedStream", "ringStream");

/** Larger payloads get fewer runs, so that each test takes about as long. */
const blobs = (...sizes: number[]): Part[] =>
  sizes.map((payloadSize) => ({
    payloadSize,
    runs: payloadSize > KIB * KIB ? 10 : payloadSize > 100 * KIB ? 50 : 300,
  }));
const trees = (...sides: number[]): Part[] =>
  sides.map((side) => ({
    breadth: side,
    depth: side,
    runs: [200, 200, 200, 100, 20, 5][side - 1],
  }));
const floats = (...amounts: number[]): Part[] =>
  amounts.map((floatAmount) => ({
    floatAmount,
    runs: Math.max(5, Math.min(200, 100_000 / floatAmount)),
  }));

const findings: Entry[] = [
  ...grid([...ALL_LATENCY, ...SPEED], WORKERS, [{ runs: 1000 }]),
  ...grid(LATENCY, [{ workerAmount: 8, workerRandomDispatch: true, runs: 1000 }]),
  ...grid(blobs(...BLOB_SIZES), ALL_BLOBS),
  ...grid(trees(2, 3, 4, 5), [...OBJECTS, ...tests("signalledBinaryObject")]),
  ...grid(trees(6), OBJECTS),
  ...grid(floats(10, 100, 1000, 10_000), [...FLOATS, ...TYPED]),
  ...grid(each("payloadSize", 10, KIB, 10 * KIB), STREAMS, [{ runs: 30 }]),
];

const pausing = (pauseMs: number, entries: Entry[]): Entry[] =>
  entries.map((entry) => ({ ...entry, pauseMs }));

export const PLANS: Record<string, { about: string; entries: Entry[] }> = {
  default: {
    about: "about a minute",
    entries: pausing(250, [
      ...grid([...ALL_LATENCY, ...SPEED], each("workerAmount", 1, 4), [{ runs: 1000 }]),
      ...grid(blobs(...BLOB_SIZES.filter((size) => size !== 100)), ALL_BLOBS),
      ...grid(trees(2, 4, 5), OBJECTS),
      ...grid(floats(100, 1000, 10_000), [...FLOATS, ...TYPED]),
      ...grid(each("payloadSize", 10, 10 * KIB), STREAMS, [{ runs: 30 }]),
    ]),
  },
  quick: {
    about: "a rough look, in seconds",
    entries: pausing(0, [
      ...grid(ALL_LATENCY, [{ runs: 300 }]),
      ...grid(blobs(KIB, 100 * KIB, KIB * KIB), ALL_BLOBS),
      ...grid([{ payloadSize: 10, runs: 20 }], STREAMS),
    ]),
  },
  findings: {
    about: "tests the published findings, in under 20 minutes",
    // Taking turns spreads the machine's drift over all tests.
    entries: pausing(50, Array.from({ length: FINDINGS_ROUNDS }, () => findings).flat()),
  },
  blob: {
    about: "published",
    entries: grid(BLOBS, each("payloadSize", ...BLOB_SIZES), WORKERS, [{ runs: 500 }]),
  },
  object: {
    about: "published, many hours",
    entries: grid(OBJECTS, each("breadth", ...ONE_TO_SIX), each("depth", ...ONE_TO_SIX), WORKERS, [
      { digits: 16, runs: 300 },
    ]),
  },
  float: {
    about: "published, hours",
    entries: grid(FLOATS, each("floatAmount", ...FLOAT_AMOUNTS), WORKERS, [{ runs: 500 }]),
  },
  latency: {
    about: "published",
    entries: grid(LATENCY, DISPATCH, WORKERS, each("runs", 1000, 10_000)),
  },
  speed: {
    about: "published",
    entries: grid(SPEED, DISPATCH, WORKERS, each("runs", 1000, 10_000)),
  },
};

/** Returns a plan as JSON with an entry on each line, or undefined if there is no such plan. */
export function planText(name: string): string | undefined {
  if (!Object.hasOwn(PLANS, name)) return undefined;
  return `[\n${PLANS[name].entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]\n`;
}
