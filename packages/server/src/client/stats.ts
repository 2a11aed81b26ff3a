// Counts this thread's calls, by the way that each went.

import type { FallbackCause, FetchStats } from "../api/fetch.js";

/** How a call went: by a connection of the core's, by Node's `fetch`, or with no answer from the core. */
export type Way = "new" | "reused" | "failed" | FallbackCause;

const counts: Record<Way, number> = {
  ...{ new: 0, reused: 0, failed: 0, wrapper: 0, dispatcher: 0, patched: 0 },
  ...{ diagnostics: 0, permission: 0, argument: 0, tls: 0, runtime: 0 },
};

/**
 * Gives the counts of this thread's calls: how many reused a connection, and how many went to Node's
 * `fetch`, by cause.
 *
 * @example
 * console.log(fetchStats().fallbacks); // { wrapper: 0, dispatcher: 12, … }
 */
export function fetchStats(): FetchStats {
  const { new: newConnections, reused: reusedConnections, failed: _, ...fallbacks } = counts;
  return { newConnections, reusedConnections, fallbacks };
}

export function count(way: Way): void {
  counts[way]++;
}
