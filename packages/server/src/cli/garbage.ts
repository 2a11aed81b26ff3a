// Tunes V8's garbage collector for a server. This changes the whole process, so only the command
// line does it.

import { performance } from "node:perf_hooks";
import { setInterval } from "node:timers";
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from "node:v8";
import { collectYoung } from "#pipe";
import { CHECK_SECONDS, IdleHeap } from "./idle-heap.js";

/** Node 20's V8 cannot be told to leave an idle heap alone once it has started. */
const CAN_STOP_REDUCER = Number.parseInt(process.versions.v8, 10) >= 12;
/** V8's default for the collections of one reduction. */
const REDUCER_COLLECTIONS = 2;

let isTuned = false;

export function tuneCollector(): void {
  if (isTuned) return;
  isTuned = true;
  // If an early collection finds many requests in flight, V8 concludes that objects like theirs
  // live long, and allocates them in the old generation from then on. Each then keeps its whole
  // request alive.
  setFlagsFromString("--no-allocation-site-pretenuring");
  if (CAN_STOP_REDUCER) watchIdleHeap();
}

function watchIdleHeap(): void {
  const heap = new IdleHeap({
    oldBytes,
    collectYoung,
    allowReducer: (isAllowed) =>
      setFlagsFromString(`--memory-reducer-gc-count=${isAllowed ? REDUCER_COLLECTIONS : 0}`),
  });
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const now = performance.eventLoopUtilization();
    heap.check(performance.eventLoopUtilization(now, before).utilization);
    before = now;
  }, CHECK_SECONDS * 1000).unref();
}

function oldBytes(): number {
  return getHeapSpaceStatistics()
    .filter(({ space_name }) => !space_name.startsWith("new_"))
    .reduce((sum, { space_size }) => sum + space_size, getHeapStatistics().external_memory);
}
