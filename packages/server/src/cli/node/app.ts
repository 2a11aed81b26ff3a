// `--node`: runs a node:http app as `node app.js` would, with its servers on the core.

import cluster from "node:cluster";
import { runMain } from "node:module";
import { constants } from "node:os";
import { resolve } from "node:path";
import { loadAddon } from "../../addon.js";
import { installFetch } from "../../client/fetch.js";
import { DEFAULT_MODE, MODES } from "../../modes.js";
import { processSettings } from "../../node/binding.js";
import { PLATFORM } from "../../platform.js";
import { oneOf } from "../../settings/checks.js";
import type { Arguments } from "../arguments.js";
import { tuneCollector } from "../garbage.js";
import { openTrace, startTraced } from "../trace-file.js";
import { isWorker } from "../worker-process.js";
import { NodePrimary } from "./primary.js";
import { joinPrimary } from "./worker.js";

export async function runNodeApp(args: Arguments, path: string): Promise<void> {
  const { workers, traceFile, flags, variables } = args;
  const handoff = flags.handoff ?? variables.handoff ?? DEFAULT_MODE;
  process.env.HANDOFF = oneOf("handoff", handoff, Object.keys(MODES));
  if (isWorker) joinPrimary();
  else if (workers !== undefined) return new NodePrimary(workers, args).start();

  processSettings.handoff = flags.handoff;
  processSettings.log = flags.log || undefined;
  processSettings.onCore = (core) => {
    core.pipe.collectsEarly = true;
  };
  if (traceFile !== undefined) traceEveryServer(traceFile);
  if (traceFile !== undefined || flags.log) PLATFORM.stopSignals.forEach(exitInOrderOn);
  loadAddon().keepFreedMemory();
  tuneCollector();
  if (args.fastFetch) installFetch();
  await import("../../register.js");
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
