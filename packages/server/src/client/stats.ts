// Counts this thread's calls, by the way that each went.

import type { FallbackCause, FetchStats } from "../api/fetch.js";

/**
 * How a call went: by a new or reused connection of the core's, with no answer from the core, or by
 * Node's `fetch` for the given cause.
 */
export type Way = "new" | "reused" | "failed" | FallbackCause;
/** The way of a call that has been sent. */
export type CountedWay = Exclude<Way, "failed">;

const counts: Record<CountedWay, number> = {
  ...{ new: 0, reused: 0, wrapper: 0, dispatcher: 0, patched: 0 },
  ...{ diagnostics: 0, permission: 0, argument: 0, tls: 0, runtime: 0 },
};

/**
 * Returns the counts of this thread's calls: how many used a new or a reused connection, and how
 * many went to Node's `fetch`, by cause.
 *
 * @example
 * await fetch("data:,hello");
 * console.log(fetchStats().fallbacks.argument); // 1
 */
export function fetchStats(): FetchStats {
  const { new: newConnections, reused: reusedConnections, ...fallbacks } = counts;
  return { newConnections, reusedConnections, fallbacks };
}

export function count(way: CountedWay): void {
  counts[way]++;
}
