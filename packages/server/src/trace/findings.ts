// Writes the findings with which a trace ends: a few sentences on what stands out, and advice.

import { PARTS, type Part } from "./breakdown.js";
import type { MemoryFigures } from "./memory.js";
import { OTHER_ROUTES, type RouteSummary } from "./routes.js";
import { formatShare, formatSize, formatTime } from "./units.js";

/** A part of a request stands out when it usually takes this many microseconds. */
const NOTABLE_US = { running: 10_000, awaiting: 20_000, sending: 100_000, waiting: 5000 };
const MAX_OF_A_KIND = 3;
/** The JS thread is the limit when it is busy for this share of the time. */
const SATURATED = 0.85;
/** Once a handler takes this long, a second processor core gains more than a crossing costs. */
const SECOND_THREAD_PAYS_US = 20;

/** Collections stand out from this pause, or from this share of the JS thread's work. */
const NOTABLE_PAUSE_US = 30_000;
const NOTABLE_COLLECTING = 0.25;
/** The crossings stand out in the table of stages from this share. */
const NOTABLE_CROSSINGS = 0.1;

const SPENT: Record<Part, string> = {
  running: "running JS",
  awaiting: "awaiting",
  streaming: "streaming its body as that comes",
  sending: "sending its body",
  waiting: "waiting for its turn",
  handoff: "the handoff",
  core: "reading and writing its socket",
};

/** The figures of a trace from which its findings are drawn. */
export interface Evidence {
  routes: RouteSummary[];
  /** The share of the time for which the JS thread was busy, while requests came. */
  busyShare: number;
  crossesThreads: boolean;
  threads?: number;
  isNodeApp?: boolean;
  memory?: MemoryFigures;
  busyUs?: number;
  /** The mean time in the stages `to-js` and `to-rust` together, from the table of stages. */
  crossingsUs?: number;
  /** The mean time in all stages together. */
  stagesUs?: number;
}

export function findingsOf(evidence: Evidence): string[] {
  const { routes, busyShare } = evidence;
  if (routes.length === 0) return [];
  const notable = (part: keyof typeof NOTABLE_US): RouteSummary[] =>
    routes.filter((it) => it.usualPartsUs[part] >= NOTABLE_US[part]).slice(0, MAX_OF_A_KIND);
  const blockers = notable("running");
  const stuck = notable("waiting").filter((route) => !blockers.includes(route));
  const problems = [
    ...blockers.map((route) => describeBlocker(route, routes)),
    ...stuck.map((route) => describeWait(route, busyShare)),
    ...notable("awaiting").map(describeAwaiting),
    ...notable("sending").map(
      ({ route, meanPartsUs, meanBodyBytes }) =>
        `${route} spends ${formatTime(meanPartsUs.sending)} sending a body of ${formatSize(meanBodyBytes)}. The client or the network sets that pace, so only a smaller body would shorten it.`,
    ),
    ...describeMemory(evidence),
  ];
  const isHealthy = problems.length === 0 && busyShare < SATURATED;
  return [
    ...(isHealthy ? ["Nothing stands out."] : []),
    describeCostliest(routes),
    ...describeQueueing(evidence),
    ...problems,
    adviceOf(evidence, blockers.length > 0),
  ];
}

function total(routes: RouteSummary[], read: (route: RouteSummary) => number): number {
  return routes.reduce((sum, route) => sum + route.requests * read(route), 0);
}

function describeCostliest(routes: RouteSummary[]): string {
  const [{ route, requests, meanUs, meanPartsUs: parts }] = routes;
  const [most] = PARTS.toSorted((a, b) => parts[b] - parts[a]);
  const share = formatShare((requests * meanUs) / total(routes, (it) => it.meanUs));
  return `${route} costs most, with ${share} of all requests' time. One takes ${formatTime(meanUs)}, of which ${formatShare(parts[most] / meanUs)} is ${SPENT[most]}. The handoff takes ${formatTime(parts.handoff)} of it (${formatShare(parts.handoff / meanUs)}).`;
}

/**
 * Explains how much of the crossings is queueing. Otherwise their share in the table of stages
 * would seem to contradict the handoff's share.
 */
function describeQueueing({ routes, crossingsUs = 0, stagesUs = 1 }: Evidence): string[] {
  const handoffUs = total(routes, (it) => it.meanPartsUs.handoff) / total(routes, () => 1);
  const [crossings, queueing] = [crossingsUs, crossingsUs - handoffUs].map((us) => us / stagesUs);
  if (crossings < NOTABLE_CROSSINGS || queueing < crossings / 4) return [];
  return [
    `The stages to-js and to-rust hold ${formatShare(crossings)} of the time. ${formatShare(queueing / crossings)} of that is queueing behind other work, and only the rest is the handoff.`,
  ];
}

