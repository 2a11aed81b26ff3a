// The time that a route spends in each of its upstreams.

import type { CallRecord } from "../exchange/watcher.js";
import type { TracedRequest } from "./breakdown.js";

/** The calls that one route makes to one upstream, as a trace file holds them. */
export interface UpstreamSummary {
  upstream: string;
  callsPerRequest: number;
  /** The mean time in these calls for each request of the route. Calls that overlap count once. */
  meanUs: number;
  /**
   * The share of the calls that went each way: `new`, `reused`, `failed`, or a cause for falling
   * back to Node's `fetch`.
   */
  ways: Record<string, number>;
}

const MAX_UPSTREAMS = 8;

/**
 * Summarises the calls of one route's requests. The upstreams that take the most time come first.
 */
export function summariseUpstreams(requests: TracedRequest[]): UpstreamSummary[] {
  const allWeight = requests.reduce((sum, { weight }) => sum + weight, 0);
  const names = new Set(requests.flatMap(({ calls }) => calls.map((call) => call.upstream)));
  const rows = [...names].map((upstream) => {
    const counts: Record<string, number> = {};
    let [calls, us] = [0, 0];
    for (const request of requests) {
      const own = request.calls.filter((call) => call.upstream === upstream);
      for (const { way } of own) counts[way] = (counts[way] ?? 0) + request.weight;
      calls += request.weight * own.length;
      us += request.weight * timeCoveredBy(own);
    }
    const ways = Object.fromEntries(Object.entries(counts).map(([way, it]) => [way, it / calls]));
    return { upstream, callsPerRequest: calls / allWeight, meanUs: us / allWeight, ways };
  });
  return rows.sort((a, b) => b.meanUs - a.meanUs).slice(0, MAX_UPSTREAMS);
}

function timeCoveredBy(calls: CallRecord[]): number {
  let [covered, until] = [0, Number.NEGATIVE_INFINITY];
  for (const { start, end } of calls.toSorted((a, b) => a.start - b.start)) {
    covered += Math.max(0, end - Math.max(start, until));
    until = Math.max(until, end);
  }
  return covered;
}
