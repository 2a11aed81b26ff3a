// The addon, as crates/addon defines it. That is where each call is described.

import type { NativeBlock, NativeCalls, NativeOptions as PipeOptions } from "#pipe";
import type { Http2Options, Http3Options, ServerStats } from "./api/server.js";
import type { Sticky } from "./api/threads.js";
import { findAddon } from "./find-addon.js";
import { withoutOpenHandle } from "./jest-handles.js";

/** In seconds. Zero means none. */
export type Timeouts = Record<
  "head" | "keepAlive" | "stall" | "halfClose" | "abandoned" | "stop" | "endless",
  number
>;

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
  /** Whether to keep them is all that counts here. */
  metrics?: object;
  /** Paths go by their start, so an empty one stands for all. */
  loggedPaths: string[];
  /** The request fields whose values follow the target in the log's events. */
  loggedFields?: string[];
  timedPaths: string[];
  trace: boolean;
  idParameter?: string;
  maxHeaderSize: number;
  maxRequestBodySize: number;
  maxConnections: number;
  maxRequests: number;
  threads?: { count: number; sticky: Sticky | undefined };
}

export interface NativeRoute {
  pattern: string;
  /** None stands for all. */
  methods: string[];
  /** What JS knows it by, if it has no response. */
  number: number;
  response?: { status: number; head: Uint8Array; body: Uint8Array; isFile: boolean };
  folder?: { dir: string; index: string | undefined; precompressed: boolean; fallthrough: boolean };
}

/** Stage `n` runs from `times[n]` to `times[n + 1]`. */
export interface Timing {
  label: string;
  /** What the client calls the request. Only the lab keeps it. */
  id?: string;
  /** False for a native route. */
  runsJs: boolean;
  times: number[];
  /** With several threads: the index of its thread's peer, and when that was sent it. */
  peer?: number;
  offeredAt?: number;
  /** How many requests it stands for in the sample of routes, or 0 if it is not in that. */
  weight: number;
  isInEvenSample: boolean;
  bodyBytes: number;
  /** How long the client could have taken more of the body, and JS had given none. */
  starvedUs: number;
  /** When the client had the body. */
  endedAt: number;
}

export interface SocketFacts {
  /** As address:port. */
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

export interface SessionFacts {
  /** This and `serverName` are empty if the client gave none. */
  alpn: string;
  serverName: string;
  isResumed: boolean;
  version: string;
  cipher: string;
}

export interface TlsSession {
  /** A small plaintext is Latin-1 text. */
  decrypt(records: Buffer): string | Buffer;
  needsAttention(): boolean;
  encrypt(parts: Buffer[]): Buffer;
  close(): void;
  hasEnded(): boolean;
  failure(): string | null;
  facts(): SessionFacts | null;
  exportKeyingMaterial(length: number, label: string, context?: Buffer): Buffer;
}

export interface RequestSample {
  draw(method: string, path: string): SampledRequest | null;
  take(): Timing[];
}

export interface SampledRequest {
  readonly isWatched: boolean;
  keep(times: number[]): void;
  noteSending(totalBytes: number): void;
  noteStarved(): void;
  end(): void;
}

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
  flushWebSockets(count: number): number[] | null;
  stats(): ServerStats | null;
  takeLog(): { events: Buffer; dropped: number };
  takeTrace(): Timing[];
  socketFacts(address: string, port: number): SocketFacts | null;
  failure(): string | null;
  skipTime(seconds: number): void;
  plantPanic(): void;
  close(): void;
}

/** The figures of a process's node:http servers. */
export interface NativeNodeMetrics {
  source(): object;
  addName(routeOrMethod: string): number;
  openConnection(): void;
  closeConnection(): void;
  addRequests(begun: number, ended: Float64Array): void;
}

/** The sum of the figures that workers keep in files. */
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
  close(): void;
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
  /** The function gives microseconds. */
  traceClock(): () => number;
  /** When that clock read 0, in microseconds of Unix time. */
  traceEpoch(): number;
  keepFreedMemory(): void;
  exitAtOnce(code: number): never;
  /** The lab's route, for a server to answer `/native/api/` with. */
  controlRoute(): object;
  selfSigned(names: string[]): { cert: string; key: string };
  availableCores(): number;
  NativePort: new (seats: number) => NativePort;
  /** Only on Windows. */
  newestSocket?(peerPort: number): number | null;
}

let addon: Addon | undefined;

export function loadAddon(): Addon {
  addon ??= withoutOpenHandle(() => findAddon() as Addon);
  return addon;
}
