// What pages, and their workers, ask of the lab that served them.

import type { LabStatus } from "handoff-lab/answers";
import { messageOf, newId } from "./basics.js";

/** An entry comes a moment after its response's end. */
const TIMING_PATIENCE_MS = 2000;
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
      timer = setTimeout(resolve, TIMING_PATIENCE_MS);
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

/** The lab's state, and the protocol by which it came. */
export async function askLab(): Promise<LabStatus & { protocol: string }> {
  const url = `/lab/status?${newId()}`;
  const timing = watchTiming(url);
  try {
    const status: LabStatus = await (await fetch(url)).json();
    return { ...status, protocol: protocolOf(await timing()) };
  } catch (error) {
    void timing();
    throw new Error(`The lab does not answer (${messageOf(error)}). Is it still running?`);
  }
}
