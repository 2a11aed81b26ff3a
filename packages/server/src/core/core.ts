// A running core, from its start to its stop or failure. Any face can be put on it.

import { inNextTurn, nextTick, openPipe, type Pipe } from "#pipe";
import { loadAddon, type NativeConfig, type NativeServer, type Timing } from "../addon.js";
import type { Handoff, LogFormat, ServerStats } from "../api/server.js";
import { HandoffError } from "../errors.js";
import { Backlog } from "../exchange/backlog.js";
import { Claimer } from "../exchange/claims.js";
import { flushCorks } from "../exchange/cork.js";
import { ExchangeTable, type Face } from "../exchange/table.js";
import { Watcher } from "../exchange/watcher.js";
import { AccessLog, type LogFilter } from "../log/access-log.js";
import { type DescribeRequest, type LogEvent, parseEvents } from "../log/events.js";
import { assertCanRun, MODES, type Mode } from "../modes.js";
import { KeepAlive } from "./keep-alive.js";

export interface CoreOptions extends NativeConfig {
  handoff: Handoff;
  ringSize: number;
  log: LogFormat | undefined;
  filterLog?: LogFilter;
  describeRequest?: DescribeRequest;
  /** Runs when the core has stopped, while it can still be called. */
  beforeClose?(): void;
  /** The core has panicked, or its pipe has broken. Without this, the error is thrown uncaught. */
  onFailure?(error: Error): void;
  /** Present on a thread that answers requests for another thread's core. */
  owner?: CoreOwner;
}

/** The thread that has started a core, and decides when that stops. */
export interface CoreOwner {
  /** What `native.share()` gave there. */
  readonly core: number;
  askToStop(closeConnections: boolean): void;
}

const running = new Set<Core>();

/** Apps exit right after they have answered, as they may on Node and Bun. */
function flushAll(): void {
  flushCorks();
  for (const core of running) core.flushBeforeExit();
}

export class Core {
  readonly mode: Mode;
  readonly pipe: Pipe;
  readonly exchanges: ExchangeTable;
  /** Microseconds, on the clock of traces. */
  readonly now = loadAddon().traceClock();
  /** Present if there is a trace. */
  readonly watcher: Watcher | undefined;
  readonly #options: CoreOptions;
  readonly #face: Face;
  readonly #log: AccessLog;
  readonly #keepAlive: KeepAlive;
  readonly #stopped: Promise<void>;
  #settle!: (failure?: Error) => void;
  #native!: NativeServer;
  #lastStats!: ServerStats;
  #isStopping = false;
  #isClosed = false;
  #isFreed = false;

