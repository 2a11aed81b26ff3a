// One transfer's result, as it is saved.

import {
  amount,
  everyResult,
  figuresOnlyWhenOk,
  label,
  type ResultKind,
} from "../shared/saved-results.js";
import { z } from "../shared/schema.js";

export const DIRECTIONS = ["download", "upload"] as const;
export const STRATEGIES = {
  "fetch-stream": "fetch + ReadableStream",
  "fetch-blob": "fetch + Blob",
  "fetch-buffer": "fetch + ArrayBuffer",
  "xhr-blob": "XHR + Blob",
} as const;

export type Direction = (typeof DIRECTIONS)[number];
export type Strategy = keyof typeof STRATEGIES;
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as Strategy[];

const figures = {
  browserBytes: amount.optional(),
  serverBytes: amount.optional(),
  browserMs: amount.optional(),
  serverMs: amount.optional(),
  waitMs: amount.optional(),
  connections: amount.optional(),
};

export const transferSchema = z
  .object({
    ...everyResult,
    direction: z.enum(DIRECTIONS),
    strategy: z.enum(STRATEGY_NAMES),
    route: z.enum(["js", "native"]),
    thread: z.enum(["main", "worker"]),
    bytes: z.int().positive(),
    streams: z.int().positive(),
    outcome: z.enum(["ok", "unsupported", "failed"]),
    reason: label.optional(),
    ...figures,
  })
  .superRefine(figuresOnlyWhenOk(Object.keys(figures)));

export type TransferResult = z.infer<typeof transferSchema>;
export type Plan = Pick<
  TransferResult,
  "direction" | "strategy" | "route" | "bytes" | "streams" | "protocol"
>;
export type Outcome = Pick<
  TransferResult,
  "outcome" | "reason" | "protocol" | keyof typeof figures
>;

export const TRANSFER: ResultKind<TransferResult> = { name: "transfer", schema: transferSchema };

/** One rate must be under this share of another before it is called the slower. */
export const CLEARLY_SLOWER = 0.75;
