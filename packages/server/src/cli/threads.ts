// `--threads`: the main thread, which takes the signals and runs none of the app's code.

import type { HandoffServer } from "../server.js";
import type { SettledApp } from "../settings/app.js";
import { threadsListenFor } from "../threads/main-process.js";
import type { ThreadSettings } from "../threads/options.js";
import { ThreadPool } from "../threads/pool.js";
import { announce, listenerOf } from "./announce.js";
import { type Arguments, hasTlsFiles } from "./arguments.js";
import { PASSED_SIGNALS } from "./channel.js";
import { type Control, type Controlled, controlOf, handleStopSignals } from "./control.js";
import { dieBy } from "./exit.js";
import { findApp } from "./load-app.js";
import { reloadOn } from "./reload.js";
import { startServer } from "./start.js";
import { Worker } from "./worker.js";
import { isWorker } from "./worker-process.js";

export async function serveOnThreads(
  args: Arguments,
  path: string,
  threads: ThreadSettings,
): Promise<void> {
  findApp(path);
  const { flags, variables, fastGlobals, fastFetch, definesBun, traceFile } = args;
  const worker = isWorker ? new Worker() : undefined;
  let app!: SettledApp;
  const pool: ThreadPool = new ThreadPool({
    ...threads,
    isWorker,
    program: { path, flags, variables, command: { fastGlobals, fastFetch, definesBun } },
    joinWorkers: worker && ((settings) => worker.join(settings)),
    open(first, internals): HandoffServer {
      app = first;
      const name = worker && `${process.pid}`;
      return startServer(app.settings, { traceFile, name, internals, threads: pool });
    },
  });
  let control: Control | undefined;
  // A reload signal that comes during the start takes effect after the start.
  for (const signal of worker ? [] : PASSED_SIGNALS) {
    process.prependListener(signal, () => {
      const isOurs = signal === "SIGHUP" ? hasTlsFiles(args) : traceFile !== undefined;
      if (signal === "SIGHUP") control?.reloadCertificate();
      const isInUse = isOurs || threadsListenFor(signal);
      const reloads = reloadOn(signal, args.reloadSignal, isInUse, {
        noun: "threads",
        replaceAll: () => pool.replaceThreads(),
        warn: (text) => console.error(`handoff: ${text}`),
      });
      if (!isInUse && !reloads) dieBy(signal);
    });
  }
  const server = await pool.start();
  const controlled: Controlled = {
    stop: (force) => pool.stop(force ?? false),
    reloadTls: (tls) => server.reloadTls(tls),
  };
  const tlsFilesOf = new Map(app.tlsFiles && [[controlled, app.tlsFiles]]);
  // Each thread enforces the time limit of its own cleanup.
  control = controlOf([controlled], { cleanupSeconds: () => 0, tlsFilesOf });
  const { log } = app.settings;
  if (worker) return worker.takeOrders(control, server, log, threads.count);

  handleStopSignals(control);
  announce(log, [{ ...listenerOf(server), threads: threads.count }]);
}
