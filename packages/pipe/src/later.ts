// Ways to run later that still work when an app's tests fake the timers.

import { scheduler } from "node:timers/promises";

/** Not from node:process: importing that opens stdin, and makes it non-blocking for the whole app. */
export const { nextTick } = process;

const RESOLVED = Promise.resolve();

/** Once every promise job has run, and those that they queued, but before any other I/O. */
export function afterMicrotasks(callback: () => void): void {
  // A tick that a microtask queues waits for the whole queue.
  void RESOLVED.then(() => nextTick(callback));
}

/** As `setImmediate` would. */
export function inNextTurn(callback: () => void): void {
  // The tick takes the callback out of the promise job, within which no other job could run.
  void scheduler.yield().then(() => nextTick(callback));
}

/** `instanceof` would miss a promise from another realm, as Node's own are under Jest. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}
