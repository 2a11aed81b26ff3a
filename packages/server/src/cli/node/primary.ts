// `--node --workers`: the primary. Each worker otherwise behaves as the app does in a process of
// its own.

import { constants } from "node:os";
import { Crew, type Ending, FailedStart, type Occasion } from "../../crew.js";
import { PLATFORM } from "../../platform.js";
import { settleMetrics } from "../../settings/production.js";
import { announceMetrics } from "../announce.js";
import type { Arguments } from "../arguments.js";
import { PASSED_SIGNALS, type PassedSignal } from "../channel.js";
import { DEFAULT_CLEANUP_SECONDS, ECHO_MS } from "../control.js";
import { reloadOn } from "../reload.js";
import { WorkerProcess } from "../worker-process.js";
import { WorkersMetrics } from "../workers-metrics.js";
import { Distributor, Taker } from "./distributor.js";
import { type FromWorker, receive, send } from "./messages.js";

/**
 * A worker that has run this long without listening on all the ports of its seat is taken not to
 * need them, and a reload goes on past it.
 */
const MAX_START_MS = 30_000;

/** The environment variable that tells a worker which file to keep its metrics in. */
export const METRICS_FILE_VARIABLE = "HANDOFF_METRICS_FILE";

class Child extends WorkerProcess {
  readonly taker = new Taker(this.worker.process, this.seat);
  /** The signals that the worker's app listens for. */
  readonly handled = new Set<NodeJS.Signals>();

  signal(signal: NodeJS.Signals): void {
    const { process } = this.worker;
    if (this.handled.has(signal) && process.connected) send(process, { type: "signal", signal });
    else PLATFORM.passSignal(process, signal);
  }

  protected askToRetire(): void {
    this.taker.isSeated = false;
    send(this.worker.process, { type: "retire" });
  }

  /** As under `node`, an app that exits with 0 has finished, and so is not replaced. */
  protected override endingOf(code: number | null, signal: string | null): Ending {
    return { how: `ended with ${signal ?? code}`, isWanted: code === 0 };
  }
}

/**
 * The primary process of a node:http app. It owns the listening ports, keeps the workers running,
 * and passes signals to them. It runs none of the app's code.
 */
export class NodePrimary {
  readonly #crew: Crew<Child>;
  readonly #ports = new Map<string, Distributor>();
  readonly #stickySeats: number | undefined;
  readonly #reloadSignal: PassedSignal | undefined;
  readonly #metrics: WorkersMetrics | undefined;
  #launches = 0;
  #stoppedAt: number | undefined;

