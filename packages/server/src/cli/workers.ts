// `--workers`: the primary, which keeps processes going on one port and relays between them.

import cluster from "node:cluster";
import { randomBytes } from "node:crypto";
import type { Duplex } from "node:stream";
import { Crew, FailedStart, type Occasion } from "../crew.js";
import type { HandoffError } from "../errors.js";
import { announce } from "./announce.js";
import type { Arguments } from "./arguments.js";
import {
  encode,
  FROM_PRIMARY_FD,
  type PassedSignal,
  type PortSockets,
  readFrames,
  TO_PRIMARY_FD,
  type ToPrimary,
  type ToWorker,
  type WorkerListening,
} from "./channel.js";
import { dieBy, exitAfter, exitSoon } from "./exit.js";
import { MergedOutput } from "./merged-output.js";
import { Hub } from "./relay/hub.js";
import { reloadOn } from "./reload.js";
import { WorkerPort } from "./worker-port.js";
import { WorkerProcess } from "./worker-process.js";
import { WorkersMetrics } from "./workers-metrics.js";

/** How long a forced stop gives a worker to write its log, before it is killed. */
const KILL_AFTER_MS = 1000;

type Join = Extract<ToPrimary, { type: "join" }>;

class Child extends WorkerProcess {
  /**
   * Whether a SIGHUP came while the worker was starting, perhaps after it had read its certificate.
   */
  mustReadCertificate = false;

  constructor(
    seat: number,
    occasion: Occasion,
    readonly sockets: PortSockets,
  ) {
    super(seat, occasion);
  }

  /**
   * The socket from the worker. Neither it nor `toWorker` exists if the process could not be run.
   */
  get fromWorker(): Duplex | undefined {
    return this.worker.process.stdio?.[TO_PRIMARY_FD as number] as Duplex | undefined;
  }

  get toWorker(): Duplex {
    return this.worker.process.stdio?.[FROM_PRIMARY_FD as number] as Duplex;
  }

  send(message: ToWorker, body?: Uint8Array): void {
    this.toWorker?.write(encode(message, body));
  }

  protected askToRetire(): void {
    this.send({ type: "retire" });
  }
}

/**
 * The primary process of a fetch app. It owns the port, keeps the workers running, and merges their
 * publishes, output and metrics. It runs none of the app's code, and after a stop it exits once the
 * workers have.
 */
export class Primary {
  readonly #hub = new Hub();
  readonly #output = new MergedOutput();
  /** With one secret, any worker can resume a TLS session that another began. */
  readonly #ticketSecret = randomBytes(32);
  readonly #count: number;
  readonly #crew: Crew<Child>;
  readonly #port: WorkerPort;
  readonly #handled: Set<PassedSignal>;
  readonly #reloadSignal: PassedSignal | undefined;
  #metrics: WorkersMetrics | undefined;
  #listening: WorkerListening | undefined;
  #announced = false;
  #stopping = false;
  #forced = false;

  /** `handled` has the signals that the flags give a meaning, whatever the app does. */
  constructor(count: number, { sticky, reloadSignal }: Arguments, handled: PassedSignal[]) {
    this.#count = count;
    this.#handled = new Set(handled);
    this.#reloadSignal = reloadSignal;
    this.#port = new WorkerPort(count, sticky !== undefined);
    const launch = (seat: number, occasion: Occasion): Child => this.#launch(seat, occasion);
    this.#crew = new Crew({ size: count, launch, warn: (text) => this.#output.warn(text) });
  }