function describeMemory({ memory, routes, busyUs = 0 }: Evidence): string[] {
  if (memory === undefined) return [];
  const { startBytes, endBytes, isGrowing, collections } = memory;
  const each = (endBytes - startBytes) / total(routes, () => 1);
  const growth = `Memory keeps growing: from ${formatSize(startBytes)} to ${formatSize(endBytes)} after a full collection, or ${formatSize(each)} a request. Look for a cache with no limit, or listeners that are never removed, by comparing two heap snapshots.`;
  const { totalUs, maxUs } = collections;
  const pausesStandOut =
    maxUs >= NOTABLE_PAUSE_US ||
    totalUs >= Math.max(NOTABLE_COLLECTING * busyUs, 3 * NOTABLE_PAUSE_US);
  const pauses = `Garbage collection stopped the JS thread for ${formatTime(totalUs)} in all, and for up to ${formatTime(maxUs)} at once. Every request waits meanwhile, and the pause counts as running for the one that set it off. Hold fewer objects, or make fewer.`;
  return [...(isGrowing ? [growth] : []), ...(pausesStandOut ? [pauses] : [])];
}

function describeBlocker({ route, meanPartsUs }: RouteSummary, routes: RouteSummary[]): string {
  const others = routes.filter((other) => other.route !== route);
  const held = total(others, ({ heldBy }) => heldBy.find((it) => it.route === route)?.meanUs ?? 0);
  const share = held / total(others, (other) => other.meanPartsUs.waiting);
  const effect =
    share >= 0.1 ? `, which caused ${formatShare(share)} of other routes' waiting` : "";
  return `${route} blocks: it runs on the JS thread for ${formatTime(meanPartsUs.running)} a request${effect}. Make that work smaller, or move it to a Worker.`;
}

function describeAwaiting({ route, meanPartsUs, upstreams: [slowest] = [] }: RouteSummary): string {
  const { awaiting, running } = meanPartsUs;
  const advice =
    slowest?.meanUs >= awaiting / 2
      ? `${formatTime(slowest.meanUs)} of it is calls to ${slowest.upstream}.`
      : "Look at what it calls, or at its client's upload.";
  return `${route} awaits something else for ${formatTime(awaiting)} a request, and runs for ${formatTime(running)}. That holds up no other request. ${advice}`;
}

function describeWait({ route, meanPartsUs, heldBy }: RouteSummary, busyShare: number): string {
  const { waiting } = meanPartsUs;
  const start = `${route} waits ${formatTime(waiting)} a request`;
  const [holder] = heldBy;
  if (holder?.meanUs >= waiting / 3 && holder.route !== OTHER_ROUTES) {
    const who = holder.route === route ? "its own earlier requests" : holder.route;
    return `${start}, ${formatShare(holder.meanUs / waiting)} of it behind ${who}.`;
  }
  return busyShare >= SATURATED
    ? `${start}, behind many others.`
    : `${start}, and no one route was running meanwhile. Suspect a timer, the garbage collector, a client that pipelines, or a busy machine.`;
}

function adviceOf(evidence: Evidence, hasBlocker: boolean): string {
  const { routes, busyShare, crossesThreads, threads = 1, isNodeApp } = evidence;
  if (threads > 1) return adviceForThreads(routes, busyShare, threads);
  const busy = `The JS thread was busy ${formatShare(busyShare)} of the time`;
  if (hasBlocker) {
    const cure = isNodeApp
      ? "More workers would, on spare cores: each blocks only its own clients."
      : "--threads would: a request then goes to a thread that is not blocked.";
    return `${busy}. No mode runs JS faster, so another would not help. ${cure}`;
  }
  const more = isNodeApp ? "more workers" : "threads or workers";
  if (busyShare < SATURATED) return `${busy}, so neither another mode nor ${more} would help.`;
  const running = total(routes, (it) => it.meanPartsUs.running) / total(routes, () => 1);
  const mode = crossesThreads
    ? "With a worker on every core, use inline."
    : running >= SECOND_THREAD_PAYS_US
      ? "With one spare core, ring would take the socket work off that thread, and gain less than a second worker."
      : "Handlers this short gain little from another mode.";
  return `${busy}, so it is the limit, and ${more} would help on spare cores. ${mode}`;
}

function adviceForThreads(routes: RouteSummary[], busyShare: number, threads: number): string {
  const busy = `The ${threads} threads were busy ${formatShare(busyShare)} of the time`;
  if (busyShare >= SATURATED)
    return `${busy}, so they are the limit, and more would help on spare cores.`;
  const waiting = total(routes, (it) => it.meanPartsUs.waiting) / total(routes, () => 1);
  return waiting >= NOTABLE_US.waiting / 5
    ? `${busy}, yet a request waits ${formatTime(waiting)} for one. More would help if all were blocked at once, but not if sticky ties a client to a blocked one.`
    : `${busy}, and requests seldom wait for one, so more would not help.`;
}
