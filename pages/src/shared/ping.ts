// Times one small request on both ends' clocks, and from several of them works out how those clocks differ.

import { sum } from "handoff-figures/statistics";
import { newId, timerStepMs } from "./basics.js";
import { watchTimings } from "./lab.js";
import { parseServerTiming, type ServerTiming } from "./server-timing.js";

/** Two machines' clocks run apart by about this much at most. */
const MAX_DRIFT = 100e-6;

/** One request. `startedAt` is on this thread's clock, as are the entry's times. */
export interface Exchange {
  startedAt: number;
  entry: PerformanceResourceTiming;
  server: ServerTiming;
}

export interface Ping extends Exchange {
  id: string;
  /** When JS had the whole answer. */
  endedAt: number;
}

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

/** The time of a round trip that neither end accounts for. */
export function wireMsOf({ entry, server }: Exchange): number {
  return entry.responseStart - entry.requestStart - sum(Object.values(server.ms));
}

/**
 * A request arrives after it was sent, and so does its answer, which bounds the offset from both
 * sides. The offset is to hold from `since` on.
 */
export function clockOffsetOf(pings: Ping[], since: number): ClockOffset {
  const mostOf = ({ entry, server }: Ping): number => server.arrivedAt - entry.requestStart;
  const most = Math.min(...pings.map(mostOf));
  const least = Math.max(...pings.map((it) => mostOf(it) - wireMsOf(it)));
  const driftMs = MAX_DRIFT * (pings[pings.length - 1].endedAt - since);
  return { ms: (least + most) / 2, errorMs: Math.abs(most - least) / 2 + timerStepMs() + driftMs };
}
