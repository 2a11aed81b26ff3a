// Ways to run later that still work when an app's tests fake the timers.

import { scheduler } from "node:timers/promises";

/**
 * `nextTick` comes from the global, since importing node:process opens stdin, and makes it
 * non-blocking for the whole app.
 */
export const { nextTick } = process;

const RESOLVED = Promise.resolve();

/** The number of callbacks of `afterMicrotasks` that have yet to run. */
let waiting = 0;

/** Runs `callback` after every promise job, including those that they queue, but before any I/O. */
export function afterMicrotasks(callback: () => void): void {
  waiting++;
  // A tick that a microtask queues waits for the whole queue.
  void RESOLVED.then(() => nextTick(runWaiting, callback));
}

function runWaiting(callback: () => void): void {
  waiting--;
  callback();
}

/**
 * Runs `callback` as `afterMicrotasks` would, but after all the callbacks of that function, even
 * those that are given later.
 */
export function lastAfterMicrotasks(callback: () => void): void {
  void RESOLVED.then(() => nextTick(runIfLast, callback));
}

function runIfLast(callback: () => void): void {
  if (waiting === 0) callback();
  else lastAfterMicrotasks(callback);
}

/** Runs `callback` in the next turn of the event loop, as `setImmediate` would. */
export function inNextTurn(callback: () => void): void {
  // The tick takes the callback out of the promise job, within which no other job could run.
  void scheduler.yield().then(() => nextTick(callback));
}

/**
 * Returns whether `value` has a `then` method. `instanceof` would miss a promise from another
 * realm, as Node's own are under Jest.
 */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}
