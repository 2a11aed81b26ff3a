// What Node does around each of its own calls from C++ into JS, for the calls that the face makes.

import { loadAddon } from "../addon.js";

/**
 * Under --pending-deprecation, Node wraps this function in one that warns. The wrapper's prototype
 * is the original.
 */
const given: () => void = Reflect.get(process, "_tickCallback");
const drain: () => void = given.name === "runNextTicks" ? given : Object.getPrototypeOf(given);

/** Runs the ticks and promise jobs that wait. */
export function runTicks(): void {
  try {
    drain();
  } catch (error) {
    reportUncaught(error);
  }
}

/**
 * Gives an app's error to `uncaughtException` now, or ends the process. This cannot be deferred,
 * since only that handling mends the stack of async scopes that a throwing tick leaves behind.
 */
export function reportUncaught(error: unknown): void {
  loadAddon().reportUncaught(error);
}
