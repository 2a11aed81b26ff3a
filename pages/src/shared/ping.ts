// Times one small request on both ends' clocks, and from several such requests works out how the
// clocks differ.

import { sum } from "handoff-figures/statistics";
import { newId, timerStepMs } from "./basics.js";
import { watchTimings } from "./lab.js";
import { parseServerTiming, type ServerTiming } from "./server-timing.js";

/** Two machines' clocks drift apart by at most about this share of the time that passes. */
const MAX_DRIFT = 100e-6;

/** The timings of one request. `startedAt` is on this thread's clock, as are the entry's times. */
export interface Exchange {
  startedAt: number;
  entry: PerformanceResourceTiming;
  server: ServerTiming;
}

/** The timings of one request to `/lab/ping`, with the `?id=` that it carried. */
export interface Ping extends Exchange {
  id: string;
  /** The time at which JS had the whole response. */
  endedAt: number;
}

/** The measured difference between two clocks, which may be wrong by `errorMs` either way. */
export interface ClockOffset {
  /** The server's clock − this thread's. */
  ms: number;
  errorMs: number;
}

export async function ping(signal: AbortSignal): Promise<Ping> {
  const id = newId();
  const timings = watchTimings(id);
  try {
    const startedAt = performance.now();
    const response = await fetch(`/lab/ping?id=${id}`, { signal, cache: "no-store" });
    const text = await response.text();
    const endedAt = performance.now();
    if (text !== "pong") throw new Error(`The server answered ${response.status}, and not "pong"`);
    const [entry] = await timings(1);
    if (!entry?.requestStart) throw new Error("This browser gives no Resource Timing for a fetch");
    const server = parseServerTiming(response.headers.get("server-timing"));
    return { id, startedAt, endedAt, entry, server };
  } finally {
    void timings(0);
  }
}

const serverMsOf = ({ server }: Exchange): number => sum(Object.values(server.ms));

/**
 * Returns when a request was sent. Firefox notes `requestStart` after its write, and can lose the
 * CPU in between, so that time may be too late to be true.
 */
export function sentAtOf(exchange: Exchange): number {
  const { requestStart, responseStart } = exchange.entry;
  return Math.min(requestStart, responseStart - serverMsOf(exchange));
}

/** Returns the time of a round trip that neither end accounts for. */
export function wireMsOf(exchange: Exchange): number {
  return exchange.entry.responseStart - serverMsOf(exchange) - sentAtOf(exchange);
}

/**
 * Estimates the clocks' offset. A request arrives after it was sent, and so does its response,
 * which bounds the offset from both sides. The error allows for drift from the time `since` on.
 */
export function clockOffsetOf(pings: Ping[], since: number): ClockOffset {
  const least = Math.max(
    ...pings.map((it) => it.server.arrivedAt + serverMsOf(it) - it.entry.responseStart),
  );
  const bounds = pings.map(({ entry, server }) => server.arrivedAt - entry.requestStart);
  // A bound below `least` comes from a `requestStart` that was noted late.
  const most = Math.min(Math.max(...bounds), ...bounds.filter((bound) => bound >= least));
  const driftMs = MAX_DRIFT * (pings[pings.length - 1].endedAt - since);
  return { ms: (least + most) / 2, errorMs: Math.abs(most - least) / 2 + timerStepMs() + driftMs };
}
