// Runs the lab, or a peer server with the lab's routes, in a process of its own on loopback.

import { once } from "node:events";
import { get } from "node:http";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { distinct } from "handoff-figures/collections";
import { sum } from "handoff-figures/statistics";
import type { LabStatus } from "handoff-lab/answers";
import { DEFAULT_MODE, MODES } from "handoff-server/internal";
import { throwAwayCertificate } from "./certificate.js";
import { inCheckout } from "./checkout.js";
import { Child, type Command } from "./child.js";
import { threadTimes } from "./procfs.js";

const START_TIMEOUT_SECONDS = 30;

/** The names of the modes, with the default first. */
export const MODE_NAMES: string[] = distinct([DEFAULT_MODE, ...Object.keys(MODES)]);

/** A running server with TLS. The caller stops it through `child`. */
export interface Served {
  child: Child;
  /** The PEM file with the certificate that clients must trust. */
  ca: string;
}

/** A running lab, with the origins of its three listeners and its temporary `--lab-dir`. */
export interface Lab extends Served {
  origins: { plain: string; tls: string; http2: string };
  folder: string;
}

/**
 * HTTP/3 is off unless `flags` has `--http3`, since a browser would otherwise leave HTTP/2 for it.
 */
export async function startLab(flags: string[] = [], nodeFlags: string[] = []): Promise<Lab> {
  const folder = dirname((await throwAwayCertificate()).cert);
  const all = ["--port", "0", "--log", "off", "--lab-dir", folder, ...flags];
  if (!flags.includes("--http3")) all.push("--no-http3");
  const { origins, ...served } = await startServer("serve.js", all, 3, nodeFlags);
  const [plain, tls, http2] = origins;
  return { ...served, folder, origins: { plain, tls, http2 } };
}

/**
 * `script` is a path in the checkout. It is given a certificate, and must announce each listener.
 */
export async function startServer(
  script: string,
  flags: string[] = [],
  listeners = 1,
  nodeFlags: string[] = [],
): Promise<Served & { origins: string[] }> {
  const { cert, key } = await throwAwayCertificate();
  const tls = ["--tls-cert", cert, "--tls-key", key];
  const command: Command = [process.execPath, ...nodeFlags, inCheckout(script), ...flags, ...tls];
  const child = new Child("the server", command);
  const origins: string[] = [];
  while (origins.length < listeners) {
    const line = await child.readLine(START_TIMEOUT_SECONDS);
    origins.push(...(line.match(/(?<=^Listening on )https?:\/\/127\.0\.0\.1:\d+/) ?? []));
  }
  child.discardOutput();
  return { child, ca: cert, origins };
}

/**
 * Gets JSON from the lab. Each call opens exactly one connection to the plain listener, so that a
 * count of connections can allow for it.
 */
export async function askLab<T>({ origins }: Lab, path: string): Promise<T> {
  const [response] = await once(get(origins.plain + path, { agent: false }), "response");
  return json(response) as Promise<T>;
}

export function statusOf(lab: Lab): Promise<LabStatus> {
  return askLab(lab, "/lab/status");
}

/**
 * Returns a function that gives the child's CPU time since this call, or undefined without /proc.
 */
export function cpuMeter({
  pid,
}: Child): () => { totalMs: number; busiestThreadMs: number } | undefined {
  const before = threadTimes(pid);
  return () => {
    const threads = [...(threadTimes(pid) ?? [])].map(
      ([id, ns]) => (ns - (before?.get(id) ?? 0)) / 1e6,
    );
    return threads.length === 0
      ? undefined
      : { totalMs: sum(threads), busiestThreadMs: Math.max(...threads) };
  };
}
