// What a run saves. The report is computed from this alone.

import { ndt7Schema } from "handoff-pages/ndt7/result";
import { transferSchema } from "handoff-pages/transfer/result";
import { DIRECTIONS, STRATEGY_NAMES } from "handoff-pages/transfer/strategies";
import { z } from "zod";
import { roundsSchema } from "../shared/rounds.js";
import { COLUMN_NAMES } from "./columns.js";

/** The `mode` of the runs against node:https. */
export const PEER = "node:https";

const everyRun = {
  /** Runs with the same number took turns within a few minutes. */
  round: z.int().nonnegative(),
  mode: z.string(),
  column: z.enum(COLUMN_NAMES),
  direction: z.enum(DIRECTIONS),
  route: z.enum(["js", "native"]),
  serverCpuMs: z.number().optional(),
  /** Why there are no figures. */
  failure: z.string().optional(),
};

const browserRunSchema = z.object({
  ...everyRun,
  browser: z.string(),
  strategy: z.enum(STRATEGY_NAMES),
  /** As the page saved it. */
  result: z.optional(transferSchema),
  /** Of every process on the machine, from the click until the page was idle again. */
  machineCpuMs: z.number().optional(),
});

const nativeRunSchema = z.object({
  ...everyRun,
  figures: z.object({ bytes: z.number(), ms: z.number(), cpuMs: z.number() }).optional(),
});

const ndt7RunSchema = z.object({
  browser: z.string(),
  mode: z.string(),
  direction: z.enum(DIRECTIONS),
  result: z.optional(ndt7Schema),
  failure: z.string().optional(),
});

export const dataSchema = z.object({
  settings: roundsSchema.extend({
    bytes: z.number(),
    thread: z.string(),
  }),
  browser: z.array(browserRunSchema),
  native: z.array(nativeRunSchema),
  ndt7: z.array(ndt7RunSchema),
  /** The cores that other programs used just before each round, while the benchmark stood idle. */
  busyCores: z.array(z.number()).optional(),
});

export type BrowserRun = z.infer<typeof browserRunSchema>;
export type NativeRun = z.infer<typeof nativeRunSchema>;
export type Ndt7Run = z.infer<typeof ndt7RunSchema>;
export type Data = z.infer<typeof dataSchema>;
