// A preload that wastes a known share of the time that its server is busy. Racing such a server
// shows whether the benchmark can find a loss of that size.

import { performance } from "node:perf_hooks";

const WASTED_SHARE = 0.05;
const PERIOD_MS = 10;

let accountedMs = performance.eventLoopUtilization().active;
setInterval(() => {
  const workedMs = performance.eventLoopUtilization().active - accountedMs;
  const until = performance.now() + (workedMs * WASTED_SHARE) / (1 - WASTED_SHARE);
  while (performance.now() < until);
  accountedMs = performance.eventLoopUtilization().active;
}, PERIOD_MS).unref();
