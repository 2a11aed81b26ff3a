// Parses and checks a plan's JSON, and fills in its defaults.

import { formatBytes, formatNumber } from "handoff-figures/format";
import * as z from "zod/mini";
import { count } from "../shared/result-fields.js";
import { TEST_NAMES, TESTS } from "./tests.js";

export const MAX_PLAN_BYTES = 1024 * 1024;
const MAX_ENTRIES = 2000;
const MAX_SAMPLES = 1_000_000;
const MAX_MEMORY_BYTES = 1024 * 1024 * 1024;
/** A message is held as sent, in transit, as received and as remade to compare, plus garbage. */
const COPIES_OF_A_MESSAGE = 6;

const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

const entrySchema = z.strictObject({
  test: z.enum(TEST_NAMES),
  repeats: z._default(whole(0, 1000), 0),
  workerAmount: z._default(whole(1, 64), 1),
  workerRandomDispatch: z.optional(z.boolean()),
  randomDispatchOrder: z.optional(z.boolean()),
  runs: z._default(whole(1, MAX_SAMPLES), 100),
  payloadSize: z.optional(z.int().check(z.gte(0))),
  breadth: z.optional(count),
  depth: z.optional(whole(1, 64)),
  digits: z._default(whole(1, 1_000_000), 16),
  randomKeys: z._default(z.boolean(), false),
  floatAmount: z.optional(count),
  download: z._default(z.boolean(), false),
  visualizeResults: z._default(z.boolean(), true),
  csvEndpoint: z._default(z.string().check(z.trim(), z.maxLength(2000)), ""),
  messages: z._default(whole(1, 10_000), 100),
  warmupRuns: z.optional(whole(0, 10_000)),
  workMs: z._default(z.number().check(z.gte(0), z.lte(1000)), 0),
  pauseMs: z._default(whole(0, 60_000), 1000),
});

/** One test as a plan's JSON gives it, in which most fields may be left out. */
export type Entry = z.input<typeof entrySchema>;
/** One test's checked settings, with every default filled in. Sizes that were not given are 0. */
export type Config = Required<Omit<z.output<typeof entrySchema>, "randomDispatchOrder">>;

/** Parses one entry, or a list of them. Any fault throws an error that names its place. */
export function parsePlan(text: string): Config[] {
  if (text.length > MAX_PLAN_BYTES)
    throw new Error(`The plan is over ${formatBytes(MAX_PLAN_BYTES)}`);
  if (text.trim() === "")
    throw new Error("The plan is empty. Type one, or choose one from the list");
  const entries = [parseJson(text)].flat();
  if (entries.length === 0 || entries.length > MAX_ENTRIES) {
    throw new Error(
      `The plan has ${entries.length} entries, and must have from 1 to ${MAX_ENTRIES}`,
    );
  }
  return entries.map((entry, index) => {
    try {
      return settle(entry);
    } catch (error) {
      throw new Error(`Entry ${index + 1}, ${(error as Error).message}`);
    }
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Error(`The plan is not JSON: ${(error as Error).message}`);
  }
}

function settle(entry: unknown): Config {
  const { data, error } = entrySchema.safeParse(entry);
  if (error) {
    const unknown = error.issues.find((issue) => issue.code === "unrecognized_keys");
    if (unknown)
      throw new Error(
        `${unknown.keys[0]}: there is no such field. Choose from ${Object.keys(entrySchema.shape).join(", ")}`,
      );
    throw new Error(
      `${error.issues[0].path.join(".") || "as a whole"}: ${error.issues[0].message}`,
    );
  }
  const {
    randomDispatchOrder,
    workerRandomDispatch = randomDispatchOrder ?? false,
    ...given
  } = data;
  if (workerRandomDispatch !== (randomDispatchOrder ?? workerRandomDispatch)) {
    throw new Error(
      "randomDispatchOrder: it contradicts workerRandomDispatch, which is its other name",
    );
  }
  const { payload, pace } = TESTS[given.test];
  const missing = payload.fields.find((field) => given[field] === undefined);
  if (missing) throw new Error(`${missing}: ${given.test} needs it`);
  const config: Config = {
    ...{ payloadSize: 0, breadth: 0, depth: 0, floatAmount: 0 },
    ...given,
    workerRandomDispatch,
    messages: pace === "stream" ? given.messages : 1,
    warmupRuns: given.warmupRuns ?? Math.min(Math.ceil(given.runs / 5), 200),
  };
  checkLimits(config);
  return config;
}

function checkLimits(config: Config): void {
  const { test, runs, warmupRuns, repeats, workerAmount, messages, csvEndpoint } = config;
  const { payload } = TESTS[test];
  const ofOne = (payload.footprint(config) + 100) * COPIES_OF_A_MESSAGE;
  const memory = ofOne * messages * workerAmount;
  if (!(memory <= MAX_MEMORY_BYTES)) {
    // A payload that fits by itself shares the blame with what multiplies it.
    const factors = (["messages", "workerAmount"] as const).filter(
      (field) => ofOne <= MAX_MEMORY_BYTES && config[field] > 1,
    );
    const sizes = payload.fields.filter((field) => field !== "randomKeys");
    const fields = [...factors, ...sizes].join(", ");
    const need = memory < 2 ** 50 ? `about ${formatBytes(memory)}` : "far too much";
    throw new Error(
      `${fields}: this would take ${need} of memory, and the limit is ${formatBytes(MAX_MEMORY_BYTES)}`,
    );
  }
  if ((runs + warmupRuns) * workerAmount * (repeats + 1) > MAX_SAMPLES) {
    throw new Error(
      `runs: with warm-up, workers and repeats, there are over ${formatNumber(MAX_SAMPLES)}`,
    );
  }
  const base = "http://lab.invalid";
  if (!URL.canParse(csvEndpoint, base) || !/^https?:$/.test(new URL(csvEndpoint, base).protocol)) {
    throw new Error("csvEndpoint: it must be a path, or an http or https URL");
  }
}
