// Counters that a page reads before and after a transfer, to learn who was waiting for whom.

import { cpus, networkInterfaces } from "node:os";
import type { Server } from "#server";
import { coreOf } from "#server/internal";
import type { Gauges } from "./answers.js";
import type { Ledger } from "./ledger.js";
import { HAS_THREAD_TIMES, threadsOf } from "./procfs.js";
import { parseTcpInfo } from "./tcp-info.js";

/** The most sockets to report on. A browser has at most six, and finding each takes a search. */
const MAX_SOCKETS = 16;

export function readGauges(server: Server<unknown>, ledger: Ledger, client: string): Gauges {
  const { user, system } = process.cpuUsage();
  const isLocal = isThisMachine(client);
  // On loopback the kernel sees no path, and cannot tell a slow browser from a proxy that paces it.
  const peers = isLocal ? [] : ledger.peersAt(client).slice(-MAX_SOCKETS);
  const sockets = peers.flatMap(({ address, port }) => {
    const facts = coreOf(server).native.socketFacts(address, port);
    const { BusyTime, RWndLimited } = facts ? parseTcpInfo(facts.tcpInfo) : ({} as never);
    if (RWndLimited === undefined) return [];
    return [[port, { sendingMs: BusyTime / 1000, heldByReceiverMs: RWndLimited / 1000 }]];
  });
  const cpuMs = (user + system) / 1000;
  return {
    ms: performance.now(),
    cpuMs,
    threads: HAS_THREAD_TIMES ? servingThreads() : { all: { runningMs: cpuMs, queuedMs: 0 } },
    othersCpuMs: isLocal && !HAS_THREAD_TIMES ? machineCpuMs() - cpuMs : undefined,
    sockets: Object.fromEntries(sockets),
  };
}

function servingThreads(): Gauges["threads"] {
  const entries = threadsOf(process.pid)
    .filter(({ id, name }) => id === process.pid || name === "handoff-io")
    .map(({ id, runningMs, queuedMs }) => [id, { runningMs, queuedMs }]);
  return Object.fromEntries(entries);
}

export function machineCpuMs(): number {
  return cpus().reduce((ms, { times }) => ms + times.user + times.nice + times.sys + times.irq, 0);
}

export function isThisMachine(client: string): boolean {
  const own = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return own.some(({ address }) => client === address || client === `::ffff:${address}`);
}
