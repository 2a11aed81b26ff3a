// Traces each node:http server of the process, for `--node --trace` and for the preload.

import cluster from "node:cluster";
import { constants } from "node:os";
import { processSettings } from "../../node/binding.js";
import { PLATFORM } from "../../platform.js";
import { openTrace, startTraced } from "../trace-file.js";

let exitsInOrder = false;

export function traceEveryServer(file: string): void {
  const nameOf = (count: number): string | undefined =>
    [cluster.isWorker && process.pid, count > 1 && count].filter(Boolean).join(".") || undefined;
  // A bad path is refused now, and not at the first connection.
  const first = openTrace(file, nameOf(1));
  let count = 0;
  processSettings.trace = (options, start, address) => {
    exitInOrderOnSignals();
    const output = ++count === 1 ? first : openTrace(file, nameOf(count));
    return startTraced(options, output, (traced) => ({
      core: start({ ...options, ...traced }),
      address,
    }));
  };
}

/**
 * Makes a stop signal that the app does not handle call `process.exit`. The signal would otherwise
 * end the process before the log and the trace were written.
 */
export function exitInOrderOnSignals(): void {
  if (exitsInOrder) return;
  exitsInOrder = true;
  for (const signal of PLATFORM.stopSignals) {
    process.prependListener(signal, () => {
      if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
    });
  }
}
