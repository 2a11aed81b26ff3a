// `--node`: runs a node:http app as `node app.js` would, with its servers on the core.

import cluster, { type Worker } from "node:cluster";
import { runMain } from "node:module";
import { constants } from "node:os";
import { resolve } from "node:path";
import { loadAddon } from "../addon.js";
import { DEFAULT_MODE, MODES } from "../modes.js";
import { processSettings } from "../node/binding.js";
import { PLATFORM } from "../platform.js";
import { oneOf } from "../settings/checks.js";
import type { Arguments } from "./arguments.js";
import { keepRequestsYoung, noteAllocation } from "./garbage.js";
import { openTrace, startTraced } from "./trace-file.js";

/** Set for our own workers, which an app's own node:cluster workers are not. */
const WORKER_VARIABLE = "HANDOFF_NODE_WORKER";

export async function runNodeApp(args: Arguments, path: string): Promise<void> {
  const { workers, traceFile, overrides } = args;
  process.env.HANDOFF = oneOf("handoff", overrides.handoff ?? DEFAULT_MODE, Object.keys(MODES));
  if (workers !== undefined && !process.env[WORKER_VARIABLE]) return superviseWorkers(workers);

  processSettings.log = overrides.log || undefined;
  processSettings.onCore = (core) => {
    core.pipe.onAllocation = noteAllocation;
  };
  if (traceFile !== undefined) traceEveryServer(traceFile);
  if (traceFile !== undefined || overrides.log) PLATFORM.stopSignals.forEach(exitInOrderOn);
  loadAddon().keepFreedMemory();
  keepRequestsYoung();
  await import("../register.js");
  process.argv.splice(1, Number.POSITIVE_INFINITY, resolve(path));
  // An app's own workers run it through this command too.
  if (cluster.isPrimary) cluster.setupPrimary({ exec: ENTRY, args: FLAGS });
  runMain();
}

const [, ENTRY, ...FLAGS] = process.argv;

function traceEveryServer(file: string): void {
  const nameOf = (count: number): string | undefined =>
    [cluster.isWorker && process.pid, count > 1 && count].filter(Boolean).join(".") || undefined;
  // A bad path is refused now, and not at the first connection.
  const first = openTrace(file, nameOf(1));
  let count = 0;
  processSettings.trace = (options, start) => {
    const output = ++count === 1 ? first : openTrace(file, nameOf(count));
    return startTraced(options, output, (traced) => start({ ...options, ...traced }));
  };
}

/** A signal that the app leaves alone would end the process before the log and the trace are out. */
function exitInOrderOn(signal: NodeJS.Signals): void {
  process.prependListener(signal, () => {
    if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
  });
}

/** node:cluster shares each port. A worker that dies is replaced, unless it never listened. */
function superviseWorkers(count: number): void {
  let isStopping = false;
  const all = (): Worker[] => Object.values(cluster.workers ?? {}) as Worker[];
  const stop = (signal: NodeJS.Signals): void => {
    isStopping = true;
    for (const worker of all()) PLATFORM.passSignal(worker.process, signal);
  };
  const fork = (): void => {
    const worker = cluster.fork({ [WORKER_VARIABLE]: "1" });
    let hasListened = false;
    worker.on("listening", () => {
      hasListened = true;
    });
    worker.on("exit", (code, signal) => {
      if (isStopping || code === 0) return;
      const fate = hasListened ? "starting another" : "it never listened, so all stop";
      console.error(`handoff: worker ${worker.process.pid} ended with ${signal ?? code}; ${fate}`);
      if (hasListened) return fork();
      process.exitCode = 1;
      stop("SIGTERM");
    });
  };
  for (const signal of PLATFORM.stopSignals) process.on(signal, stop);
  for (const signal of ["SIGHUP", "SIGUSR2"] as const) {
    process.on(signal, () => {
      for (const worker of all()) PLATFORM.passSignal(worker.process, signal);
    });
  }
  for (let index = 0; index < count; index++) fork();
}
