// A test's summary, as it is saved: a result for each worker, and one for all of them.

import {
  amount,
  anyResult,
  figuresOnlyWhenOk,
  label,
  type ResultKind,
} from "../shared/saved-results.js";
import { z } from "../shared/schema.js";
import { TEST_NAMES } from "./tests.js";

/** The `worker` of the result that pools the others. */
export const ALL_WORKERS = 0;

/** In milliseconds a message. Those not named `total` are of the transport alone. */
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

export const workerSchema = z
  .object({
    ...anyResult,
    /** The same for the results of one test. */
    testId: label,
    test: z.enum(TEST_NAMES),
    /** Such as "1000 floats". */
    shape: label.optional(),
    bytes: amount,
    keys: z.enum(["fixed", "random"]).optional(),
    dispatch: z.enum(["serial", "shuffled"]),
    workers: z.int().positive(),
    messages: z.int().positive(),
    workMs: amount,
    /** Of each worker, over all passes. */
    runs: z.int().positive(),
    worker: z.int().nonnegative(),
    outcome: z.enum(["ok", "unsupported", "failed"]),
    reason: label.optional(),
    ...z.object(figures).partial().shape,
    firstRunMs: z.number().optional(),
    warmupMedianMs: z.number().optional(),
  })
  .superRefine(figuresOnlyWhenOk(Object.keys(figures)));

export type WorkerResult = z.infer<typeof workerSchema>;
export type Figures = z.infer<z.ZodObject<typeof figures>> &
  Pick<WorkerResult, "firstRunMs" | "warmupMedianMs">;

export const WORKERS: ResultKind<WorkerResult> = { name: "workers", schema: workerSchema };
