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

/** The measurements from which a verdict's `Evidence` is made. That type says what they mean. */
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
  // These describe the pieces in which JS got the bytes, or handed them over.
  deliveries: figure,
  medianDeliveryBytes: figure,
  largestDeliveryBytes: figure,
  // These are the CPU times of the browser's parts, where the lab can read its threads.
  networkCpuMs: figure,
  crossingCpuMs: figure,
  pageCpuMs: figure,
  storageCpuMs: figure,
  restCpuMs: figure,
  browserLoad: figure,
  // These are the shares of the time for which each part's threads ran or waited for a processor.
  // Several threads may add up to more than 1.
  networkBusy: figure,
  crossingBusy: figure,
  pageBusy: figure,
  storageBusy: figure,
};

/** A transfer's settings and outcome, with its figures if it succeeded. */
export const transferSchema = z
  .object({
    ...everyResult,
    /** An id that all the transfers of one press of Run share. */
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
/** The optional measurements that are taken around a transfer, as evidence for a verdict. */
export type Readings = Pick<TransferResult, keyof typeof readings>;
/** The settings of one transfer that is to be run. */
export type Job = Pick<
  TransferResult,
  "direction" | "strategy" | "route" | "thread" | "bytes" | "streams"
>;
/** A job, with the protocol by which the page reaches the lab. */
export type Plan = Job & Pick<TransferResult, "protocol">;
/** The fields that running a transfer adds to its result. */
export type Outcome = Readings &
  Pick<TransferResult, "outcome" | "reason" | "protocol" | keyof typeof figures>;

export function routeOf({ strategy, route }: Job): string {
  if (STRATEGIES[strategy].bypasses === "server") return "no route";
  return route === "js" ? "JS route" : "native route";
}

export const TRANSFER: ResultKind<TransferResult> = { name: "transfer", schema: transferSchema };
