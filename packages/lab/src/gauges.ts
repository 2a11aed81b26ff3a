// Counters that a page reads before and after a transfer, to learn who was waiting for whom.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cpus, networkInterfaces } from "node:os";
import type { Server } from "#server";
import { coreOf } from "#server/internal";
import type { Gauges } from "./answers.js";
import type { Ledger } from "./ledger.js";
import { parseTcpInfo } from "./tcp-info.js";

const THREADS = "/proc/self/task";
/** A browser has at most six, and each is found by a search. */
const MAX_SOCKETS = 16;

export function readGauges(server: Server<unknown>, ledger: Ledger, client: string): Gauges {
  const { user, system } = process.cpuUsage();
  const peers = ledger.peersAt(client).slice(-MAX_SOCKETS);
  const sockets = peers.flatMap(({ address, port }) => {
    const facts = coreOf(server).native.socketFacts(address, port);
    const { BusyTime, RWndLimited } = facts ? parseTcpInfo(facts.tcpInfo) : ({} as never);
    if (RWndLimited === undefined) return [];
    return [[port, { sendingMs: BusyTime / 1000, heldByReceiverMs: RWndLimited / 1000 }]];
  });
  const cpuMs = (user + system) / 1000;
  return {
    ms: performance.now(),
    threads: threadTimes() ?? { all: { runningMs: cpuMs, queuedMs: 0 } },
    othersCpuMs: isThisMachine(client) ? machineCpuMs() - cpuMs : undefined,
    sockets: Object.fromEntries(sockets),
  };
}

function threadTimes(): Gauges["threads"] | undefined {
  if (!existsSync("/proc/self/schedstat")) return undefined;
  const entries = readdirSync(THREADS).flatMap((id) => {
    try {
      const [running, queued] = readFileSync(`${THREADS}/${id}/schedstat`, "latin1").split(" ");
      return [[id, { runningMs: Number(running) / 1e6, queuedMs: Number(queued) / 1e6 }]];
    } catch {
      // The thread has just ended.
      return [];
    }
  });
  return Object.fromEntries(entries);
}

function machineCpuMs(): number {
  return cpus().reduce((ms, { times }) => ms + times.user + times.nice + times.sys + times.irq, 0);
}

function isThisMachine(client: string): boolean {
  const own = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return own.some(({ address }) => client === address || client === `::ffff:${address}`);
}
