// One of a server's threads, as the main thread sees it.

import { dirname, join } from "node:path";
import { clearInterval, setInterval } from "node:timers";
import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
} from "node:worker_threads";
import { type Ending, type Member, type Occasion, SEAT_VARIABLE, TRIAL_MS } from "../crew.js";
import { HandoffError } from "../errors.js";
import { ownPath } from "../find-addon.js";
import { exitWithout, ProcessLink, processFacts } from "./main-process.js";
import {
  type Program,
  type ThreadData,
  type ToMain,
  type ToThread,
  type Welcome,
  Word,
} from "./messages.js";

/** A thread is stuck once more than this many checks in a row have found no new heartbeat. */
const LOOKS_PER_TIMEOUT = 5;

/** What a `Thread` is started with, and how it calls back to its pool. */
export interface ThreadPlan {
  program: Program;
  seat: number;
  /** The thread's number among the threads of all workers. */
  number: number;
  occasion: Occasion;
  stuckSeconds: number;
  /** Takes the messages that are about the server, and not about this thread alone. */
  receive(thread: Thread, message: ToMain): void;
  /** Takes the thread out of the core, which a stuck thread cannot do itself. */
  evict(peerIndex: number): void;
}

/**
 * The main thread's handle on one Worker that runs the app. Constructing it starts the Worker.
 * `retire` lets the Worker finish its requests, and `kill` evicts it from the core and terminates
 * it.
 */
export class Thread implements Member {
  readonly name: string;
  readonly occasion: Occasion;
  readonly started: Promise<void>;
  readonly ended: Promise<Ending>;
  readonly createdAt = performance.now();
  /** The thread's exit code, once its Worker has exited. */
  exitCode: number | undefined;
  readonly #plan: ThreadPlan;
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #welcomePort: MessagePort;
  readonly #words = new Int32Array(new SharedArrayBuffer(8));
  readonly #process = new ProcessLink((message) => this.post(message));
  #peerIndex: number | undefined;
  #watch: NodeJS.Timeout | undefined;
  #failure: Ending | undefined;
  #onStarted!: () => void;
  #onEnded!: (ending: Ending) => void;
  #onFinishing: (() => void) | undefined;

  constructor(plan: ThreadPlan) {
    const [messages, welcomes] = [new MessageChannel(), new MessageChannel()];
    this.#plan = plan;
    this.name = `thread ${plan.number}`;
    this.occasion = plan.occasion;
    this.started = new Promise((resolve) => {
      this.#onStarted = resolve;
    });
    this.ended = new Promise((resolve) => {
      this.#onEnded = resolve;
    });
    this.#port = messages.port1.on("message", (message) => this.#receive(message));
    this.#welcomePort = welcomes.port1;
    const handoff: ThreadData = {
      program: plan.program,
      seat: plan.seat,
      port: messages.port2,
      welcomePort: welcomes.port2,
      words: this.#words,
      heartbeatMs: Math.min((1000 * plan.stuckSeconds) / LOOKS_PER_TIMEOUT, 2 ** 31 - 1),
      trialMs: plan.occasion === "deploy" ? TRIAL_MS : 0,
      holdsUpStart: plan.occasion === "start",
      process: processFacts(),
    };
    this.#worker = new Worker(join(dirname(ownPath()), "cli/thread.js"), {
      name: "handoff-js",
      workerData: { handoff },
      transferList: [messages.port2, welcomes.port2],
      env: { ...process.env, [SEAT_VARIABLE]: `${plan.number}` },
      // Node would otherwise pipe both streams, and warn of a leak from the eleventh thread on.
      stdout: true,
      stderr: true,
    });
    this.#passEarlyOutput();
    this.#worker.on("error", (error) => {
      this.#failure ??= { how: "has crashed", error };
    });
    this.#worker.on("exit", (code) => {
      this.drain();
      this.exitCode = code;
      this.#end(this.#failure ?? { how: `ended with code ${code}` });
    });
    void this.started.then(
      () => plan.stuckSeconds > 0 && this.#watchHeartbeat(handoff.heartbeatMs),
    );
  }

  get hasStarted(): boolean {
    return this.#peerIndex !== undefined;
  }

  post(message: ToThread): void {
    this.#port.postMessage(message);
  }

  welcome(welcome: Welcome): void {
    this.#welcomePort.postMessage(welcome);
    Atomics.store(this.#words, Word.IS_WELCOMED, 1);
    Atomics.notify(this.#words, Word.IS_WELCOMED);
  }

  /** Ends a thread that cannot join the server, with `error` as the reason. */
  refuse(error: unknown): void {
    this.#failure ??= { how: "cannot start", error };
    this.kill();
  }

  retire(): Promise<void> {
    this.post({ type: "finish" });
    return new Promise((resolve) => {
      this.#onFinishing = resolve;
    });
  }

  /**
   * Ends the thread without waiting for it, since a thread that is inside native code ends only
   * when that code returns.
   */
  kill(): void {
    if (this.#peerIndex !== undefined) this.#plan.evict(this.#peerIndex);
    if (this.#plan.program.command) exitWithout(this.#worker.terminate());
    else void this.#worker.terminate();
    this.#worker.unref();
    this.drain();
    this.#end(this.#failure ?? { how: "was ended" });
  }

  /** Takes the messages that the thread has posted, without waiting for the event loop. */
  drain(): void {
    for (let next = receiveMessageOnPort(this.#port); next; next = receiveMessageOnPort(this.#port))
      this.#receive(next.message);
  }

  #receive(message: ToMain): void {
    switch (message.type) {
      case "write":
      case "send":
      case "listens":
        this.#process.receive(message);
        break;
      case "seated":
        this.#peerIndex = message.peerIndex;
        this.#onStarted();
        break;
      case "refused":
        this.refuse(new HandoffError(message.code, message.message));
        break;
      case "finishing":
        this.#onFinishing?.();
        break;
      default:
        this.#plan.receive(this, message);
    }
  }

  /** Forwards what a preload writes before the thread has taken over its streams. */
  #passEarlyOutput(): void {
    for (const stream of ["stdout", "stderr"] as const)
      this.#worker[stream].on("data", (chunk) => this.#receive({ type: "write", stream, chunk }));
  }

  /**
   * Kills the thread if its heartbeat stops. This counts checks and not time, so that a process
   * which was suspended finds no thread stuck.
   */
  #watchHeartbeat(intervalMs: number): void {
    let [last, misses] = [0, 0];
    this.#watch = setInterval(() => {
      const beat = Atomics.load(this.#words, Word.HEARTBEAT);
      [last, misses] = [beat, beat === last ? misses + 1 : 0];
      if (misses <= LOOKS_PER_TIMEOUT) return;
      this.#failure ??= { how: `was stuck for over ${this.#plan.stuckSeconds} s` };
      this.kill();
    }, intervalMs).unref();
  }

  #end(ending: Ending): void {
    clearInterval(this.#watch);
    this.#process.close();
    this.#port.close();
    this.#welcomePort.close();
    this.#onEnded(ending);
  }
}
