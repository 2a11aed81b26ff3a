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
import { DIRECTIONS, STRATEGIES, STRATEGY_NAMES } from "./strategies.js";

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
  serverStarved: figure,
  heldByPath: figure,
  heldByReceiver: figure,
  threadBlocked: figure,
  otherCores: figure,
  browserAloneGbps: figure,
  serverCpuMs: figure,
  /** The least time that a small request spent on the wire. */
  roundTripMs: figure,
  // The pieces in which JS got the bytes, or handed them over.
  deliveries: figure,
  medianDeliveryBytes: figure,
  largestDeliveryBytes: figure,
  // The CPU time of each of the browser's parts, where the lab can read its threads.
  networkCpuMs: figure,
  crossingCpuMs: figure,
  pageCpuMs: figure,
  storageCpuMs: figure,
  restCpuMs: figure,
  browserLoad: figure,
  // The share of the time for which a part's threads ran or waited for a processor. Several may add up to over 1.
  networkBusy: figure,
  crossingBusy: figure,
  pageBusy: figure,
  storageBusy: figure,
};

export const transferSchema = z
  .object({
    ...everyResult,
    /** The same for the transfers of one press of Run. */
    runId: z.optional(label),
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

export function routeOf({ strategy, route }: Job): string {
  if (STRATEGIES[strategy].bypasses === "server") return "no route";
  return route === "js" ? "JS route" : "native route";
}

export const TRANSFER: ResultKind<TransferResult> = { name: "transfer", schema: transferSchema };
