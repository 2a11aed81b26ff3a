// What the command line prints once it listens.

import { jsonLine } from "../log/events.js";
import { output } from "../log/output.js";
import type { LogFormat } from "../log.js";

export interface Listener {
  url: string | URL;
  handoff: string;
  workers?: number;
}

/** `banner` takes the place of the usual line. Beside a log in JSON, it goes to stderr. */
export function announce(log: LogFormat | undefined, listeners: Listener[], banner?: string): void {
  if (log !== "json") {
    console.log(banner ?? listeners.map(describe).join("\n"));
    return;
  }
  for (const { url, handoff, workers } of listeners)
    output.write(Buffer.from(jsonLine("listening", { url, handoff, workers })));
  if (banner !== undefined) console.error(banner);
}

function describe({ url, handoff, workers }: Listener): string {
  const line = `Listening on ${url} (handoff: ${handoff})`;
  if (workers === undefined) return line;
  return `${line} with ${workers} ${workers === 1 ? "worker" : "workers"}`;
}
