// The public types of `serve()`: its options, and the server that it returns.

import type { HeadersInit } from "../web/native.js";
import type {
  CompressionOptions,
  MetricsOptions,
  PeerCertificate,
  TlsOptions,
  TrustProxyOptions,
} from "./production.js";
import type { Routes } from "./routes.js";
import type { SendStatus, UpgradeOptions, WebSocketData, WebSocketHandler } from "./websocket.js";

/** How messages cross between the Rust core and JavaScript. */
export type Handoff = "channel" | "batched" | "ring" | "inline";

/** The format of the access log: a line of text or a line of JSON for each event. */
export type LogFormat = "text" | "json";

/** One end of a connection, or the address that a server is bound to. */
export interface SocketAddress {
  address: string;
  port: number;
  family: "IPv4" | "IPv6";
}

type MaybePromise<T> = T | Promise<T>;

/**
 * The options of `serve()`, which are also what an app's module exports by default. `Data` is what
 * each WebSocket carries as `ws.data`, and `Patterns` are the paths of `routes`.
 */
export interface ServeOptions<Data = undefined, Patterns extends string = string> {
  /** Answers each request that `routes` does not. After `server.upgrade` it returns nothing. */
  fetch?(
    this: Server<Data>,
    request: Request,
    server: Server<Data>,
  ): MaybePromise<Response | undefined>;
  /** Answers when `fetch` throws, rejects or returns no Response. */
  error?(this: Server<Data>, error: Error): MaybePromise<Response | undefined>;
  /**
   * The routes by path, in which `:name` is a parameter and a final `*` is a wildcard. Responses,
   * files and folders are answered without JS. An array, as in a Hono app, is the app's own list,
   * and is used only to name requests.
   */
  routes?: Routes<Patterns, Server<Data>> | readonly unknown[];
  /** The handlers and limits of WebSockets. `server.upgrade` needs this option. */
  websocket?: WebSocketHandler<Data>;
  /** The certificate and its key. An array has one entry for each `serverName`. */
  tls?: TlsOptions | TlsOptions[];
  /** Compresses responses for clients that accept it. Default: false. */
  compression?: boolean | CompressionOptions;
  /** Takes the client's address, scheme and host from these proxies. Default: none. */
  trustProxy?: TrustProxyOptions | false;
  /** Serves Prometheus metrics on a port of their own. Default: false. */
  metrics?: boolean | MetricsOptions;
  /** Makes a span for each request that JS answers, if an SDK is registered. Default: true. */
  openTelemetry?: boolean;
  /** Sends an unhandled error's stack to the client. Default: false. */
  development?: boolean | object;
  /** Whether to serve HTTP/1. Default: true. */
  http1?: boolean;
  /** Serves HTTP/2, by ALPN with `tls` and by prior knowledge without it. Default: true. */
  http2?: boolean | Http2Options;
  /**
   * Serves HTTP/3, which is experimental and needs `tls`. It listens on the same port in UDP, and
   * is announced by Alt-Svc. Default: false.
   */
  http3?: boolean | Http3Options;
  /** Writes a line to stdout for each request, and each connection's opening and closing. */
  log?: LogFormat | false;
  /** Extra fields for each request's line in the log. Default: none. */
  logFields?: ("client" | "requestId" | "userAgent" | "traceId")[];
  /** Gives each response from `fetch` a Server-Timing header with its stages. Default: false. */
  serverTiming?: boolean;
  /** Default: the `PORT` environment variable, or 3000. Use 0 for any free port. */
  port?: number | string;
  /** Default: `0.0.0.0`, which is every IPv4 interface. */
  hostname?: string;
  /** The path of a Unix socket to listen on instead. On Linux, a leading `\0` makes it abstract. */
  unix?: string;
  /** Keeps `::` from taking IPv4 too. */
  ipv6Only?: boolean;
  /** Lets several processes listen on one port. Linux spreads connections among them. */
  reusePort?: boolean;
  /** How messages cross between Rust and JS. Default: `inline`, or `ring` on Windows. */
  handoff?: Handoff;
  /** Bytes in each of the two rings: a power of two. Default: 256 KiB. */
  ringSize?: number;
  /** The most bytes in a request's body. A larger body gets 413. Default: 128 MiB. */
  maxRequestBodySize?: number;
  /**
   * The most bytes in a request's head. A larger head gets 431. HTTP/3 takes 192 KiB at most.
   * Default: 64 KiB.
   */
  maxHeaderSize?: number;
  /**
   * The most open connections. Further clients wait to be accepted, or over HTTP/3 are refused.
   * Default: 65,536.
   */
  maxConnections?: number;
  /** The most requests in flight. Further requests get 503. Default: 16,384. */
  maxRequests?: number;
  /** Seconds that a client may be idle, or stall in a body. 0 is no limit. Default: 75. */
  idleTimeout?: number;
  /** Seconds for a request's head to arrive. 0 is no limit. Default: 30. */
  headerTimeout?: number;
  /**
   * Seconds after which `stop()` closes all that is open. 0 is no limit. By default, requests take
   * as long as they need, and only event streams, WebSockets and stalled clients end after 10.
   */
  stopTimeout?: number;
}