  constructor(count: number, { sticky, reloadSignal, flags }: Arguments) {
    const place = settleMetrics(flags.metrics);
    this.#metrics = place && new WorkersMetrics(place, false);
    if (this.#metrics) announceMetrics(this.#metrics.url, flags.log === "json");
    this.#crew = new Crew({
      size: count,
      launch: (seat, occasion) => this.#launch(seat, occasion),
      warn,
    });
    this.#stickySeats = sticky && count;
    this.#reloadSignal = reloadSignal;
  }

  /**
   * Starts the workers. A worker that dies is replaced, unless it is one of the first and never
   * listened.
   */
  start(): void {
    for (const signal of PLATFORM.stopSignals) process.on(signal, () => this.#stop(signal));
    for (const signal of PASSED_SIGNALS) process.on(signal, () => this.#pass(signal));
    // A worker may never listen, as when its seat is for a scheduled job, so this awaits nothing.
    this.#crew.start({ together: true }).catch((error) => {
      if (!(error instanceof FailedStart)) throw error;
      warn(`${error.message}; it never listened, so all stop`);
      process.exitCode = 1;
      this.#stop("SIGTERM");
    });
  }

  #stop(signal: NodeJS.Signals): void {
    if (this.#stoppedAt !== undefined && performance.now() - this.#stoppedAt <= ECHO_MS) return;
    this.#stoppedAt = performance.now();
    void this.#crew.dismiss();
    for (const child of this.#crew.members) child.signal(signal);
  }

  #pass(signal: PassedSignal): void {
    const children = [...this.#crew.members];
    const isHandled = children.some(({ handled }) => handled.has(signal));
    const replaceAll = (): Promise<boolean> => this.#crew.replaceAll();
    const target = { noun: "workers", replaceAll, warn } as const;
    const reloads = reloadOn(signal, this.#reloadSignal, isHandled, target);
    if (!reloads && !isHandled) this.#stop(signal);
    for (const child of children) if (child.handled.has(signal)) child.signal(signal);
  }

  #launch(seat: number, occasion: Occasion): Child {
    const id = ++this.#launches;
    const child = new Child(seat, occasion, { [METRICS_FILE_VARIABLE]: this.#metrics?.add(id) });
    void child.ended.then(() => this.#metrics?.end(id));
    const { worker, taker } = child;
    receive<FromWorker>(worker.process, (message) => {
      taker.noteHeard();
      this.#receive(child, message);
      for (const port of this.#ports.values()) port.distribute();
    });
    // node:cluster itself shares UDP ports, and reports them by this event.
    worker.on("listening", () => this.#noteListening(child));
    setTimeout(() => child.noteStarted(), MAX_START_MS).unref();
    void child.ended.then((ending) => this.#noteEnd(child, ending));
    return child;
  }

  #receive(child: Child, message: FromWorker): void {
    switch (message.type) {
      case "listen":
        void this.#listen(child, message);
        break;
      case "close":
        this.#leave(child, message.key, true);
        break;
      case "connection": {
        const sent = child.taker.unconfirmed.get(message.id);
        child.taker.unconfirmed.delete(message.id);
        if (message.isTaken) sent?.handle.close();
        else sent?.port.add(sent.handle);
        break;
      }
      case "handles":
        child.handled.add(message.signal);
        break;
      case "retiring":
        child.noteRetiring();
        break;
      case "drained":
        child.signal("SIGTERM");
        setTimeout(() => child.kill(), 1000 * DEFAULT_CLEANUP_SECONDS).unref();
        break;
    }
  }

  async #listen(child: Child, { key, options }: FromWorker & { type: "listen" }): Promise<void> {
    const port = this.#ports.get(key) ?? new Distributor(key, options, this.#stickySeats);
    this.#ports.set(key, port);
    const outcome = await port.listening;
    send(child.worker.process, { type: "listening", key, ...outcome });
    if (outcome.errno !== 0) this.#ports.delete(key);
    else if (this.#crew.members.has(child)) {
      port.takers.add(child.taker);
      this.#noteListening(child);
      port.distribute();
    }
  }

  #noteListening(child: Child): void {
    child.taker.isSeated = !child.isRetiring;
    child.hasStarted = true;
    // An app may open its ports one by one, and each must have a worker when the old one retires.
    const lacksPort = [...this.#ports.values()].some(
      ({ takers }) =>
        !takers.has(child.taker) && [...takers].some((it) => it.seat === child.seat && it.isSeated),
    );
    if (!lacksPort) child.noteStarted();
  }

  /**
   * Takes a worker off a port. A port that a crash has left with no worker stays open, and its
   * clients wait for the replacement.
   */
  #leave(child: Child, key: string, isForGood: boolean): void {
    const port = this.#ports.get(key);
    if (!port?.takers.delete(child.taker) || port.takers.size > 0 || !isForGood) return;
    port.close();
    this.#ports.delete(key);
  }

  #noteEnd(child: Child, { how, isWanted = false }: Ending): void {
    const isLeaving = this.#stoppedAt !== undefined || child.isRetiring;
    for (const key of this.#ports.keys()) this.#leave(child, key, isLeaving || isWanted);
    for (const { port, handle } of child.taker.unconfirmed.values()) port.add(handle);
    const { exitCode, signalCode } = child.worker.process;
    if (!isLeaving || isWanted || isByStopSignal(exitCode, signalCode)) return;
    warn(`${child.name} ${how}`);
    if (this.#stoppedAt !== undefined) process.exitCode = 1;
  }
}

function warn(message: string): void {
  console.error(`handoff: ${message}`);
}

function isByStopSignal(code: number | null, signal: string | null): boolean {
  return PLATFORM.stopSignals.some((it) => it === signal || code === 128 + constants.signals[it]);
}
