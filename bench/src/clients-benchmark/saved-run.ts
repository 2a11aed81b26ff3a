// What a run saves. The report is computed from this alone.

import { z } from "zod";
import { roundsSchema } from "../shared/rounds.js";
import { PROTOCOL_NAMES } from "./clients.js";

const figuresSchema = z.object({
  /** Fewer than were asked for, if the client stalled. */
  answered: z.number(),
  /** Up to the last answer, connecting included. */
  ms: z.number(),
  /** Of all the client's threads. */
  cpuMs: z.number(),
  /** An HdrHistogram, compressed and in base64. */
  latencyNs: z.string(),
});

const countedSchema = z.object({
  connections: z.number(),
  fullHandshakes: z.number(),
  resumedHandshakes: z.number(),
  protocols: z.array(z.string()),
});

const runSchema = z.object({
  round: z.int().nonnegative(),
  client: z.string(),
  protocol: z.enum(PROTOCOL_NAMES),
  concurrency: z.number(),
  bodies: z.enum(["read", "unread"]),
  figures: figuresSchema.optional(),
  /** By the server. */
  counted: countedSchema.optional(),
  failure: z.string().optional(),
});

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