/** The options that `reload` can change. It ignores any other. */
export type ReloadOptions<Data, Patterns extends string = string> = Pick<
  ServeOptions<Data, Patterns>,
  "fetch" | "error" | "routes" | "websocket"
>;

/** The flow-control windows and limits of each HTTP/2 connection. */
export interface Http2Options {
  /** Bytes of one request's body that a client may send ahead. Default: 6 MiB. */
  streamWindowSize?: number;
  /**
   * Bytes that a client may send ahead on all of a connection's requests together. Default: 16 MiB.
   */
  connectionWindowSize?: number;
  /** The largest frame that a client may send, in bytes. Default: 16 KiB. */
  maxFrameSize?: number;
  /** The most requests that one connection may have open at once. Default: 200. */
  maxConcurrentStreams?: number;
}

/** The flow-control windows and limits of each HTTP/3 connection. */
export interface Http3Options extends Omit<Http2Options, "maxFrameSize"> {
  /** The most bytes that a connection may have sent and not had acknowledged. Default: 16 MiB. */
  sendWindowSize?: number;
}

/** A snapshot of a server's counts, as `server.stats()` returns it. */
export interface ServerStats {
  /** The number of open connections, including WebSockets. */
  openConnections: number;
  openWebSockets: number;
  requestsInFlight: number;
  totalConnections: number;
  totalRequests: number;
  /** The system's interface for I/O. Linux uses epoll where io_uring is refused or turned off. */
  io: "io_uring" | "epoll" | "kqueue" | "iocp";
}

/**
 * A running server, as `serve()` returns it. It keeps the process alive until `stop` or `unref` is
 * called. `Data` is what each of its WebSockets carries as `ws.data`.
 */
