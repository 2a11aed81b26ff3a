// Sends one planned request by the core, or by Node's `fetch` if only that can deliver it.

import type { FallbackCause } from "../api/fetch.js";
import type { Fetch } from "../web/globals.js";
import type { NativeResponse } from "../web/native.js";
import { Flag } from "../wire/layout.js";
import { Call } from "./call.js";
import type { Meter } from "./meter.js";
import type { Defaults } from "./node-defaults.js";
import { callNodeWith } from "./node-path.js";
import { findTlsObstacle } from "./obstacles.js";
import type { Plan } from "./plan.js";
import { type CountedWay, count } from "./stats.js";

/**
 * An upstream that only Node could talk to is left to Node for this long, to spare a failed
 * handshake at each call.
 */
const LEFT_TO_NODE_MS = 60_000;
const MAX_LEFT_TO_NODE = 1024;

/** The time until which each such upstream is left to Node, by its key in the core's pool. */
const leftToNode = new Map<string, number>();

export function note(way: CountedWay, meter: Meter | undefined): void {
  count(way);
  if (meter !== undefined) meter.way = way;
}

export function sendByNode(
  nodeFetch: Fetch,
  plan: Plan,
  cause: FallbackCause,
  meter: Meter | undefined,
): Promise<NativeResponse> {
  note(cause, meter);
  return callNodeWith(nodeFetch, plan);
}

/** Resolves with the call once its head has come, or with Node's response after a fallback. */
export function send(
  nodeFetch: Fetch,
  plan: Plan,
  defaults: Defaults,
  meter: Meter | undefined,
): Promise<Call | NativeResponse> {
  const cause = plan.isSecure ? findTlsCause(plan) : undefined;
  if (cause !== undefined) return sendByNode(nodeFetch, plan, cause, meter);
  return Call.make(plan, defaults, async (error) => {
    const isOfHead = error.message.startsWith("HTTP/2");
    const response = await sendByNode(nodeFetch, plan, isOfHead ? "argument" : "tls", meter);
    if (leftToNode.size >= MAX_LEFT_TO_NODE) leftToNode.clear();
    if (!isOfHead) leftToNode.set(keyOf(plan), Date.now() + LEFT_TO_NODE_MS);
    return response;
  });
}

export function noteAnswer({ head }: Call, meter: Meter | undefined): void {
  note(head.flags & Flag.REUSED ? "reused" : "new", meter);
}

function findTlsCause(plan: Plan): FallbackCause | undefined {
  const isLeft = leftToNode.size > 0 && Date.now() < (leftToNode.get(keyOf(plan)) ?? 0);
  return findTlsObstacle() ?? (isLeft ? "tls" : undefined);
}

function keyOf({ origin, connection }: Plan): string {
  return origin + connection.key;
}
