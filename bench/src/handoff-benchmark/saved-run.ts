// The data that `bench:handoff` saves. Its report is computed from this alone.

import { z } from "zod";
import { roundsSchema } from "../shared/rounds.js";

export const WAYS = {
  ring: "ring",
  "in-place": "ring, in place",
  batched: "batched",
  channel: "channel",
  tsfn: "ThreadsafeFunction",
  "async-fn": "async fn",
  "message-port": "MessagePort",
};

export const LAYOUTS = { shared: "a shared core", two: "two cores", unpinned: "unpinned cores" };

/** The name of a way to send bytes to another thread and back, as `--ways` takes it. */
export type Way = keyof typeof WAYS;
export const WAY_NAMES = Object.keys(WAYS) as Way[];

/** What a runner measured in one turn. */
const figuresSchema = z.object({
  /** The number of messages that went there and back. */
  messages: z.number(),
  seconds: z.number(),
  /** The CPU time of all the process's threads. */
  cpuUs: z.number(),
  /** An HdrHistogram, compressed and in base64. */
  latencyNs: z.string(),
});

/** One way's turn in one round, at one size, load and layout. */
const runSchema = z.object({
  round: z.int().nonnegative(),
  way: z.enum(WAY_NAMES),
  layout: z.enum(["shared", "two", "unpinned"]),
  bytes: z.number(),
  inFlight: z.number(),
  /** Whether both threads wrote and read every byte. */
  touches: z.boolean().optional(),
  figures: figuresSchema.optional(),
  failure: z.string().optional(),
});

/** The settings and all the turns of one run of the benchmark. */
export const dataSchema = z.object({
  settings: roundsSchema.extend({ seconds: z.number() }),
  runs: z.array(runSchema),
});

export type Figures = z.infer<typeof figuresSchema>;
export type Run = z.infer<typeof runSchema>;
export type Data = z.infer<typeof dataSchema>;