  /** It has no listener, certificate or timeouts: give it those through `native`. */
  constructor(options: CoreOptions, face: Face) {
    this.#options = options;
    this.#face = face;
    this.mode = MODES[options.handoff];
    const { carrier, hasOwnThread } = this.mode;
    assertCanRun(options.handoff);
    const config = {
      ...options,
      hasOwnThread,
      joins: options.owner?.core,
      keepsMetrics: options.metrics !== undefined,
      allowsIoUring: process.env.HANDOFF_IO_URING !== "0",
    };
    const events = {
      onLog: () => this.#log.onEvents(),
      onIdle: () => this.#keepAlive.onIdle(),
      onStopped: (cutRequests: number) => {
        if (cutRequests > 0) warnOfCut(cutRequests);
        this.close();
      },
      flushWebSockets: (count: number) =>
        this.#isClosed ? null : this.#native.flushWebSockets(count),
    };
    this.watcher = options.trace ? new Watcher(this.now) : undefined;
    const backlog = new Backlog(options.maxRequests, options.threads?.count ?? 1);
    this.exchanges = new ExchangeTable(face, events, this.now, this.watcher, backlog, (table) => {
      const claimer = options.owner && new Claimer(table);
      const pipe = openPipe(carrier, {
        receiver: claimer ?? table,
        ringSize: options.ringSize,
        onBreak: (cause) => this.#fail(`its pipe has broken: ${cause}`, cause),
        connect: (pipeOptions) => {
          const onFailure = (): void => this.#fail(`${this.#native.failure()}`);
          this.#native = new (loadAddon().NativeServer)(config, pipeOptions, onFailure);
          return this.#native.pipeCalls();
        },
      });
      claimer?.attach(pipe, this.#native.beginClaims());
      return pipe;
    });
    this.pipe = this.exchanges.pipe;
    if (options.threads)
      this.pipe.hasNoSpareCore = options.threads.count >= loadAddon().availableCores();
    if (running.add(this).size === 1) process.prependListener("exit", flushAll);
    const takeLog = (): { events: LogEvent[]; dropped: number } => {
      const { events, dropped } = this.#native.takeLog();
      return { events: parseEvents(events, options.describeRequest), dropped };
    };
    this.#log = new AccessLog(options.owner ? undefined : options.log, takeLog, options.filterLog);
    this.#keepAlive = new KeepAlive(this.#native);
    this.#stopped = new Promise((resolve, reject) => {
      this.#settle = (failure) => (failure ? reject(failure) : resolve());
    });
    // A failure is reported whether or not anything waits for the stop.
    this.#stopped.catch(() => {});
    this.stats();
  }

  get native(): NativeServer {
    return this.#native;
  }

  /** How many JS threads answer its requests, if it was given that option. */
  get threads(): number | undefined {
    return this.#options.threads?.count;
  }

  /** Whether its face parses requests itself, as the one for node:http does. */
  get readsOwnRequests(): boolean {
    return this.#face.ownRequests !== undefined;
  }

  get isOpen(): boolean {
    return !this.#isClosed;
  }

  get isListening(): boolean {
    return !this.#isStopping;
  }

  stats(): ServerStats {
    const ended = { openConnections: 0, openWebSockets: 0, requestsInFlight: 0 };
    this.#lastStats = this.#native.stats() ?? { ...this.#lastStats, ...ended };
    const totalRequests = this.#face.ownRequests?.count() ?? this.#lastStats.totalRequests;
    return { ...this.#lastStats, totalRequests };
  }

  /** The requests that were sampled since the last call. */
  takeTrace(): Timing[] {
    return (this.#face.ownRequests ?? this.#native).takeTrace();
  }

  /** Resolves when the last connection has closed, and rejects if the core fails. */
  stop(closeConnections: boolean): Promise<void> {
    this.#isStopping = true;
    this.ref();
    // What the app has sent comes before the stop, as a WebSocket's own close code must.
    this.pipe.flush();
    const { owner } = this.#options;
    if (owner === undefined) this.#native.stop(closeConnections);
    else owner.askToStop(closeConnections);
    return this.#stopped;
  }

  ref(): void {
    if (!this.#isClosed) this.#keepAlive.ref();
  }

  /** One of several threads lasts for as long as the server does, whatever its app asks. */
  unref(): void {
    if (!this.#isStopping && this.#options.owner === undefined) this.#keepAlive.unref();
  }

  /** Open connections no longer keep the process either. */
  release(): void {
    if (!this.#isStopping) this.#keepAlive.release();
  }

  /** Returns when the kernel has as much as it takes of what was sent. */
  flushBeforeExit(): void {
    // A connection that is winding down holds no answer back to share a write with the next.
    if (this.#options.owner === undefined) this.#native.setClosesIdle(true);
    this.pipe.flushNow();
    // A core on its own thread answers between two turns, so a whole turn lies between two answers.
    for (let count = 0; count < 2; count++) this.#native.stats();
  }

  /** Ends the server at once. The core itself goes on until its outbound calls have ended, unless it has failed. */
  close(failure?: Error): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#isStopping = true;
    this.#face.onCoreClosing?.();
    const { calls } = this.exchanges;
    if (failure !== undefined) calls.failAll(failure);
    if (calls.isEmpty) this.pipe.close();
    this.exchanges.abortAll();
    this.stats();
    this.#options.beforeClose?.();
    this.watcher?.stop();
    this.#keepAlive.close();
    if (calls.isEmpty) this.#free();
    else calls.onEmpty = () => this.#free();
    // On Node's event loop this runs within the core's turn, and its sockets close when that ends.
    inNextTurn(() => this.#settle(failure));
    this.#log.close();
  }

  #free(): void {
    if (this.#isFreed) return;
    this.#isFreed = true;
    if (running.delete(this) && running.size === 0) process.off("exit", flushAll);
    this.pipe.close();
    this.#native.close();
  }

  #fail(reason: string, cause?: unknown): void {
    if (this.#isFreed) return;
    const error = new HandoffError("ERR_HANDOFF_FAILED", `the server has stopped, as ${reason}`);
    if (cause !== undefined) error.cause = cause;
    if (this.#isClosed) {
      this.exchanges.calls.failAll(error);
      return;
    }
    this.close(error);
    if (this.#options.onFailure) this.#options.onFailure(error);
    else queueUncaught(error);
  }
}

function warnOfCut(count: number): void {
  const requests = count === 1 ? "1 request that was" : `${count} requests that were`;
  console.error(`handoff: the stop cut off ${requests} still open at its deadline`);
}

/** A throw from a native callback may be only a warning. */
function queueUncaught(error: Error): void {
  nextTick(() => {
    throw error;
  });
}
