// The data that `bench:clients` saves. Its report is computed from this alone.

import { z } from "zod";
import { roundsSchema } from "../shared/rounds.js";
import { PROTOCOL_NAMES } from "./clients.js";

/** What the client measured of its own requests. */
const figuresSchema = z.object({
  /** The number of responses, which is less than the number asked for if the client stalled. */
  answered: z.number(),
  /** The time until the last response, including the time to connect. */
  ms: z.number(),
  /** The CPU time of all the client's threads. */
  cpuMs: z.number(),
  /** An HdrHistogram, compressed and in base64. */
  latencyNs: z.string(),
});

/** What the server counted of a client's connections, and the protocols that it saw. */
const countedSchema = z.object({
  connections: z.number(),
  fullHandshakes: z.number(),
  resumedHandshakes: z.number(),
  protocols: z.array(z.string()),
});

/** One case in one round. */
const runSchema = z.object({
  round: z.int().nonnegative(),
  client: z.string(),
  protocol: z.enum(PROTOCOL_NAMES),
  concurrency: z.number(),
  bodies: z.enum(["read", "unread"]),
  figures: figuresSchema.optional(),
  counted: countedSchema.optional(),
  failure: z.string().optional(),
});

/** The settings and all the cases of one run of the benchmark. */
export const dataSchema = z.object({
  settings: roundsSchema.extend({
    bytes: z.number(),
    requests: z.number(),
  }),
  runs: z.array(runSchema),
});

export type Figures = z.infer<typeof figuresSchema>;
export type Counted = z.infer<typeof countedSchema>;
export type Run = z.infer<typeof runSchema>;
export type Data = z.infer<typeof dataSchema>;
