// Reads and checks a trace file's `otherData`. Fields that older traces lack are optional.

import { PARTS } from "handoff-server/trace/breakdown";
import * as z from "zod/mini";

const FORMAT = "handoff-trace";
const VERSION = 1;

const [number, text] = [z.number(), z.string()];
const spread = z.object({ p50: number, p99: number, max: number });
const stage = z.object({ name: text, p50Us: number, p99Us: number, meanUs: number });
const parts = z.record(z.enum(PARTS), number);

const upstream = z.object({
  upstream: text,
  callsPerRequest: number,
  meanUs: number,
  ways: z.record(text, number),
});

const route = z.object({
  route: text,
  requests: number,
  sampled: number,
  p50Us: number,
  p99Us: number,
  meanUs: number,
  meanPartsUs: parts,
  usualPartsUs: parts,
  meanBodyBytes: number,
  heldBy: z.array(z.object({ route: text, meanUs: number })),
  upstreams: z.optional(z.array(upstream)),
});

const slowRequest = z.object({
  label: text,
  route: text,
  arrivedAtUs: number,
  totalUs: number,
  partsUs: parts,
  bodyBytes: number,
  heldBy: z.optional(text),
});

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  handoff: text,
  address: z.optional(text),
  threads: z.optional(number),
  seconds: number,
  requests: number,
  sampled: number,
  stages: z.array(stage).check(z.minLength(1)),
  total: stage,
  wakeupsPerRequest: z.object({ ofJs: number, ofCore: number }),
  batch: spread,
  waitingBytes: spread,
  ringSize: z.optional(number),
  loopDelayUs: spread,
  memory: z.optional(
    z.object({
      startBytes: number,
      endBytes: number,
      isGrowing: z.boolean(),
      collections: z.object({ count: number, totalUs: number, maxUs: number }),
    }),
  ),
  routes: z.optional(z.array(route)),
  slowest: z.optional(z.array(slowRequest)),
  findings: z.optional(z.array(text)),
});

/** The summary that `--trace` saves beside a trace's events, from which its report is built. */
export type SavedTrace = z.infer<typeof schema>;

export function readTrace(json: string): SavedTrace {
  let saved: { format?: unknown; version?: unknown } | undefined;
  try {
    saved = JSON.parse(json)?.otherData;
  } catch {
    throw new Error("it is not a trace, or is cut short: it is not JSON");
  }
  if (saved?.format !== FORMAT) throw new Error("it is not a trace that --trace saved");
  if (saved.version !== VERSION)
    throw new Error(`it has version ${saved.version}, and this release reads ${VERSION}`);
  const { data, error } = schema.safeParse(saved);
  if (error === undefined) return data;
  throw new Error(`it is damaged at otherData.${error.issues[0].path.join(".")}`);
}
