// Loads the native addon, and declares its interface. crates/addon defines and describes each call.

import type { NativeBlock, NativeCalls, NativeOptions as PipeOptions } from "#pipe";
import type { Http2Options, Http3Options, ServerStats } from "./api/server.js";
import type { Sticky } from "./api/threads.js";
import { findAddon } from "./find-addon.js";
import { withoutOpenHandle } from "./jest-handles.js";

/** The core's timeouts, in seconds. Zero turns a timeout off. */
export type Timeouts = Record<
  "head" | "keepAlive" | "stall" | "halfClose" | "abandoned" | "stop" | "endless",
  number
>;

/** The settings that a core is created with. They cannot change while it runs. */
export interface NativeConfig {
  allowedHosts?: string[];
  http1: boolean;
  http2: Required<Http2Options> | undefined;
  http3: Required<Http3Options> | undefined;
  websocket:
    | {
        maxPayloadLength: number;
        backpressureLimit: number;
        idleTimeout: number;
        sendPings: boolean;
        deflates: boolean;
      }
    | undefined;
  compression?: { codings: { name: string; level: number }[]; threshold: number };
  /** The metrics option. The core only needs to know whether it is set. */
  metrics?: object;
  /** The path prefixes of the requests to log. An empty prefix matches every path. */
  loggedPaths: string[];
  /** The request fields whose values follow the target in the log's events. */
  loggedFields?: string[];
  timedPaths: string[];
  trace: boolean;
  /** The query parameter that a trace records as a request's id. */
  idParameter?: string;
  maxHeaderSize: number;
  maxRequestBodySize: number;
  maxConnections: number;
  maxRequests: number;
  threads?: { count: number; sticky: Sticky | undefined };
}

/** A route in the form that the core takes. A route with no `response` is answered by JS. */
export interface NativeRoute {
  pattern: string;
  /** The methods that the route answers. An empty list means every method. */
  methods: string[];
  /** The number that identifies the route to JS, if the route has no `response`. */
  number: number;
  response?: { status: number; head: Uint8Array; body: Uint8Array; isFile: boolean };
  folder?: { dir: string; index: string | undefined; precompressed: boolean; fallthrough: boolean };
}

/** The trace of one sampled request. Stage `n` runs from `times[n]` to `times[n + 1]`. */
export interface Timing {
  label: string;
  /** The id that the client gave the request. Only the lab records it. */
  id?: string;
  /** Whether JS answered the request. It is false for a route that the core answers. */
  runsJs: boolean;
  times: number[];
  /** With several threads: the peer index of the thread that answered the request. */
  peer?: number;
  /** With several threads: the time at which the request was sent to that thread. */
  offeredAt?: number;
  /** How many requests this one represents in the sample of routes, or 0 if it is not in it. */
  weight: number;
  isInEvenSample: boolean;
  bodyBytes: number;
  /** How long the client could have taken more of the body, and JS had given none. */
  starvedUs: number;
  /** The time at which the client had the whole body. */
  endedAt: number;
}

/** What the kernel reports about one client's TCP connection. */
export interface SocketFacts {
  /** The server's end of the connection, as `address:port`. */
  local: string;
  /** As much of Linux's `struct tcp_info` as the kernel has. */
  tcpInfo: Buffer;
}

interface Address {
  hostname: string;
  port: number;
  reusePort: boolean;
  ipv6Only: boolean;
}

interface NativeTls {
  identities: object[];
  clients: object | undefined;
  algorithms: object;
  securityLevel: number | undefined;
  ticketSecret?: Uint8Array;
}

interface NativeClientTls extends Pick<NativeTls, "algorithms" | "securityLevel"> {
  trust: object;
  identity: object | undefined;
}

interface Connected {
  slot: number;
  generation: number;
  descriptor: number;
  serverName: string;
  protocols: string[];
  maxHeaderSize: number;
}

/** What a completed TLS handshake has negotiated. */
export interface SessionFacts {
  /** The negotiated protocol. This and `serverName` are empty if the client sent none. */
  alpn: string;
  serverName: string;
  isResumed: boolean;
  version: string;
  cipher: string;
}

/**
 * The rustls session of one node:https connection. It does no I/O: the JS thread passes it the
 * records that arrive, and writes the records that it returns.
 */
export interface TlsSession {
  /** Decrypts the client's records. A small plaintext is returned as Latin-1 text. */
  decrypt(records: Buffer): string | Buffer;
  needsAttention(): boolean;
  encrypt(parts: Buffer[]): Buffer;
  close(): void;
  hasEnded(): boolean;
  failure(): string | null;
  facts(): SessionFacts | null;
  exportKeyingMaterial(length: number, label: string, context?: Buffer): Buffer;
}

/** Chooses and keeps the requests of a trace, for a face that parses and times requests in JS. */
export interface RequestSample {
  draw(method: string, path: string): SampledRequest | null;
  take(): Timing[];
}

