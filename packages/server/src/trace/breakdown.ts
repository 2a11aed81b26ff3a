// Splits each sampled request's time by what it was spent on, and finds the routes that it waited
// for.

import type { Timing } from "../addon.js";
import type { ActivityRecord } from "../exchange/watcher.js";
import { routeNames } from "./route-names.js";

export const PARTS = [
  "running",
  "awaiting",
  "streaming",
  "sending",
  "waiting",
  "handoff",
  "core",
] as const;

/** One of the things that a request's time is spent on. docs/guides/traces.md defines each. */
export type Part = (typeof PARTS)[number];
/** The microseconds that a request spent on each part. */
export type Parts = Record<Part, number>;

/** The indexes in a timing's `times`. */
const [ARRIVED, PARSED, HANDED_OFF, SEEN_BY_JS, HANDLER_DONE, SEEN_BY_RUST, WRITTEN] = [
  0, 1, 2, 3, 4, 5, 6,
];
/** A stage is taken to have had nothing in its way in this share of requests. */
const UNHINDERED_SHARE = 0.05;
/** Under full load every request queues, but no stage needs longer than this by itself. */
const MAX_UNHINDERED_US = 100;

/** A sampled request: the core's timing of it, joined with what its JS thread recorded. */
export interface TracedRequest extends Timing {
  route: string;
  totalUs: number;
  parts: Parts;
  runs: ActivityRecord["runs"];
  calls: ActivityRecord["calls"];
  /** The microseconds that the request waited while each route ran, by that route's name. */
  heldBy: Map<string, number>;
}

export function breakDown(timings: Timing[], activities: ActivityRecord[]): TracedRequest[] {
  const bySeenAt = new Map(activities.map((activity) => [activity.seenAt, activity]));
  const activityOf = ({ times }: Timing) => bySeenAt.get(times[SEEN_BY_JS]);
  const routes = routeNames(
    timings.map((timing) => ({ label: timing.label, pattern: activityOf(timing)?.pattern })),
  );
  const inCore = unhindered(timings, [ARRIVED, PARSED, SEEN_BY_RUST]);
  const inHandoff = unhindered(
    timings.filter(({ runsJs }) => runsJs),
    [HANDED_OFF, HANDLER_DONE],
  );
  const requests = timings.map((timing, index): TracedRequest => {
    const { times, starvedUs, endedAt } = timing;
    const { runningUs = 0, runs = [], calls = [] } = activityOf(timing) ?? {};
    const [handler, body] = [stage(timing, SEEN_BY_JS), Math.max(0, endedAt - times[WRITTEN])];
    const afterHead = runs.reduce(
      (sum, run) => sum + overlap(run, times[HANDLER_DONE], Number.POSITIVE_INFINITY),
      0,
    );
    const beforeHead = Math.min(handler, Math.max(0, runningUs - afterHead));
    const [starved, producing] = [starvedUs, afterHead].map((us) => Math.min(us, body));
    const [core, handoff] = [inCore(timing), inHandoff(timing)];
    const totalUs = times[WRITTEN] - times[ARRIVED] + body;
    const parts = {
      running: beforeHead + producing,
      awaiting: handler - beforeHead,
      streaming: Math.max(0, starved - producing),
      sending: body - Math.max(starved, producing),
      waiting: Math.max(0, totalUs - body - handler - core - handoff),
      handoff,
      core,
    };
    return { ...timing, route: routes[index], totalUs, parts, runs, calls, heldBy: new Map() };
  });
  findHolders(requests);
  return requests;
}

function stage({ times }: Timing, from: number): number {
  return Math.max(0, times[from + 1] - times[from]);
}

/**
 * Returns a function that gives the time that a request would spend in `stages` even with the
 * server to itself.
 */
function unhindered(timings: Timing[], stages: number[]): (timing: Timing) => number {
  const limits = stages.map((from) => {
    const sorted = Float64Array.from(timings, (timing) => stage(timing, from)).sort();
    return Math.min(sorted[Math.floor(UNHINDERED_SHARE * sorted.length)] ?? 0, MAX_UNHINDERED_US);
  });
  return (timing) =>
    stages.reduce((sum, from, index) => sum + Math.min(stage(timing, from), limits[index]), 0);
}

function overlap({ start, end }: ActivityRecord["runs"][number], from: number, to: number): number {
  return Math.max(0, Math.min(end, to) - Math.max(start, from));
}

/**
 * Fills in each request's `heldBy`. A run counts by its request's weight, since the unsampled
 * requests that it stands for ran too.
 */
function findHolders(requests: TracedRequest[]): void {
  const runs = requests
    .flatMap((holder) => holder.runs.map((run) => ({ ...run, holder })))
    .sort((a, b) => a.start - b.start);
  const waits = requests
    .flatMap((request) => [
      { request, from: request.times[ARRIVED], to: request.times[SEEN_BY_JS] },
      { request, from: request.times[HANDLER_DONE], to: request.times[WRITTEN] },
    ])
    .sort((a, b) => a.from - b.from);
  let first = 0;
  for (const { request, from, to } of waits) {
    while (first < runs.length && runs[first].end < from) first++;
    for (let index = first; index < runs.length && runs[index].start < to; index++) {
      const { holder } = runs[index];
      if (holder === request || holder.peer !== request.peer) continue;
      const us = holder.weight * overlap(runs[index], from, to);
      request.heldBy.set(holder.route, (request.heldBy.get(holder.route) ?? 0) + us);
    }
  }
}
