// Checks the options of a server that has several threads.

import { loadAddon } from "../addon.js";
import type { Sticky } from "../api/threads.js";
import { mustBe, oneOf, seconds, wholeNumberOrDigits } from "../settings/checks.js";

const MAX_THREADS = 256;

/** The checked options of a pool of threads, with `auto` resolved to a count. */
export interface ThreadSettings {
  count: number;
  sticky: Sticky | undefined;
  /** How long a thread may be blocked before it is replaced. Zero is no limit. */
  stuckSeconds: number;
}

/** Checks a number of threads. For `auto`, the available cores are divided among `processes`. */
export function threadCount(name: string, value: unknown, processes = 1): number {
  if (`${value}`.trim().toLowerCase() === "auto")
    return Math.min(Math.ceil(loadAddon().availableCores() / processes), MAX_THREADS);
  try {
    return wholeNumberOrDigits(name, value, 1, MAX_THREADS);
  } catch {
    throw mustBe(name, `auto, or a whole number from 1 to ${MAX_THREADS}`, value);
  }
}

export function stickyOf(name: string, value: unknown): Sticky | undefined {
  return value === undefined ? undefined : oneOf<Sticky>(name, value, ["address", "cookie"]);
}

export function settleThreads(threads: unknown, sticky: unknown, stuck: unknown): ThreadSettings {
  return {
    count: threadCount("threads", threads ?? "auto"),
    sticky: stickyOf("sticky", sticky),
    stuckSeconds: seconds("stuckTimeout", stuck ?? 0),
  };
}
