// What is measured around a transfer, beside its rate, to tell who held it back.

import { groupBy, matching } from "handoff-figures/collections";
import { gigabitsPerSecond, sum } from "handoff-figures/statistics";
import { PART_NAMES } from "handoff-figures/verdict";
import type { BrowserThread, BrowserThreads, Gauges, ThreadTimes } from "handoff-lab/answers";
import { newId } from "../shared/basics.js";
import { type Ping, ping } from "../shared/ping.js";
import { blobOf, readChunks } from "./bodies.js";
import type { Plan, Readings } from "./result.js";

const BYTES_ALONE = 8 * 1024 * 1024;
const [MAX_PINGS, MAX_PINGING_MS] = [5, 50];

export async function readLab<T extends Gauges | BrowserThreads>(
  name: "gauges" | "browser",
  signal: AbortSignal,
): Promise<T> {
  return (await fetch(`/lab/${name}?${newId()}`, { signal })).json();
}

const rounded = (value: number): number => Number(Math.max(0, value).toFixed(3));

/**
 * Returns each thread's times between two readings. A thread that `before` lacks has started since.
 */
function timesSince<T extends ThreadTimes>(
  before: Record<string, T>,
  after: Record<string, T>,
): T[] {
  return Object.entries(after).map(([id, thread]) => ({
    ...thread,
    runningMs: thread.runningMs - (before[id]?.runningMs ?? 0),
    queuedMs: thread.queuedMs - (before[id]?.queuedMs ?? 0),
  }));
}

const runningMsOf = (threads: ThreadTimes[]): number => sum(threads.map((it) => it.runningMs));
const queuedMsOf = (threads: ThreadTimes[]): number => sum(threads.map((it) => it.queuedMs));

/** Returns what the server did, mostly as shares of the time between the two readings. */
export function serverReadings(
  before: Gauges,
  after: Gauges,
  { direction, protocol }: Plan,
): Readings {
  const share = (ms: number): number => rounded(ms / (after.ms - before.ms));
  const threads = timesSince(before.threads, after.threads);
  const [busiest] = threads.toSorted((a, b) => b.runningMs + b.queuedMs - a.runningMs - a.queuedMs);
  const [socket] = Object.entries(after.sockets)
    .map(([id, { sendingMs, heldByReceiverMs }]) => ({
      sending: share(sendingMs - (before.sockets[id]?.sendingMs ?? 0)),
      heldByReceiver: share(heldByReceiverMs - (before.sockets[id]?.heldByReceiverMs ?? 0)),
    }))
    .sort((a, b) => b.sending - a.sending);
  // TCP keeps these times only for the sender.
  const hasKernelsWord = socket && direction === "download" && protocol !== "HTTP/3";
  return {
    serverCpuMs: rounded(after.cpuMs - before.cpuMs),
    serverRunning: share(busiest.runningMs),
    serverQueued: share(busiest.queuedMs),
    serverStarved: Math.min(1, share(queuedMsOf(threads))),
    ...(hasKernelsWord && {
      heldByReceiver: socket.heldByReceiver,
      heldByPath: rounded(socket.sending - socket.heldByReceiver),
    }),
    ...(after.othersCpuMs !== undefined && {
      otherCores: share(after.othersCpuMs - (before.othersCpuMs ?? 0)),
    }),
  };
}

/**
 * Returns what the browser's threads did. Of the processes that run pages, the busiest is taken for
 * this page's, and the others are left out.
 */
export function browserReadings(
  before: BrowserThreads,
  after: BrowserThreads,
  ms: number,
  serverCpuMs: number,
): Readings {
  if ([before, after].some((threads) => Object.keys(threads).length === 0)) return {};
  const all = timesSince(before, after);
  const tabs = groupBy(all, ({ tab }) => tab).filter(([{ tab }]) => tab !== undefined);
  const [own = []] = tabs.sort((a, b) => runningMsOf(b) - runningMsOf(a));
  const threads: BrowserThread[] = [...own, ...matching(all, { tab: undefined })];
  const readings: Readings = {
    restCpuMs: rounded(runningMsOf(matching(threads, { part: "rest" }))),
  };
  const ofBusiest = Math.max(
    ...threads.map(({ runningMs, queuedMs }) => (runningMs + queuedMs) / ms),
  );
  const ofCores =
    runningMsOf(threads) / Math.max(ms, navigator.hardwareConcurrency * ms - serverCpuMs);
  readings.browserLoad = rounded(Math.min(1, Math.max(ofBusiest, ofCores)));
  for (const part of PART_NAMES) {
    const its = matching(threads, { part });
    readings[`${part}CpuMs`] = rounded(runningMsOf(its));
    readings[`${part}Busy`] = rounded((runningMsOf(its) + queuedMsOf(its)) / ms);
  }
  return readings;
}

/** Sends a few pings. On a long path, the first uses up the time, and is enough. */
export async function pingBriefly(signal: AbortSignal): Promise<Ping[]> {
  const pings = [await ping(signal)];
  while (pings.length < MAX_PINGS && performance.now() - pings[0].startedAt < MAX_PINGING_MS)
    pings.push(await ping(signal));
  return pings;
}

/**
 * Measures in Gbit/s how fast bytes pass from the browser's own store to this thread, with no
 * network. It makes no request, since DevTools would record a request, and slow it.
 */
export async function rateAlone(): Promise<number> {
  const blob = blobOf(BYTES_ALONE);
  // A browser may put off storing a Blob until its first read.
  await blob.slice(-1).arrayBuffer();
  const startedAt = performance.now();
  await readChunks(blob.stream(), () => {});
  return Number(gigabitsPerSecond(BYTES_ALONE, performance.now() - startedAt || 1).toPrecision(3));
}
