// What the command line prints once it listens.

import type { LogFormat, Server } from "../api/server.js";
import { jsonLine } from "../log/events.js";
import { output } from "../log/output.js";

/** What the opening line says about one server that is listening. */
export interface Listener {
  url: string | URL;
  handoff: string;
  io: string;
  workers?: number;
  threads?: number;
  metrics?: URL;
}

export function listenerOf(server: Server<unknown>): Listener {
  return {
    url: server.url,
    handoff: server.handoff,
    io: server.stats().io,
    metrics: server.metricsUrl,
  };
}

/**
 * Prints where the servers listen, or `banner` in place of the usual lines. If the log is JSON,
 * stdout gets JSON lines and the banner goes to stderr.
 */
export function announce(log: LogFormat | undefined, listeners: Listener[], banner?: string): void {
  if (log !== "json") {
    console.log(banner ?? listeners.map(describe).join("\n"));
    return;
  }
  for (const listener of listeners) output.write(Buffer.from(jsonLine("listening", listener)));
  if (banner !== undefined) console.error(banner);
}

function describe({ url, handoff, io, workers, threads, metrics }: Listener): string {
  const counts = Object.entries({ worker: workers, thread: threads })
    .filter(([, count]) => count !== undefined)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`);
  const crew = counts.length > 0 ? ` with ${counts.join(" of ")}` : "";
  return `Listening on ${url} (handoff: ${handoff})${crew}, I/O by ${io}${metrics ? `\nMetrics at ${metrics}` : ""}`;
}

/**
 * Prints the metrics' URL for a node:http app, which prints its own address. If the log is JSON,
 * this goes to stderr, so that stdout has only JSON.
 */
export function announceMetrics(url: URL, isLogJson: boolean): void {
  (isLogJson ? console.error : console.log)(`Metrics on ${url}`);
}
