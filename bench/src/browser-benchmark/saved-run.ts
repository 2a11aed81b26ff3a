// The data that `bench:browser` saves. Its report is computed from this alone.

import { ndt7Schema } from "handoff-pages/ndt7/result";
import { transferSchema } from "handoff-pages/transfer/result";
import { DIRECTIONS, STRATEGY_NAMES } from "handoff-pages/transfer/strategies";
import { z } from "zod";
import { roundsSchema } from "../shared/rounds.js";
import { COLUMN_NAMES } from "./columns.js";

/** The `mode` of the runs against node:https. */
export const PEER = "node:https";

const everyRun = {
  /** The round. Runs of the same round took turns within a few minutes of each other. */
  round: z.int().nonnegative(),
  mode: z.string(),
  column: z.enum(COLUMN_NAMES),
  direction: z.enum(DIRECTIONS),
  route: z.enum(["js", "native"]),
  serverCpuMs: z.number().optional(),
  /** The reason that the run has no figures. */
  failure: z.string().optional(),
};

/** One transfer by a browser, through the lab's Transfer page. */
const browserRunSchema = z.object({
  ...everyRun,
  browser: z.string(),
  strategy: z.enum(STRATEGY_NAMES),
  /** The result as the page saved it. */
  result: z.optional(transferSchema),
  /** The CPU time of every process on the machine, from the click until the page was idle again. */
  machineCpuMs: z.number().optional(),
});

/** One timed transfer by the native client, which may span several requests. */
const nativeRunSchema = z.object({
  ...everyRun,
  figures: z.object({ bytes: z.number(), ms: z.number(), cpuMs: z.number() }).optional(),
});

/** One download or upload test by a browser, through the lab's ndt7 page. */
const ndt7RunSchema = z.object({
  browser: z.string(),
  mode: z.string(),
  direction: z.enum(DIRECTIONS),
  result: z.optional(ndt7Schema),
  failure: z.string().optional(),
});

/** The settings and all the transfers of one run of the benchmark. */
export const dataSchema = z.object({
  settings: roundsSchema.extend({
    bytes: z.number(),
    thread: z.string(),
  }),
  browser: z.array(browserRunSchema),
  native: z.array(nativeRunSchema),
  ndt7: z.array(ndt7RunSchema),
  /**
   * The number of cores that other programs used just before each round, with the benchmark idle.
   */
  busyCores: z.array(z.number()).optional(),
});

export type BrowserRun = z.infer<typeof browserRunSchema>;
export type NativeRun = z.infer<typeof nativeRunSchema>;
export type Ndt7Run = z.infer<typeof ndt7RunSchema>;
export type Data = z.infer<typeof dataSchema>;