  /**
   * Starts the workers. If one fails to start, it has said why, and this process exits with an
   * error too.
   */
  async start(): Promise<void> {
    try {
      await this.#crew.start();
    } catch (error) {
      if (!(error instanceof FailedStart)) throw error;
      if (!error.ending.how.startsWith("ended with code")) this.#output.warn(error.message);
      process.exitCode = 1;
      this.stop();
    }
    if (this.#stopping || this.#listening === undefined) return;
    const { log, url, handoff, io, threads } = this.#listening;
    announce(log, [
      { url, handoff, io, workers: this.#count, threads, metrics: this.#metrics?.url },
    ]);
    this.#announced = true;
    for (const child of this.#crew.members) child.send({ type: "announced" });
  }

  stop(): void {
    this.#stopping = true;
    this.#port.closeTcp();
    this.#output.stop();
    // A signal also ends a worker that is still starting, and lets the app hear of the stop.
    for (const { worker, isRetiring } of this.#crew.members)
      if (!isRetiring) worker.process.kill("SIGTERM");
    void this.#exitWhenDone();
  }

  forceStop(): void {
    this.#forced = true;
    void this.#exitWhenDone();
    for (const child of this.#crew.members) {
      child.send({ type: "forceStop" });
      setTimeout(() => child.kill(), KILL_AFTER_MS).unref();
    }
  }

  /**
   * Reloads on a signal, or passes it to the workers. As without workers, a signal that nothing
   * acts on ends the service.
   */
  pass(signal: PassedSignal): void {
    const isHandled = this.#handled.has(signal);
    const reloads = reloadOn(signal, this.#reloadSignal, isHandled, {
      noun: "workers",
      replaceAll: () => this.#crew.replaceAll(),
      warn: (text) => this.#output.warn(text),
    });
    if (!isHandled && !reloads) {
      process.once("exit", () => dieBy(signal));
      this.stop();
    }
    for (const child of isHandled ? this.#crew.members : []) {
      if (child.hasStarted) child.send({ type: "signal", signal });
      else child.mustReadCertificate ||= signal === "SIGHUP";
    }
  }

  #launch(seat: number, occasion: Occasion): Child {
    const { descriptors, inherited } = this.#port.socketsOf(seat);
    const stdio = ["inherit", ...this.#output.stdio, "ipc", "pipe", "pipe", ...descriptors];
    cluster.setupPrimary({ stdio });
    const child = new Child(seat, occasion, inherited);
    const { worker, fromWorker, toWorker } = child;
    if (worker.process.pid === undefined || fromWorker === undefined) return child;
    this.#output.add(worker.process);
    // A worker's death is dealt with at its exit.
    for (const end of [fromWorker, toWorker]) end.on("error", () => {});
    fromWorker.on("close", () => this.#hub.leave(toWorker));
    readFrames<ToPrimary>(fromWorker, (message, _, frame) => {
      if (message.type === "join") this.#admit(child, message);
      else if (message.type === "listening") this.#noteListening(child, message);
      else if (message.type === "retiring") child.noteRetiring();
      else this.#hub.receive(toWorker, message, frame);
    });
    void child.ended.then(({ how }) => {
      this.#metrics?.end(worker.id);
      const hasFailed = child.hasStarted && worker.process.exitCode !== 0;
      if (hasFailed && (this.#stopping || child.isRetiring))
        this.#output.warn(`${child.name} ${how}`);
      if (hasFailed && this.#stopping) process.exitCode = 1;
    });
    return child;
  }

  #admit(child: Child, join: Join): void {
    // A worker's exit can be seen before the last of its messages.
    if (!this.#crew.members.has(child)) return;
    // The worker has outlived the stop signal while its app loaded, and has no request to finish.
    if (this.#stopping) return void child.kill();
    try {
      this.#welcome(child, join);
    } catch (error) {
      const { code, message } = error as HandoffError;
      child.send({ type: "refusal", code, message });
    }
  }

  /**
   * Answers a worker's `join`. The worker enters the relay before it listens, so its first
   * subscriber misses nothing.
   */
  #welcome(child: Child, { place, hasWebSockets }: Join): void {
    const bound = this.#port.bind(place, child.occasion === "deploy");
    if (place.metrics) this.#metrics ??= new WorkersMetrics(place.metrics, place.reusePort);
    const metricsFile = place.metrics && this.#metrics?.add(child.worker.id);
    if (hasWebSockets) this.#hub.join(child.toWorker);
    // Two readers of one UDP socket would each get some packets of the other's connections.
    const readers = [...this.#crew.members].filter((it) => it.seat === child.seat && it.hasStarted);
    const [sockets, isUdpFree] = [child.sockets, readers.length === 0];
    child.send({ type: "welcome", bound, sockets, isUdpFree, metricsFile }, this.#ticketSecret);
    if (!isUdpFree)
      void Promise.all(readers.map((it) => it.ended)).then(() => child.send({ type: "takeUdp" }));
    if (this.#announced) child.send({ type: "announced" });
  }

  #noteListening(child: Child, listening: WorkerListening): void {
    this.#listening = listening;
    for (const signal of listening.signals) this.#handled.add(signal);
    if (child.mustReadCertificate) child.send({ type: "signal", signal: "SIGHUP" });
    // The worker was not yet taking orders at the first signal, so only its app can have heard
    // that.
    if (this.#stopping) child.worker.process.kill("SIGTERM");
    child.noteStarted();
  }

  async #exitWhenDone(): Promise<void> {
    await this.#crew.dismiss();
    // A worker's exit can be seen before the last of its output.
    await this.#output.ended();
    if (this.#forced) exitSoon();
    await exitAfter(0);
  }
}
