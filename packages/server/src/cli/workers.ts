// `--workers`: the primary, which keeps processes going on one port and relays between them.

import cluster, { type Worker } from "node:cluster";
import { randomBytes } from "node:crypto";
import type { Duplex } from "node:stream";
import { loadAddon } from "../addon.js";
import { announce } from "./announce.js";
import {
  encode,
  FIRST_UDP_FD,
  FROM_PRIMARY_FD,
  type Listening,
  type PassedSignal,
  readFrames,
  TO_PRIMARY_FD,
  type ToPrimary,
  type ToWorker,
  WORKER_VARIABLE,
} from "./channel.js";
import { dieBy, exitAfter, exitOnFailure, exitSoon } from "./exit.js";
import { MergedOutput } from "./merged-output.js";
import { Hub } from "./relay/hub.js";
import { WorkersMetrics } from "./workers-metrics.js";

/** A worker that keeps dying is started no more often than this. */
const RESTART_INTERVAL_MS = 1000;
/** How long a forced stop gives a worker to write its log, before it is killed. */
const KILL_AFTER_MS = 1000;

type Join = Extract<ToPrimary, { type: "join" }>;

interface Child {
  readonly worker: Worker;
  readonly socket: Duplex;
  listening: boolean;
  /** A SIGHUP came while it was starting, perhaps after it had read its certificate. */
  mustReload: boolean;
}

export class Primary {
  readonly #children = new Set<Child>();
  readonly #hub = new Hub();
  readonly #output = new MergedOutput();
  /** With one secret, any worker can resume a TLS session that another began. */
  readonly #ticketSecret = randomBytes(32);
  readonly #handled: Set<PassedSignal>;
  #port: number | undefined;
  #metrics: WorkersMetrics | undefined;
  #announced = false;
  #stopping = false;
  #forced = false;

  /** `handled` has the signals that the flags give a meaning, whatever the app does. */
  constructor(handled: PassedSignal[]) {
    this.#handled = new Set(handled);
  }

