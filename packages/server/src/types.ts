// The public types.

import type { SocketAddress } from "./exchange/exchange.js";
import type { Handoff } from "./modes/index.js";

type MaybePromise<T> = T | Promise<T>;

export interface ServeOptions {
  /** Answers each request that `routes` does not. */
  fetch?(this: Server, request: Request, server: Server): MaybePromise<Response>;
  /** Answers when `fetch` throws, rejects or returns no Response. */
  error?(this: Server, error: Error): MaybePromise<Response | undefined>;
  /** Fixed responses by exact path, answered without JS. An array, as in a Hono app, is ignored. */
  routes?: Record<string, Response> | readonly unknown[];
  /** Default: the `PORT` environment variable, or 3000. Use 0 for any free port. */
  port?: number | string;
  /** Default: `0.0.0.0`, which is every IPv4 interface. */
  hostname?: string;
  /** Lets several processes listen on one port. Linux spreads connections among them. */
  reusePort?: boolean;
  /** How messages cross between Rust and JS. Default: `ring`. */
  handoff?: Handoff;
  /** Bytes in each of the two rings: a power of two. Default: 256 KiB. */
  ringSize?: number;
  /** In bytes; a larger body gets 413. Default: 128 MiB. */
  maxRequestBodySize?: number;
  /** In bytes; a larger request head gets 431. Default: 64 KiB. */
  maxHeaderSize?: number;
  /** Further clients wait to be accepted. Default: 65,536. */
  maxConnections?: number;
  /** Requests in flight; further ones get 503. Default: 16,384. */
  maxRequests?: number;
  /** Seconds that a client may be idle, or stall in a body. 0 is no limit. Default: 75. */
  idleTimeout?: number;
  /** Seconds for a request's head to arrive. 0 is no limit. Default: 30. */
  headerTimeout?: number;
  /** Seconds that `stop()` gives open work. 0 is no limit. Default: 10. */
  stopTimeout?: number;
}

export interface Server {
  readonly url: URL;
  readonly port: number;
  readonly hostname: string;
  readonly handoff: Handoff;
  /**
   * Frees the port at once. Open requests get `stopTimeout` to finish, or none if
   * `closeActiveConnections` is true. Resolves when the last connection has closed.
   */
  stop(closeActiveConnections?: boolean): Promise<void>;
  /** The client's address, or null for a request that no server made. */
  requestIP(request: Request): SocketAddress | null;
  /** Makes the server keep the process alive, as it does at first. */
  ref(): void;
  /** Lets the process exit while the server is listening. */
  unref(): void;
}
