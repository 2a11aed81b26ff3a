// Summarises a trace's requests as a row of figures for each route, and a list of the slowest.

import { PARTS, type Parts, type TracedRequest } from "./breakdown.js";
import { printable } from "./route-names.js";
import { summariseUpstreams, type UpstreamSummary } from "./upstreams.js";

const MAX_ROWS = 20;
const SLOWEST = 10;
const SLOWEST_OF_A_ROUTE = 3;
const HOLDERS = 3;
export const OTHER_ROUTES = "(other routes)";

/**
 * The figures of one route, as a trace file holds them. Each sampled request counts by its weight.
 */
export interface RouteSummary {
  route: string;
  /** The number of requests. It is an estimate if the route had more than were sampled. */
  requests: number;
  sampled: number;
  p50Us: number;
  p99Us: number;
  meanUs: number;
  meanPartsUs: Parts;
  /** The mean parts without the route's longest request, which is often just its first. */
  usualPartsUs: Parts;
  meanBodyBytes: number;
  /** The routes that ran while this one waited, with their part of its mean wait, largest first. */
  heldBy: { route: string; meanUs: number }[];
  /** The route's outbound calls, by upstream. A saved trace may lack this field. */
  upstreams?: UpstreamSummary[];
}

/** One of the slowest sampled requests, as a trace file holds it. */
export interface SlowRequest {
  label: string;
  route: string;
  /** When the request arrived, on the clock of the trace's events. */
  arrivedAtUs: number;
  totalUs: number;
  partsUs: Parts;
  bodyBytes: number;
  /** The route that it waited for most, if that wait was over a quarter of its time. */
  heldBy?: string;
}

/** Returns a summary of each route. The routes that take the most time come first. */
export function summariseRoutes(requests: TracedRequest[]): RouteSummary[] {
  const byRoute = new Map<string, TracedRequest[]>();
  for (const request of requests) {
    if (!byRoute.get(request.route)?.push(request)) byRoute.set(request.route, [request]);
  }
  const rows = [...byRoute]
    .map(([route, own]) => summariseRoute(route, own))
    .sort((a, b) => b.meanUs * b.requests - a.meanUs * a.requests);
  if (rows.length <= MAX_ROWS) return rows;
  // The longest-running routes keep their rows, since a route that blocks can take less time than
  // each of the routes that it holds up.
  const longestRunning = rows.toSorted((a, b) => b.usualPartsUs.running - a.usualPartsUs.running);
  const holders = new Set(longestRunning.slice(0, HOLDERS).map(({ route }) => route));
  const wanted = rows.toSorted((a, b) => +holders.has(b.route) - +holders.has(a.route));
  const kept = new Set(wanted.slice(0, MAX_ROWS - 1).map(({ route }) => route));
  const others = requests.filter(({ route }) => !kept.has(route));
  return [...rows.filter(({ route }) => kept.has(route)), summariseRoute(OTHER_ROUTES, others)];
}

export function slowestOf(requests: TracedRequest[]): SlowRequest[] {
  const counts = new Map<string, number>();
  const hasRoom = ({ route }: TracedRequest): boolean => {
    counts.set(route, (counts.get(route) ?? 0) + 1);
    return (counts.get(route) as number) <= SLOWEST_OF_A_ROUTE;
  };
  const slowest = requests.toSorted((a, b) => b.totalUs - a.totalUs).filter(hasRoom);
  return slowest.slice(0, SLOWEST).map((request) => {
    const [holder] = holdersOf([request]);
    return {
      label: printable(request.label),
      route: request.route,
      arrivedAtUs: round(request.times[0]),
      totalUs: round(request.totalUs),
      partsUs: meanParts([request]),
      bodyBytes: request.bodyBytes,
      heldBy: holder?.meanUs > request.totalUs / 4 ? holder.route : undefined,
    };
  });
}

export function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function summariseRoute(route: string, requests: TracedRequest[]): RouteSummary {
  const sorted = requests.toSorted((a, b) => a.totalUs - b.totalUs);
  const count = weightOf(requests);
  const percentile = (share: number): number => {
    let below = 0;
    const reaches = ({ weight }: TracedRequest): boolean => {
      below += weight;
      return below >= share * count;
    };
    return round((sorted.find(reaches) as TracedRequest).totalUs);
  };
  return {
    route,
    requests: Math.round(count),
    sampled: requests.length,
    p50Us: percentile(0.5),
    p99Us: percentile(0.99),
    meanUs: mean(requests, ({ totalUs }) => totalUs),
    meanPartsUs: meanParts(requests),
    usualPartsUs: meanParts(sorted.slice(0, Math.max(1, sorted.length - 1))),
    meanBodyBytes: Math.round(mean(requests, ({ bodyBytes }) => bodyBytes)),
    heldBy: holdersOf(requests),
    upstreams: summariseUpstreams(requests),
  };
}

function holdersOf(requests: TracedRequest[]): RouteSummary["heldBy"] {
  const [totals, count] = [new Map<string, number>(), weightOf(requests)];
  for (const { heldBy, weight } of requests) {
    for (const [route, us] of heldBy)
      totals.set(route, (totals.get(route) ?? 0) + (us * weight) / count);
  }
  // The totals are estimates, and are scaled down if they add up to more than the actual wait.
  const all = [...totals.values()].reduce((sum, us) => sum + us, 0);
  const scale = Math.min(1, mean(requests, ({ parts }) => parts.waiting) / all);
  return [...totals]
    .map(([route, us]) => ({ route, meanUs: round(us * scale) }))
    .filter(({ meanUs }) => meanUs > 0)
    .sort((a, b) => b.meanUs - a.meanUs)
    .slice(0, HOLDERS);
}

function meanParts(requests: TracedRequest[]): Parts {
  const means = PARTS.map((part) => [part, mean(requests, ({ parts }) => parts[part])]);
  return Object.fromEntries(means);
}

function mean(requests: TracedRequest[], read: (request: TracedRequest) => number): number {
  return round(requests.reduce((sum, it) => sum + it.weight * read(it), 0) / weightOf(requests));
}

function weightOf(requests: TracedRequest[]): number {
  return requests.reduce((sum, { weight }) => sum + weight, 0);
}