/** A request that a `RequestSample` has drawn. It enters the trace when `keep` is called. */
export interface SampledRequest {
  readonly isWatched: boolean;
  keep(times: number[]): void;
  noteSending(totalBytes: number): void;
  noteStarved(): void;
  end(): void;
}

/**
 * One JS thread's handle on a core, which it has either started or joined. `close` leaves the core.
 * That frees the core and closes its sockets, unless another thread has joined it.
 */
export interface NativeServer {
  pipeCalls(): NativeCalls;
  setTimeouts(timeouts: Timeouts): void;
  useCertificate(tls: NativeTls): void;
  listenTcp(address: Address): { address: string; port: number };
  listenUnix(path: string): void;
  listenInherited(own: number[], neighbours: number[]): void;
  listenInheritedForQuic(own: number[]): void;
  share(): number;
  peerIndex(): number;
  beginClaims(): ArrayBuffer;
  takeSeat(seat: number): void;
  evict(peerIndex: number): void;
  addSubscribers(topic: string, change: number): void;
  subscribersElsewhere(topic: string): number;
  beginLease(slot: number, generation: number, descriptor: number, copies: boolean): void;
  adoptConnection(connected: Connected, tls: object | undefined): void;
  endLease(slot: number, generation: number, seen: number): Buffer | null;
  unacknowledged(slot: number, generation: number): number;
  start(routeOfAnotherAddon?: object): void;
  setRoutes(routes: NativeRoute[], mark: number): void;
  metricsSource(): object;
  startForMetrics(source: object, otherRoutes: NativeRoute[]): void;
  closeIdleConnections(): number;
  stop(closeConnections: boolean): void;
  setClosesIdle(isOn: boolean): void;
  flushWebSockets(count: number): (number | null)[] | null;
  stats(): ServerStats | null;
  takeLog(): { events: Buffer; dropped: number };
  takeTrace(): Timing[];
  socketFacts(address: string, port: number): SocketFacts | null;
  failure(): string | null;
  skipTime(seconds: number): void;
  plantPanic(): void;
  close(): void;
}

/** The metrics of a process's node:http servers, whose requests only JS sees. */
export interface NativeNodeMetrics {
  source(): object;
  addName(routeOrMethod: string): number;
  openConnection(): void;
  closeConnection(): void;
  addRequests(begun: number, ended: Float64Array): void;
}

/** The sum of the metrics that workers keep in files. It lives in their primary. */
export interface NativeWorkersMetrics {
  source(): object;
  add(id: number, path: string): void;
  end(id: number): void;
}

/** The sockets that the workers of one port inherit. Seats are counted from 0 here. */
export interface NativePort {
  tcpSockets(seat: number): number[];
  udpSockets(seat: number): number[];
  bind(address: Address, withUdp: boolean, byAddress: boolean): { address: string; port: number };
  closeTcp(): void;
}

interface Addon {
  createBlock(capacity: number): NativeBlock | null;
  NativeServer: new (
    options: NativeConfig & {
      hasOwnThread: boolean;
      allowsIoUring: boolean;
      keepsMetrics: boolean;
      joins: number | undefined;
    },
    pipe: PipeOptions,
    onFailure: () => void,
  ) => NativeServer;
  TlsSession: new (certificate: object) => TlsSession;
  loadCertificate(tls: NativeTls): object;
  loadClientTls(tls: NativeClientTls): object;
  RequestSample: new () => RequestSample;
  reportUncaught(error: unknown): void;
  WorkersMetrics: new () => NativeWorkersMetrics;
  NodeMetrics: new () => NativeNodeMetrics;
  setReadings(source: object, texts: string[], values: number[]): void;
  keepMetricsIn(source: object, path: string): void;
  stageNames(): string[];
  mediaTypeOf(path: string): string;
  checkTlsAlgorithms(algorithms: object): void;
  openPfx(bytes: Uint8Array, passphrase: string): { chain: Buffer[]; key: Buffer };
  /** Returns a function that reads the clock of traces, in microseconds. */
  traceClock(): () => number;
  /** Returns the Unix time, in microseconds, at which the clock of traces read 0. */
  traceEpoch(): number;
  keepFreedMemory(): void;
  exitAtOnce(code: number): never;
  /** Returns the lab's route, with which a server answers `/native/api/`. */
  controlRoute(): object;
  selfSigned(names: string[]): { cert: string; key: string };
  availableCores(): number;
  NativePort: new (seats: number) => NativePort;
  /** Returns the socket that Node has just accepted from this port. Only Windows has this call. */
  newestSocket?(peerPort: number): number | null;
}

let addon: Addon | undefined;

export function loadAddon(): Addon {
  addon ??= withoutOpenHandle(() => findAddon() as Addon);
  return addon;
}
