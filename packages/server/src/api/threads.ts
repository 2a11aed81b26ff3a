// The public types of a server that has several JS threads.

import type { ServeOptions, Server } from "./server.js";

/** What keeps a client on one thread: its IP address, or a cookie that the server sets. */
export type Sticky = "address" | "cookie";

/** The server's options here beat those of the app's module. Handlers can only be the module's. */
export interface ThreadOptions
  extends Omit<ServeOptions, "fetch" | "error" | "routes" | "websocket"> {
  /** `auto` is one for each core that the process may use. Default: `auto`. */
  threads?: number | "auto";
  /** Default: none, so that each request goes to a thread that is free. */
  sticky?: Sticky;
  /** Seconds for which a thread may be blocked before it is replaced. Default: 0, which is no limit. */
  stuckTimeout?: number;
}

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
  readonly threads: number;
  /**
   * Loads the app's module afresh in one thread after another, and loses no request. It rejects if
   * the new code fails to start, and the old threads then stay.
   */
  replaceThreads(): Promise<void>;
  /** Does as `Server.stop`, and resolves when each thread has run its `afterStop` and ended. */
  stop(closeActiveConnections?: boolean): Promise<void>;
  /** For `await using`. It calls `stop(true)`, and waits for it. */
  [Symbol.asyncDispose](): Promise<void>;
}
