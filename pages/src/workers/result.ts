// A test's summary, as it is saved: a result for each worker, and one for all of them.

import { distinct } from "handoff-figures/collections";
import { plural } from "handoff-figures/format";
import * as z from "zod/mini";
import {
  amount,
  anyResult,
  count,
  figuresOnlyWhenOk,
  label,
  type ResultKind,
} from "../shared/result-fields.js";
import { TEST_NAMES } from "./tests.js";

/** The `worker` of the result that pools the others. */
export const ALL_WORKERS = 0;

/** The times, in milliseconds a message. Those not named `total` are of the transport alone. */
const figures = {
  medianMs: z.number(),
  meanMs: z.number(),
  variance: amount,
  p95Ms: z.number(),
  p99Ms: z.number(),
  toMs: z.number(),
  fromMs: z.number(),
  totalMedianMs: z.number(),
  totalP95Ms: z.number(),
  timerStepMs: amount,
  offsetErrorMs: amount,
};

/** A test's settings and outcome, with the figures of one worker or of all of them pooled. */
export const workerSchema = z
  .object({
    ...anyResult,
    /** An id that all the results of one test share. */
    testId: label,
    test: z.enum(TEST_NAMES),
    /** The payload's shape in words, such as "1000 floats". */
    shape: z.optional(label),
    bytes: amount,
    keys: z.optional(z.enum(["fixed", "random"])),
    dispatch: z.enum(["serial", "shuffled"]),
    workers: count,
    messages: count,
    workMs: amount,
    /** The number of runs of each worker, over all passes. */
    runs: count,
    worker: z.int().check(z.nonnegative()),
    outcome: z.enum(["ok", "unsupported", "failed"]),
    reason: z.optional(label),
    ...z.partial(z.object(figures)).shape,
    firstRunMs: z.optional(z.number()),
    warmupMedianMs: z.optional(z.number()),
  })
  .check(figuresOnlyWhenOk(Object.keys(figures)));

export type WorkerResult = z.infer<typeof workerSchema>;
/** The statistics that a successful test's result has. */
export type Figures = z.infer<z.ZodMiniObject<typeof figures>> &
  Pick<WorkerResult, "firstRunMs" | "warmupMedianMs">;

export const WORKERS: ResultKind<WorkerResult> = {
  name: "workers",
  schema: workerSchema,
  count: (results) => plural(distinct(results.map(({ testId }) => testId)).length, "test"),
};
