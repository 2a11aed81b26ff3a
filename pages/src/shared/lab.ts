// What pages, and their workers, ask of the lab that served them.

import type { LabStatus } from "handoff-lab/answers";
import { newId, sleep } from "./basics.js";

/** An entry comes a moment after its response's end. */
const TIMING_TIMEOUT_MS = 2000;
const RETRY_MS = 100;
const PROTOCOLS: Record<string, string> = { "http/1.1": "HTTP/1.1", h2: "HTTP/2", h3: "HTTP/3" };

/**
 * Call before the requests are made. The function that it returns gives the entries of those whose
 * URL has `marker`, once there are `count` of them or the browser gives no more.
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

export class ServerStopped extends Error {
  constructor() {
    super("The server stopped, or cannot be reached. Start it again to go on.");
  }
}

/** The lab's state, and the protocol by which it came. */
export async function askLab(signal?: AbortSignal): Promise<LabStatus & { protocol: string }> {
  // One failure may be that of a connection that was just closing.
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

/** Browsers keep connections apart for requests with no credentials, so this needs none of HTTP/1.1's six. */
export async function answersOnAnotherConnection(signal: AbortSignal): Promise<boolean> {
  try {
    await (await fetch(`/lab/ping?${newId()}`, { signal, credentials: "omit" })).text();
    return true;
  } catch {
    return false;
  }
}
