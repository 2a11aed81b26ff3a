// What pages, and their workers, ask of the lab that served them.

import type { LabStatus } from "handoff-lab/answers";
import { newId, sleep } from "./basics.js";

/** The longest wait for a Resource Timing entry, which comes a moment after its response ends. */
const TIMING_TIMEOUT_MS = 2000;
const RETRY_MS = 100;
const PROTOCOLS: Record<string, string> = { "http/1.1": "HTTP/1.1", h2: "HTTP/2", h3: "HTTP/3" };

/**
 * Call this before the requests are made. The function that it returns gives the Resource Timing
 * entries of those whose URL has `marker`, once there are `count` of them or the browser gives no
 * more.
 */
export function watchTimings(
  marker: string,
): (count: number) => Promise<PerformanceResourceTiming[]> {
  const entries: PerformanceResourceTiming[] = [];
  let onEntries = (): void => {};
  const observer = new PerformanceObserver((list) => {
    const all = list.getEntries() as PerformanceResourceTiming[];
    entries.push(...all.filter(({ name }) => name.includes(marker)));
    onEntries();
  });
  observer.observe({ type: "resource" });
  return async (count) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve) => {
      timer = setTimeout(resolve, TIMING_TIMEOUT_MS);
      onEntries = () => entries.length >= count && resolve();
      onEntries();
    });
    clearTimeout(timer);
    observer.disconnect();
    return entries;
  };
}

export function protocolOf(entry: PerformanceResourceTiming | undefined): string {
  const name = entry?.nextHopProtocol || "unknown";
  const label = PROTOCOLS[name] ?? name;
  return name === "http/1.1" && location.protocol === "https:" ? `${label} + TLS` : label;
}

/** The error for a lab that has failed to answer two requests for its status in a row. */
export class ServerStopped extends Error {
  constructor() {
    super("The server stopped, or cannot be reached. Start it again to go on.");
  }
}

/** Returns the lab's status, and the protocol by which it came. */
export async function askLab(signal?: AbortSignal): Promise<LabStatus & { protocol: string }> {
  // A single failure may come from a connection that was just closing, so this tries twice.
  for (let tries = 0; tries < 2; tries++) {
    if (tries > 0) await sleep(RETRY_MS);
    const url = `/lab/status?${newId()}`;
    const timings = watchTimings(url);
    try {
      const status: LabStatus = await (await fetch(url, { signal })).json();
      return { ...status, protocol: protocolOf((await timings(1))[0]) };
    } catch {
      void timings(0);
      signal?.throwIfAborted();
    }
  }
  throw new ServerStopped();
}

/**
 * Pings the lab without credentials. Browsers keep separate connections for such requests, so this
 * needs none of the six that HTTP/1.1 gets.
 */
export async function answersOnAnotherConnection(signal: AbortSignal): Promise<boolean> {
  try {
    await (await fetch(`/lab/ping?${newId()}`, { signal, credentials: "omit" })).text();
    return true;
  } catch {
    return false;
  }
}
