// One transfer's result, as it is saved.

import * as z from "zod/mini";
import {
  amount,
  count,
  everyResult,
  figuresOnlyWhenOk,
  label,
  type ResultKind,
} from "../shared/result-fields.js";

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

const figure = z.optional(amount);

const figures = {
  browserBytes: figure,
  serverBytes: figure,
  browserMs: figure,
  serverMs: figure,
  waitMs: figure,
  connections: figure,
};

/** What could be had of a verdict's `Evidence`, which says what each of these means. */
const readings = {
  serverRunning: figure,
  serverQueued: figure,
  heldByPath: figure,
  heldByReceiver: figure,
  threadBlocked: figure,
  otherCores: figure,
  browserAloneGbps: figure,
};

export const transferSchema = z
  .object({
    ...everyResult,
    direction: z.enum(DIRECTIONS),
    strategy: z.enum(STRATEGY_NAMES),
    route: z.enum(["js", "native"]),
    thread: z.enum(["main", "worker"]),
    bytes: count,
    streams: count,
    outcome: z.enum(["ok", "unsupported", "failed"]),
    reason: z.optional(label),
    ...figures,
    ...readings,
  })
  .check(figuresOnlyWhenOk(Object.keys(figures)));

export type TransferResult = z.infer<typeof transferSchema>;
export type Readings = Pick<TransferResult, keyof typeof readings>;
export type Job = Pick<
  TransferResult,
  "direction" | "strategy" | "route" | "thread" | "bytes" | "streams"
>;
export type Plan = Job & Pick<TransferResult, "protocol">;
export type Outcome = Readings &
  Pick<TransferResult, "outcome" | "reason" | "protocol" | keyof typeof figures>;

export const TRANSFER: ResultKind<TransferResult> = { name: "transfer", schema: transferSchema };
