// The public types of a server that has several JS threads.

import type { ServeOptions, Server } from "./server.js";

/** What keeps a client on one thread: its IP address, or a cookie that the server sets. */
export type Sticky = "address" | "cookie";

/**
 * The options of `serveThreads()`. A server option given here overrides that of the app's module.
 * Handlers and routes can come only from the module.
 */
export interface ThreadOptions
  extends Omit<ServeOptions, "fetch" | "error" | "routes" | "websocket"> {
  /**
   * The number of threads. `auto` is one for each core that the process may use. Default: `auto`.
   */
  threads?: number | "auto";
  /** Keeps each client on one thread. Default: none, so each request goes to a free thread. */
  sticky?: Sticky;
  /**
   * Seconds for which a thread may be blocked before it is replaced. Default: 0, which is no limit.
   */
  stuckTimeout?: number;
}

/**
 * A running server whose requests are answered by several threads, as `serveThreads()` returns it.
 * It lives on the thread that called that function, which runs none of the app's handlers.
 */
export interface ThreadedServer
  extends Pick<
    Server,
    | "url"
    | "port"
    | "hostname"
    | "handoff"
    | "metricsUrl"
    | "publish"
    | "subscriberCount"
    | "reloadTls"
    | "stats"
  > {
  /** The number of threads that answer requests. */
  readonly threads: number;
  /**
   * Loads the app's module afresh in one thread after another, and loses no request. Rejects if the
   * new code fails to start, and the remaining old threads then stay.
   *
   * @example
   * process.on("SIGHUP", () => server.replaceThreads().catch(console.error));
   */
  replaceThreads(): Promise<void>;
  /**
   * Stops as `Server.stop` does, and resolves when each thread has run its `afterStop` and ended.
   *
   * @example
   * process.once("SIGTERM", () => server.stop());
   */
  stop(closeActiveConnections?: boolean): Promise<void>;
  /**
   * Calls `stop(true)` at the end of an `await using` block, and waits for it.
   *
   * @example
   * await using server = await serveThreads(new URL("./app.mjs", import.meta.url), { port: 0 });
   */
  [Symbol.asyncDispose](): Promise<void>;
}
