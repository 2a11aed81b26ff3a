// A server whose requests are answered by several threads. The thread that makes it owns the core,
// the log and the metrics, and runs none of the app's code.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Crew, FailedStart, HEALTHY_MS, SEAT_VARIABLE } from "../crew.js";
import { HandoffError, invalidOption } from "../errors.js";
import { useCertificate } from "../listen.js";
import { setReadings } from "../metrics.js";
import { coreOf, type HandoffServer, type Internals } from "../server.js";
import type { SettledApp } from "../settings/app.js";
import type { Settings } from "../settings/index.js";
import type { ThreadRecording } from "../trace/thread-recorder.js";
import { welcomeTo } from "./join.js";
import type { Program, ToMain, ToThread, Welcome } from "./messages.js";
import type { ThreadSettings } from "./options.js";
import { changedOptions } from "./shared-settings.js";
import { Thread } from "./thread.js";
import { TopicBridge } from "./topic-bridge.js";

/**
 * How long a thread gets to answer an exit or the end of a trace, before it is taken to be stuck.
 */
const NOTICE_MS = 1000;

/** What a pool's threads run, and how the pool opens their server once the first app has loaded. */
export interface PoolOptions extends ThreadSettings {
  program: Program;
  /**
   * In a process of `--workers`: joins the other workers, and returns what the server shares with
   * them.
   */
  joinWorkers?(settings: Settings): Promise<Internals>;
  /** Makes the server that the threads join. */
  open(app: SettledApp, internals: Internals): HandoffServer;
  /** Whether this process's threads follow those of other workers in their numbering. */
  isWorker?: boolean;
}

interface Opened {
  server: HandoffServer;
  settings: Settings;
  welcome: Welcome;
  bridge: TopicBridge | undefined;
}

/**
 * The threads of one server, as the thread that owns the core manages them. The server opens with
 * the settings of the first thread to load the app. `stop` ends both the server and the threads.
 */
export class ThreadPool {
  readonly #options: PoolOptions;
  readonly #crew: Crew<Thread>;
  #opening: Promise<Opened> | undefined;
  #opened: Opened | undefined;
  #recordings: ThreadRecording[] = [];
  readonly #awaitedRecordings = new Map<Thread, () => void>();
  #isStopping = false;
  #isFinishing = false;
  #isExiting = false;

