// What is measured around a transfer, beside its rate, to tell who held it back.

import { gigabitsPerSecond } from "handoff-figures/statistics";
import type { Gauges } from "handoff-lab/answers";
import { newId } from "../shared/basics.js";
import type { Plan, Readings } from "./result.js";
import { blobOf, PREPARE } from "./strategies.js";

const TICK_MS = 20;
const BYTES_ALONE = 8 * 1024 * 1024;

export async function readGauges(signal: AbortSignal): Promise<Gauges> {
  return (await fetch(`/lab/gauges?${newId()}`, { signal })).json();
}

/** As shares of the time between the two readings. */
export function changeIn(before: Gauges, after: Gauges, { direction, protocol }: Plan): Readings {
  const share = (now: number, then = 0): number =>
    Number(Math.max(0, (now - then) / (after.ms - before.ms)).toFixed(3));
  const [thread] = Object.entries(after.threads)
    .map(([id, { runningMs, queuedMs }]) => ({
      serverRunning: share(runningMs, before.threads[id]?.runningMs),
      serverQueued: share(queuedMs, before.threads[id]?.queuedMs),
    }))
    .sort((a, b) => b.serverRunning + b.serverQueued - a.serverRunning - a.serverQueued);
  const [socket] = Object.entries(after.sockets)
    .map(([id, { sendingMs, heldByReceiverMs }]) => ({
      sending: share(sendingMs, before.sockets[id]?.sendingMs),
      heldByReceiver: share(heldByReceiverMs, before.sockets[id]?.heldByReceiverMs),
    }))
    .sort((a, b) => b.sending - a.sending);
  // TCP keeps these times only for the sender.
  const hasKernelsWord = socket && direction === "download" && protocol !== "HTTP/3";
  return {
    ...thread,
    ...(hasKernelsWord && {
      heldByReceiver: socket.heldByReceiver,
      heldByPath: Number(Math.max(0, socket.sending - socket.heldByReceiver).toFixed(3)),
    }),
    ...(after.othersCpuMs !== undefined && {
      otherCores: share(after.othersCpuMs, before.othersCpuMs),
    }),
  };
}

/** Gives what `work` gives, and the share of its time in which this thread could not run a timer. */
export async function watchingThread<T>(work: () => Promise<T>): Promise<[T, number]> {
  const startedAt = performance.now();
  let [tickedAt, lateMs] = [startedAt, 0];
  const tick = (): void => {
    const now = performance.now();
    // A timer that keeps to its schedule can be a whole tick later than the one before.
    if (now - tickedAt > 2 * TICK_MS) lateMs += now - tickedAt - TICK_MS;
    tickedAt = now;
  };
  const timer = setInterval(tick, TICK_MS);
  const result = await work().finally(() => clearInterval(timer));
  tick();
  return [result, Number((lateMs / (tickedAt - startedAt || 1)).toFixed(3))];
}

/** In Gbit/s: how fast bytes pass from the browser's own store to this thread, with no network. */
export async function rateAlone(signal: AbortSignal): Promise<number> {
  const url = URL.createObjectURL(blobOf(BYTES_ALONE));
  let startedAt = 0;
  const onResponse = (): void => {
    startedAt = performance.now();
  };
  const part = { url, bytes: BYTES_ALONE, signal, onResponse, onProgress() {} };
  await PREPARE.download["fetch-stream"](part)().finally(() => URL.revokeObjectURL(url));
  return Number(gigabitsPerSecond(BYTES_ALONE, performance.now() - startedAt || 1).toPrecision(3));
}
