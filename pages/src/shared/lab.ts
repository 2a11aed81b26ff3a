// What pages, and their workers, ask of the lab that served them.

import type { LabStatus } from "handoff-lab/answers";
import { newId, sleep } from "./basics.js";

/** An entry comes a moment after its response's end. */
const TIMING_TIMEOUT_MS = 2000;
const RETRY_MS = 100;
const PROTOCOLS: Record<string, string> = { "http/1.1": "HTTP/1.1", h2: "HTTP/2", h3: "HTTP/3" };

/** Call before the request is made. Undefined if the browser gives no entry for it. */
export function watchTiming(url: string): () => Promise<PerformanceResourceTiming | undefined> {
  const { href } = new URL(url, location.href);
  let observer: PerformanceObserver;
  let timer: number;
  const seen = new Promise<PerformanceResourceTiming>((resolve) => {
    observer = new PerformanceObserver((list) => {
      const [entry] = list.getEntriesByName(href);
      if (entry === undefined) return;
      observer.disconnect();
      resolve(entry as PerformanceResourceTiming);
    });
    observer.observe({ type: "resource" });
  });
  return () => {
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, TIMING_TIMEOUT_MS);
    });
    return Promise.race([seen, late]).finally(() => {
      clearTimeout(timer);
      observer.disconnect();
    });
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
    const timing = watchTiming(url);
    try {
      const status: LabStatus = await (await fetch(url, { signal })).json();
      return { ...status, protocol: protocolOf(await timing()) };
    } catch {
      void timing();
      signal?.throwIfAborted();
    }
  }
  throw new ServerStopped();
}
