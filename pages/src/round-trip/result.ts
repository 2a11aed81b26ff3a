// One run of round trips, as it is saved. Each part is a mean, in microseconds.

import * as z from "zod/mini";
import { amount, count, everyResult, type ResultKind } from "../shared/result-fields.js";

const parts = {
  browserOutUs: amount,
  networkUs: amount,
  socketUs: amount,
  encodeUs: amount,
  toJsUs: amount,
  handlerUs: amount,
  toRustUs: amount,
  browserInUs: amount,
};

const schema = z.object({
  ...everyResult,
  requests: count,
  p50Us: amount,
  p99Us: amount,
  ...parts,
});

/** The time of each part of a request's journey, in microseconds. */
export type Parts = Record<keyof typeof parts, number>;
/** The summary of one run: its percentiles, and the mean of each part. */
export type RoundTripResult = z.infer<typeof schema>;

export const ROUND_TRIP: ResultKind<RoundTripResult> = { name: "round-trip", schema };