  constructor(options: PoolOptions) {
    const { program, count, stuckSeconds } = options;
    const before = options.isWorker ? count * (Number(process.env[SEAT_VARIABLE]) - 1) : 0;
    this.#options = options;
    this.#crew = new Crew({
      size: count,
      launch: (seat, occasion) =>
        new Thread({
          ...{ program, seat, number: before + seat, occasion, stuckSeconds },
          receive: (thread, message) => this.#receive(thread, message),
          evict: (peerIndex) => this.#opened && coreOf(this.#opened.server).native.evict(peerIndex),
        }),
      warn,
    });
  }

  /**
   * Resolves when every thread takes requests. Rejects with the error of the first thread that
   * fails.
   */
  async start(): Promise<HandoffServer> {
    try {
      await this.#crew.start();
      if (this.#opened === undefined || this.#isStopping)
        throw new HandoffError("ERR_HANDOFF_FAILED", "the server was stopped as it started");
      coreOf(this.#opened.server).native.start();
      return this.#opened.server;
    } catch (error) {
      if (!this.#isExiting) await this.stop(true);
      else await new Promise(() => {});
      throw causeOf(error);
    }
  }

  /**
   * Replaces the threads one at a time. Resolves to false if a later call or a stop has cut that
   * short, and rejects with a `FailedStart` if a new thread fails.
   */
  replaceThreads(): Promise<boolean> {
    return this.#crew.replaceAll();
  }

  /** Resolves when the server has stopped, and its threads have ended. */
  async stop(closeConnections: boolean): Promise<void> {
    const stopped = this.#stopServer(closeConnections);
    // Waiting for a promise job lets the main thread's other listeners forward a stop signal to the
    // app first.
    await undefined;
    if (!this.#isFinishing) this.#tellAll({ type: "finish" });
    this.#isFinishing = true;
    await stopped;
    const ended = this.#crew.dismiss();
    if (closeConnections) await this.#endWithin(ended);
    else await ended;
  }

  /** Has each thread send what it has recorded for the trace, and start afresh. */
  async askForRecordings(): Promise<void> {
    const answers = [...this.#crew.members].map(
      (thread) => new Promise<void>((resolve) => this.#awaitedRecordings.set(thread, resolve)),
    );
    this.#tellAll({ type: "record" });
    await Promise.race([Promise.all(answers), sleep(NOTICE_MS, undefined, { ref: false })]);
    this.#awaitedRecordings.clear();
  }

  takeRecordings(): ThreadRecording[] {
    for (const thread of this.#crew.members) thread.drain();
    return this.#recordings.splice(0);
  }

  #receive(thread: Thread, message: ToMain): void {
    switch (message.type) {
      case "join":
        this.#admit(thread, message).catch((error) => thread.refuse(error));
        break;
      case "stop":
        if (!this.#speaksForApp(thread)) break;
        this.#stopServer(message.closeConnections).catch(() => {});
        this.#tellAll({ type: "release" });
        break;
      case "exit":
        if (
          this.#speaksForApp(thread) &&
          !this.#isFinishing &&
          !isFailedDeploy(thread, message.code)
        )
          void this.#exit(message.code);
        break;
      case "readings":
        if (this.#opened && this.#crew.isSeated(thread))
          setReadings(coreOf(this.#opened.server).native.metricsSource(), message.readings);
        break;
      case "recording":
        this.#recordings.push(message.recording);
        this.#awaitedRecordings.get(thread)?.();
        break;
      case "publish":
      case "subscribers":
        this.#opened?.bridge?.receive(thread, message);
        break;
    }
  }

  /**
   * Returns whether a thread may end the service. Neither a thread that has been replaced nor new
   * code that has yet to start may do so.
   */
  #speaksForApp(thread: Thread): boolean {
    return this.#crew.isSeated(thread) || (thread.occasion === "start" && !thread.hasStarted);
  }

  async #admit(thread: Thread, app: SettledApp): Promise<void> {
    this.#opening ??= this.#open(app);
    const { server, settings, welcome } = await this.#opening;
    const changed = changedOptions(settings, app.settings);
    if (changed.length > 0) {
      const problem = `${changed.join(", ")} can change only at a restart`;
      if (thread.occasion === "deploy") throw invalidOption(problem);
      warn(`${thread.name} keeps the server's options, as ${problem}`);
    }
    const { tls } = app.settings;
    if (thread.occasion === "deploy" && tls)
      useCertificate(coreOf(server), tls, welcome.ticketSecret);
    thread.welcome(welcome);
  }

  async #open(app: SettledApp): Promise<Opened> {
    const { count, sticky, joinWorkers, open } = this.#options;
    if (sticky === "address" && app.settings.unix !== undefined)
      throw invalidOption("a Unix socket's clients have no address to stick by; use the cookie");
    const { relay, ...joined } = (await joinWorkers?.(app.settings)) ?? {};
    const [threads, ticketSecret] = [{ count, sticky }, joined.ticketSecret ?? randomBytes(32)];
    const server = open(app, { ...joined, threads, ticketSecret, onReady: () => {} });
    const welcome = welcomeTo(server, { threads, ticketSecret, isRelayed: relay !== undefined });
    const bridge = relay && new TopicBridge(server, relay, this.#crew.members);
    this.#opened = { server, settings: app.settings, welcome, bridge };
    return this.#opened;
  }

  #stopServer(closeConnections: boolean): Promise<void> {
    const server = this.#opened?.server;
    if (!this.#isStopping) {
      for (const thread of this.#crew.members) this.#noteEndOf(thread);
      // If the app has ended every thread, nothing is left to answer the open requests.
      this.#crew
        .dismiss()
        .then(() => server?.stop(true))
        .catch(() => {});
    }
    this.#isStopping = true;
    return server?.stop(closeConnections) ?? Promise.resolve();
  }

  /**
   * Watches a thread end during a stop, so that the command exits with the code that its app has
   * left, as it does with one thread.
   */
  #noteEndOf(thread: Thread): void {
    if (!thread.hasStarted) thread.kill();
    else
      void thread.ended.then(({ how, error }) => {
        if (error !== undefined || thread.exitCode === undefined)
          warn(`${thread.name} ${how}`, error);
        if (this.#options.program.command && thread.exitCode !== 0)
          process.exitCode ||= thread.exitCode ?? 1;
      });
  }

  /** Exits the process, after every thread's `exit` listeners have had time to run. */
  async #exit(code: number): Promise<void> {
    if (this.#isExiting) return;
    this.#isExiting = true;
    this.#tellAll({ type: "exit", code });
    await this.#endWithin(this.#crew.dismiss());
    process.exit(code);
  }

  async #endWithin(ended: Promise<void>): Promise<void> {
    await Promise.race([ended, sleep(NOTICE_MS, undefined, { ref: false })]);
    for (const thread of this.#crew.members) thread.kill();
  }

  #tellAll(message: ToThread): void {
    for (const thread of this.#crew.members) thread.post(message);
  }
}

/**
 * Returns whether an exit is new code giving up soon after its start, as when it cannot reach its
 * database. Such an exit must not end the other threads.
 */
function isFailedDeploy({ occasion, createdAt }: Thread, code: number): boolean {
  return occasion !== "start" && code !== 0 && performance.now() - createdAt < HEALTHY_MS;
}

function warn(message: string, error?: unknown): void {
  if (error !== undefined)
    console.error(error instanceof HandoffError ? `handoff: ${error.message}` : error);
  console.error(`handoff: ${message}`);
}

/**
 * Unwraps a `FailedStart`, since the error that the thread threw says more than the wrapper does.
 */
export function causeOf(error: unknown): unknown {
  if (!(error instanceof FailedStart)) return error;
  return error.cause ?? new HandoffError("ERR_HANDOFF_FAILED", error.message);
}
