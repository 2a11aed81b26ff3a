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

/** The native settings of a core, with the mode, the log and the hooks of its JS side. */
export interface CoreOptions extends NativeConfig {
  handoff: Handoff;
  ringSize: number;
  log: LogFormat | undefined;
  filterLog?: LogFilter;
  describeRequest?: DescribeRequest;
  /** Runs when the server has stopped, while the native core can still be called. */
  beforeClose?(): void;
  /**
   * Runs if the core panics or its pipe breaks. Without this hook, the error is thrown uncaught.
   */
  onFailure?(error: Error): void;
  /** The core to join, on a thread that answers requests for another thread's core. */
  owner?: CoreOwner;
}

/** The thread that has started a core, and decides when the core stops. */
export interface CoreOwner {
  /** The number that `native.share()` returned on the owner's thread. */
  readonly core: number;
  askToStop(closeConnections: boolean): void;
}

const running = new Set<Core>();

/** Flushes every core at exit. Apps exit right after they have answered, as Node and Bun allow. */
function flushAll(): void {
  flushCorks();
  for (const core of running) core.flushBeforeExit();
}

/**
 * One JS thread's side of a core: the native server, the pipe to it, the open exchanges and the
 * log. It keeps the process alive until `unref`, `release` or `close`. `stop` ends it gracefully,
 * and `close` at once.
 */
export class Core {
  readonly mode: Mode;
  readonly pipe: Pipe;
  readonly exchanges: ExchangeTable;
  /** Returns the time on the clock of traces, in microseconds. */
  readonly now = loadAddon().traceClock();
  /** The watcher of traced requests, if the core is traced. */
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

  /** A new core has no listener, certificate or timeouts. Give it those through `native`. */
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

  /** The number of JS threads that answer requests, if the core has the `threads` option. */
  get threads(): number | undefined {
    return this.#options.threads?.count;
  }

  /** Whether the face parses requests itself, as the node:http face does. */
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

  /** Returns the requests that were sampled since the last call. */
  takeTrace(): Timing[] {
    return (this.#face.ownRequests ?? this.#native).takeTrace();
  }

  /** Resolves when the last connection has closed, and rejects if the core fails. */
  stop(closeConnections: boolean): Promise<void> {
    this.#isStopping = true;
    this.ref();
    // The app's messages must reach the core before the stop, or a WebSocket would lose its own
    // close code.
    this.pipe.flush();
    const { owner } = this.#options;
    if (owner === undefined) this.#native.stop(closeConnections);
    else owner.askToStop(closeConnections);
    return this.#stopped;
  }

  ref(): void {
    if (!this.#isClosed) this.#keepAlive.ref();
  }

  /**
   * Lets the process exit while the core listens. On one of several threads this does nothing,
   * since such a thread must last as long as the server.
   */
  unref(): void {
    if (!this.#isStopping && this.#options.owner === undefined) this.#keepAlive.unref();
  }

  /** Lets the process exit even while connections are open, which `unref` does not. */
  release(): void {
    if (!this.#isStopping) this.#keepAlive.release();
  }

  /** Writes out all that JS has sent, and returns when the kernel has taken as much as it will. */
  flushBeforeExit(): void {
    this.#face.onExit?.();
    // A connection that is winding down holds no answer back to share a write with the next.
    if (this.#options.owner === undefined) this.#native.setClosesIdle(true);
    this.pipe.flushNow();
    // A core on its own thread answers `stats` between turns, so a whole turn lies between two
    // calls.
    for (let count = 0; count < 2; count++) this.#native.stats();
  }

  /**
   * Ends the server at once. The native core goes on until its outbound calls have ended, unless it
   * has failed.
   */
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

/** Throws `error` in a later tick, since a throw from a native callback may be only a warning. */
function queueUncaught(error: Error): void {
  nextTick(() => {
    throw error;
  });
}