export interface Server<Data = undefined> {
  readonly url: URL;
  /** The port that the server is bound to, or 0 on a Unix socket. */
  readonly port: number;
  /** The host that the server was told to listen on, or an empty string on a Unix socket. */
  readonly hostname: string;
  readonly id: string;
  readonly development: boolean;
  /** The URL of the metrics, if this process serves them. */
  readonly metricsUrl: URL | undefined;
  readonly handoff: Handoff;
  readonly protocol: "http" | "https";
  /** What the server is bound to, or null on a Unix socket and after `stop`. */
  readonly address: SocketAddress | null;
  /** The same as `stats().requestsInFlight`. */
  readonly pendingRequests: number;
  /** The same as `stats().openWebSockets`. */
  readonly pendingWebSockets: number;
  /**
   * Calls `stop(true)` at the end of a `using` block.
   *
   * @example
   * using server = serve({ port: 0, fetch: () => new Response("Hello") });
   */
  [Symbol.dispose](): void;
  /**
   * Calls `stop(true)` at the end of an `await using` block, and waits for it.
   *
   * @example
   * await using server = serve({ port: 0, fetch: () => new Response("Hello") });
   */
  [Symbol.asyncDispose](): Promise<void>;
  /**
   * Stops the server, and frees its TCP port at once. Open requests finish as `stopTimeout` allows,
   * or are cut off if `closeActiveConnections` is true. Resolves when the last connection has
   * closed, and rejects if the server has failed.
   *
   * @example
   * process.once("SIGTERM", () => server.stop());
   */
  stop(closeActiveConnections?: boolean): Promise<void>;
  /**
   * Replaces the handlers and routes that are given, and keeps the others. No request is dropped.
   *
   * @example
   * server.reload({ fetch: () => new Response("Back soon", { status: 503 }) });
   */
  reload<Patterns extends string = string>(options: ReloadOptions<Data, Patterns>): Server<Data>;
  /**
   * Calls the `fetch` handler directly, with no socket. As in Bun, this bypasses `routes`.
   *
   * @example
   * const response = await server.fetch("/hello");
   * console.log(await response.text());
   */
  fetch(input: Request | string | URL, init?: RequestInit): Promise<Response>;
  /**
   * Closes the connections that are between requests, and returns their count.
   *
   * @example
   * console.log(`Closed ${server.closeIdleConnections()} idle connections`);
   */
  closeIdleConnections(): number;
  /**
   * Gives one request its own `idleTimeout`, in seconds. 0 is no limit.
   *
   * @example
   * serve({
   *   async fetch(request, server) {
   *     server.timeout(request, 300); // This upload may stall for five minutes.
   *     return new Response(`Got ${(await request.arrayBuffer()).byteLength} bytes`);
   *   },
   * });
   */
  timeout(request: Request, seconds: number): void;
  /**
   * Sends `fields` as trailers, after the response's body. They are read when the body ends, so a
   * stream may still add to them. Call this before the handler returns.
   *
   * @example
   * serve({
   *   fetch(request, server) {
   *     server.trailers(request, { "x-status": "done" });
   *     return new Response("Hello");
   *   },
   * });
   */
  trailers(request: Request, fields: HeadersInit): void;
  /**
   * Returns the certificate that the client presented, or null if it presented none. Clients are
   * asked for one only with `tls.requestCert`.
   *
   * @example
   * const peer = server.peerCertificate(request);
   * if (!peer?.authorized) return new Response("Forbidden", { status: 403 });
   * return new Response(`Hello, ${peer.certificate.subject}`);
   */
  peerCertificate(request: Request): PeerCertificate | null;
  /**
   * Returns the client's address. Returns null if the client has none, as on a Unix socket, or if
   * no server made the request.
   *
   * @example
   * serve({ fetch: (request, server) => new Response(server.requestIP(request)?.address) });
   */
  requestIP(request: Request): SocketAddress | null;
  /**
   * Accepts a WebSocket, after which the handler's response is ignored. Returns false if the
   * request is not a valid handshake, or is already over.
   *
   * @example
   * serve({
   *   fetch(request, server) {
   *     if (server.upgrade(request)) return;
   *     return new Response("Connect with a WebSocket", { status: 426 });
   *   },
   *   websocket: { message: (ws, message) => ws.send(message) },
   * });
   */
  upgrade(request: Request, options?: UpgradeOptions<Data>): boolean;
  /**
   * Sends a message to every WebSocket that has subscribed to the topic, in all threads and in
   * every process of `--workers`.
   *
   * @example
   * server.publish("chat", "Hello, everyone");
   */
  publish(topic: string, data: WebSocketData, compress?: boolean): SendStatus;
  /**
   * Returns the number of WebSockets that have subscribed to the topic, in all threads and workers.
   *
   * @example
   * console.log(`${server.subscriberCount("chat")} in the room`);
   */
  subscriberCount(topic: string): number;
  /**
   * Uses another certificate for new connections. If that is unusable, this throws and the old
   * certificate stays.
   *
   * @example
   * server.reloadTls({ cert: file("fullchain.pem"), key: file("privkey.pem") });
   */
  reloadTls(tls: TlsOptions | TlsOptions[]): void;
  /**
   * Returns the server's current and total counts of connections and requests.
   *
   * @example
   * const { openConnections, requestsInFlight } = server.stats();
   */
  stats(): ServerStats;
  /**
   * Makes the server keep the process alive, as it does at first. This undoes `unref`.
   *
   * @example
   * server.unref();
   * server.ref(); // The server keeps the process alive again.
   */
  ref(): void;
  /**
   * Lets the process exit while the server is listening. Open requests and WebSockets still keep
   * the process alive.
   *
   * @example
   * serve({ fetch: () => new Response("Hello") }).unref();
   */
  unref(): void;
}
