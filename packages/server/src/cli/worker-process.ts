// A process of `--workers`, as its primary sees it, whichever kind of app it runs.

import cluster, { type Worker } from "node:cluster";
import { type Ending, type Member, type Occasion, SEAT_VARIABLE, TRIAL_MS } from "../crew.js";
import { PRIMARY_VARIABLE } from "./channel.js";

/**
 * Whether `--workers` started this process. The parent's pid is checked, because an app's own
 * node:cluster workers inherit the variable.
 */
export const isWorker: boolean =
  cluster.isWorker && process.env[PRIMARY_VARIABLE] === `${process.ppid}`;

/**
 * The primary's handle on one worker. Constructing it forks the process. `retire` asks the worker
 * to finish its requests and end, and `kill` sends it SIGKILL.
 */
export abstract class WorkerProcess implements Member {
  readonly worker: Worker;
  readonly name: string;
  readonly started: Promise<void>;
  readonly ended: Promise<Ending>;
  hasStarted = false;
  isRetiring = false;
  #onStarted!: () => void;
  #onRetiring: (() => void) | undefined;

  constructor(
    readonly seat: number,
    readonly occasion: Occasion,
    variables: Record<string, string | undefined> = {},
  ) {
    const worker = cluster.fork({
      ...variables,
      [SEAT_VARIABLE]: seat,
      [PRIMARY_VARIABLE]: process.pid,
    });
    const { pid } = worker.process;
    this.worker = worker;
    this.name = pid === undefined ? "a worker" : `worker ${pid}`;
    this.started = new Promise((resolve) => {
      this.#onStarted = resolve;
    });
    this.ended = new Promise((resolve) => {
      worker.on("exit", (code, signal) => resolve(this.endingOf(code, signal)));
      // With no pid, the system is out of processes or descriptors, and no exit will follow.
      worker.on("error", ({ message }) => pid ?? resolve({ how: `cannot be run: ${message}` }));
    });
  }

  retire(): Promise<void> {
    this.isRetiring = true;
    this.askToRetire();
    return new Promise((resolve) => {
      this.#onRetiring = resolve;
    });
  }

  kill(): void {
    this.worker.process.kill("SIGKILL");
  }

  noteStarted(): void {
    this.hasStarted = true;
    if (this.occasion === "deploy") setTimeout(this.#onStarted, TRIAL_MS).unref();
    else this.#onStarted();
  }

  noteRetiring(): void {
    this.#onRetiring?.();
  }

  protected abstract askToRetire(): void;

  protected endingOf(code: number | null, signal: string | null): Ending {
    return { how: `ended with ${signal ?? `code ${code}`}` };
  }
}