  /** If a worker fails to start, it has said why, and this process ends with an error too. */
  async start(count: number): Promise<void> {
    // These stay open here. If a socket left the port with its worker, Linux would spread the
    // packets anew, and break the other workers' QUIC connections.
    const [first, ...others] = Array.from({ length: count }, loadAddon().createUdpSockets);
    try {
      const { port, url, handoff, io, log } = await this.#fork(first);
      this.#port = port;
      await Promise.all(others.map((udpSockets) => this.#fork(udpSockets)));
      announce(log, [{ url, handoff, io, workers: count, metrics: this.#metrics?.url }]);
      this.#announced = true;
      for (const child of this.#children) send(child, { type: "announced" });
    } catch (error) {
      if (error !== undefined) this.#output.warn(`cannot start a worker: ${error}`);
      if (!this.#stopping) process.exitCode = 1;
      this.stop();
    }
  }

  stop(): void {
    this.#stopping = true;
    this.#output.stop();
    // A signal also ends a worker that is still starting, and lets the app hear of the stop.
    for (const { worker } of this.#children) worker.process.kill("SIGTERM");
    this.#exitIfDone();
  }

  forceStop(): void {
    this.#forced = true;
    this.#exitIfDone();
    for (const child of this.#children) {
      send(child, { type: "forceStop" });
      setTimeout(() => child.worker.process.kill("SIGKILL"), KILL_AFTER_MS).unref();
    }
  }

  /** As without workers, a signal that nothing acts on ends the service. */
  pass(signal: PassedSignal): void {
    if (!this.#handled.has(signal)) {
      process.once("exit", () => dieBy(signal));
      this.stop();
      return;
    }
    for (const child of this.#children) {
      if (child.listening) send(child, { type: "signal", signal });
      else child.mustReload ||= signal === "SIGHUP";
    }
  }

  /** Resolves when the worker listens, and rejects if it ends before that. */
  async #fork(udpSockets: number[], isReplacement = false): Promise<Listening> {
    if (this.#stopping) return Promise.reject();
    const stdio = ["inherit", ...this.#output.stdio, "ipc", "pipe", "pipe", ...udpSockets];
    cluster.setupPrimary({ stdio });
    const worker = cluster.fork({ [WORKER_VARIABLE]: "1" });
    worker.on("error", (error) => this.#output.warn(`a worker failed: ${error.message}`));
    const { pid } = worker.process;
    const startedAt = performance.now();
    const replace = (): void => {
      const delay = Math.max(0, startedAt + RESTART_INTERVAL_MS - performance.now());
      setTimeout(() => this.#fork(udpSockets, true).catch(() => {}), delay);
    };
    // The system is out of processes or descriptors, and no exit will follow.
    if (pid === undefined) {
      if (isReplacement) replace();
      return Promise.reject();
    }
    const sockets = worker.process.stdio as unknown as Duplex[];
    const [incoming, socket] = [sockets[TO_PRIMARY_FD], sockets[FROM_PRIMARY_FD]];
    const child: Child = { worker, socket, listening: false, mustReload: false };
    this.#children.add(child);
    this.#output.add(worker.process);
    // A worker's death is dealt with at its exit.
    for (const end of [incoming, socket]) end.on("error", () => {});
    incoming.on("close", () => this.#hub.leave(socket));

    return new Promise((resolve, reject) => {
      readFrames<ToPrimary>(incoming, (message, _, frame) => {
        if (message.type === "join") this.#welcome(child, message, udpSockets);
        else if (message.type === "listening") resolve(this.#noteListening(child, message));
        else this.#hub.receive(socket, message, frame);
      });
      worker.on("exit", (code, signal) => {
        this.#children.delete(child);
        this.#metrics?.end(worker.id);
        reject();
        const ending = `worker ${pid} ended with ${signal ?? `code ${code}`}`;
        if (this.#stopping) {
          if (child.listening && code !== 0) {
            this.#output.warn(ending);
            process.exitCode = 1;
          }
          this.#exitIfDone();
        } else if (child.listening || isReplacement) {
          this.#output.warn(`${ending}; starting another`);
          replace();
        }
      });
    });
  }

  /** The worker is in the relay before it listens, so its first subscriber misses nothing. */
  #welcome(child: Child, join: Join, ownSockets: number[]): void {
    // A worker's exit can be seen before the last of its messages.
    if (!this.#children.has(child)) return;
    const metricsFile = this.#metricsFileFor(child, join);
    if (join.hasWebSockets) this.#hub.join(child.socket);
    const udpSockets = ownSockets.map((_, index) => FIRST_UDP_FD + index);
    send(child, { type: "welcome", port: this.#port, udpSockets, metricsFile }, this.#ticketSecret);
    if (this.#announced) send(child, { type: "announced" });
  }

  #metricsFileFor({ worker }: Child, { metrics, reusePort }: Join): string | undefined {
    if (metrics === undefined) return undefined;
    try {
      this.#metrics ??= new WorkersMetrics(metrics, reusePort);
      return this.#metrics.add(worker.id);
    } catch (error) {
      return exitOnFailure(new Error((error as Error).message));
    }
  }

  #noteListening(child: Child, listening: Listening): Listening {
    child.listening = true;
    for (const signal of listening.signals) this.#handled.add(signal);
    if (child.mustReload) send(child, { type: "signal", signal: "SIGHUP" });
    return listening;
  }

  #exitIfDone(): void {
    if (this.#children.size > 0) return;
    // A worker's exit can be seen before the last of its output.
    void this.#output.ended().then(() => (this.#forced ? exitSoon() : exitAfter(0)));
  }
}

function send({ socket }: Child, message: ToWorker, body?: Uint8Array): void {
  socket.write(encode(message, body));
}
