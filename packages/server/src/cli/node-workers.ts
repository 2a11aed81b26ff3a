// `--node --workers`: node:cluster shares each port, and each worker otherwise behaves as the app
// does in a process of its own.

import cluster, { type Worker } from "node:cluster";
import { constants } from "node:os";
import { PLATFORM } from "../platform.js";
import { PASSED_SIGNALS } from "./channel.js";
import { ECHO_MS } from "./control.js";

/** Set for our own workers, which an app's own node:cluster workers are not. */
const WORKER_VARIABLE = "HANDOFF_NODE_WORKER";

export const isNodeWorker: boolean = cluster.isWorker && WORKER_VARIABLE in process.env;

/** From a worker, this says that it listens for the signal. To a worker, it passes the signal on. */
interface SignalMessage {
  handoffSignal?: NodeJS.Signals;
}

/** A worker that dies is replaced, unless it never listened. */
export function superviseWorkers(count: number): void {
  /** Each worker has the stop signals that it listens for. */
  const workers = new Map<Worker, Set<NodeJS.Signals | undefined>>();
  let isStopping = false;
  let stoppedAt = Number.NEGATIVE_INFINITY;
  const pass = (signal: NodeJS.Signals): void => {
    for (const [worker, handled] of workers) {
      // The send fails only if the worker is exiting already.
      if (handled.has(signal) && worker.isConnected())
        worker.send({ handoffSignal: signal } satisfies SignalMessage, () => {});
      else PLATFORM.passSignal(worker.process, signal);
    }
  };
  const stop = (signal: NodeJS.Signals): void => {
    if (performance.now() - stoppedAt <= ECHO_MS) return;
    stoppedAt = performance.now();
    isStopping = true;
    pass(signal);
  };
  const fork = (): void => {
    const worker = cluster.fork({ [WORKER_VARIABLE]: "1" });
    const handled = new Set<NodeJS.Signals | undefined>();
    let hasListened = false;
    workers.set(worker, handled);
    worker.on("message", (message?: SignalMessage) => handled.add(message?.handoffSignal));
    worker.on("listening", () => {
      hasListened = true;
    });
    worker.on("exit", (code, signal) => {
      workers.delete(worker);
      if (code === 0 || (isStopping && isByStopSignal(code, signal))) return;
      const ending = `handoff: worker ${worker.process.pid} ended with ${signal ?? code}`;
      if (hasListened && !isStopping) {
        console.error(`${ending}; starting another`);
        return fork();
      }
      console.error(isStopping ? ending : `${ending}; it never listened, so all stop`);
      process.exitCode = 1;
      if (!isStopping) stop("SIGTERM");
    });
  };
  for (const signal of PLATFORM.stopSignals) process.on(signal, () => stop(signal));
  for (const signal of PASSED_SIGNALS) process.on(signal, () => pass(signal));
  for (let index = 0; index < count; index++) fork();
}

function isByStopSignal(code: number | null, signal: string | null): boolean {
  return PLATFORM.stopSignals.some((it) => it === signal || code === 128 + constants.signals[it]);
}

/** Call this in a worker, before the app loads. */
export function joinPrimary(): void {
  exitWhenDone();
  for (const signal of PLATFORM.stopSignals) hearOnce(signal);
  // Listening for messages refs the channel, unless it has been told otherwise.
  process.channel?.unref();
}

/**
 * The channel to the primary would keep a worker whose servers have all closed. So the channel
 * counts only while the worker waits for the primary to give it a port.
 */
function exitWhenDone(): void {
  type Answer = (...values: unknown[]) => void;
  const internals = cluster as unknown as {
    _getServer(server: object, options: object, answer: Answer): void;
  };
  const nodesOwn = internals._getServer;
  let waiting = 0;
  internals._getServer = (server, options, answer) => {
    if (waiting++ === 0) process.channel?.ref();
    nodesOwn(server, options, (...values) => {
      if (--waiting === 0) process.channel?.unref();
      answer(...values);
    });
  };
}

/**
 * Ctrl-C signals the primary and its workers alike. If the primary passed it on regardless, the
 * second signal would kill a worker whose `once` listener had begun a graceful stop. So a worker
 * that listens for the signal gets a message, and raises the signal unless it has had it already.
 */
function hearOnce(signal: NodeJS.Signals): void {
  let hasHeardDirectly = false;
  const note = (): void => {
    hasHeardDirectly = true;
    if (process.listenerCount(signal) === 0) PLATFORM.raise(signal);
  };
  // A listener from the start would keep the signal from ending a worker that is stuck.
  process.on("newListener", function onNewListener(name: unknown): void {
    if (name !== signal) return;
    process.off("newListener", onNewListener);
    // This goes ahead of the app's listener and is gone when that runs, as it may count listeners.
    process.nextTick(() => process.prependOnceListener(signal, note));
    if (process.connected) process.send?.({ handoffSignal: signal } satisfies SignalMessage);
  });
  process.on("message", (message) => {
    if ((message as SignalMessage | null)?.handoffSignal !== signal) return;
    // libuv runs the listeners of signals last in a turn, after this message.
    setImmediate(() => {
      if (!hasHeardDirectly && !process.emit(signal, signal)) PLATFORM.raise(signal);
      hasHeardDirectly = false;
    });
  });
}
