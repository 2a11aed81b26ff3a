// The public types.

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

export type LogFormat = "text" | "json";

export interface SocketAddress {
  address: string;
  port: number;
  family: "IPv4" | "IPv6";
}

type MaybePromise<T> = T | Promise<T>;

/** `Data` is what each WebSocket carries as `ws.data`. */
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
   * By path, in which `:name` is a parameter and a last `*` a wildcard. Responses, files and folders
   * are answered without JS. An array, as in a Hono app, is the app's own.
   */
  routes?: Routes<Patterns, Server<Data>> | readonly unknown[];
  websocket?: WebSocketHandler<Data>;
  /** An array has one for each `serverName`. */
  tls?: TlsOptions | TlsOptions[];
  /** Default: false. */
  compression?: boolean | CompressionOptions;
  /** Takes the client's address, scheme and host from these proxies. Default: none. */
  trustProxy?: TrustProxyOptions | false;
  /** Serves Prometheus metrics on a port of their own. Default: false. */
  metrics?: boolean | MetricsOptions;
  /** Makes a span for each request that JS answers, if an SDK is registered. Default: true. */
  openTelemetry?: boolean;
  /** Sends an unhandled error's stack to the client. Default: false. */
  development?: boolean | object;
  /** Default: true. */
  http1?: boolean;
  /** By ALPN with `tls`, and by prior knowledge without. Default: true. */
  http2?: boolean | Http2Options;
  /** Experimental. On the same port in UDP, announced by Alt-Svc. Needs `tls`. Default: false. */
  http3?: boolean | Http3Options;
  /** Writes a line to stdout for each request, and each connection's opening and closing. */
  log?: LogFormat | false;
  /** What each request's line has beyond the usual. Default: none. */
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
  /** How messages cross between Rust and JS. Default: `inline`. */
  handoff?: Handoff;
  /** Bytes in each of the two rings: a power of two. Default: 256 KiB. */
  ringSize?: number;
  /** In bytes; a larger body gets 413. Default: 128 MiB. */
  maxRequestBodySize?: number;
  /** In bytes; a larger request head gets 431. HTTP/3 takes 192 KiB at most. Default: 64 KiB. */
  maxHeaderSize?: number;
  /** Further clients wait to be accepted, or over HTTP/3 are refused. Default: 65,536. */
  maxConnections?: number;
  /** Requests in flight; further ones get 503. Default: 16,384. */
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

/** What `reload` can change. Anything else is ignored. */
export type ReloadOptions<Data, Patterns extends string = string> = Pick<
  ServeOptions<Data, Patterns>,
  "fetch" | "error" | "routes" | "websocket"
>;

export interface Http2Options {
  /** Bytes of one request's body that a client may send ahead. Default: 6 MiB. */
  streamWindowSize?: number;
  /** The same for all of a connection's requests together. Default: 16 MiB. */
  connectionWindowSize?: number;
  /** The largest frame that a client may send, in bytes. Default: 16 KiB. */
  maxFrameSize?: number;
  /** For each connection. Default: 200. */
  maxConcurrentStreams?: number;
}

export interface Http3Options extends Omit<Http2Options, "maxFrameSize"> {
  /** The most bytes that a connection may have sent and not had acknowledged. Default: 16 MiB. */
  sendWindowSize?: number;
}

export interface ServerStats {
  /** WebSockets included. */
  openConnections: number;
  openWebSockets: number;
  requestsInFlight: number;
  totalConnections: number;
  totalRequests: number;
  /** What reads and writes go through. Linux uses epoll where io_uring is refused or turned off. */
  io: "io_uring" | "epoll" | "kqueue" | "iocp";
}

export interface Server<Data = undefined> {
  readonly url: URL;
  /** On a Unix socket, 0 and empty. */
  readonly port: number;
  readonly hostname: string;
  readonly id: string;
  readonly development: boolean;
  /** Where the metrics are served, if they are. */
  readonly metricsUrl: URL | undefined;
  readonly handoff: Handoff;
  readonly protocol: "http" | "https";
  /** What the server is bound to, or null on a Unix socket and after `stop`. */
  readonly address: SocketAddress | null;
  /** The same as `stats().requestsInFlight`. */
  readonly pendingRequests: number;
  /** The same as `stats().openWebSockets`. */
  readonly pendingWebSockets: number;
  /** For `using`. It calls `stop(true)`. */
  [Symbol.dispose](): void;
  /** For `await using`. It calls `stop(true)`, and waits for it. */
  [Symbol.asyncDispose](): Promise<void>;
  /**
   * Frees the TCP port at once. Open requests finish as `stopTimeout` allows, or are cut off if
   * `closeActiveConnections` is true. Resolves when the last connection has closed, and rejects
   * if the server has failed.
   */
  stop(closeActiveConnections?: boolean): Promise<void>;
  /** Replaces those of the handlers and routes that are given. It drops no request. */
  reload<Patterns extends string = string>(options: ReloadOptions<Data, Patterns>): Server<Data>;
  /** Calls the `fetch` handler, with no socket. As in Bun, that leaves `routes` out. */
  fetch(input: Request | string | URL, init?: RequestInit): Promise<Response>;
  /** Closes the connections that are between requests, and gives their count. */
  closeIdleConnections(): number;
  /** Gives this request its own `idleTimeout`, in seconds. 0 is no limit. */
  timeout(request: Request, seconds: number): void;
  /** Has these fields follow the response's body. They are read when that ends. */
  trailers(request: Request, fields: HeadersInit): void;
  /** The certificate that the client showed, if `tls.requestCert` asked for one. */
  peerCertificate(request: Request): PeerCertificate | null;
  /** The client's address. Null if it has none, or for a request that no server made. */
  requestIP(request: Request): SocketAddress | null;
  /** Accepts a WebSocket. False if the request is no valid handshake, or is already over. */
  upgrade(request: Request, options?: UpgradeOptions<Data>): boolean;
  /** Sends to every WebSocket that has subscribed to the topic, in every process of `--workers`. */
  publish(topic: string, data: WebSocketData, compress?: boolean): SendStatus;
  subscriberCount(topic: string): number;
  /** Uses this certificate for new connections. If it is unusable, throws and keeps the old one. */
  reloadTls(tls: TlsOptions | TlsOptions[]): void;
  stats(): ServerStats;
  /** Makes the server keep the process alive, as it does at first. */
  ref(): void;
  /** Lets the process exit while the server is listening, once its open work has ended. */
  unref(): void;
}
