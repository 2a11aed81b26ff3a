// The addon, as crates/addon defines it. That is where each call is described.

import type { NativeCalls, NativeOptions as PipeOptions } from "handoff-pipe";
import type { Http2Options, Http3Options, ServerStats } from "./api/server.js";
import { findAddon } from "./find-addon.js";

/** The rules in which one face differs from another. crates/core/src/config.rs explains each. */
export interface Policy {
  tunnels: boolean;
  allowedHosts: string[] | undefined;
  unaskedBytes: number;
  drainBytes: number;
}

/** In seconds. Zero means none. */
export type Timeouts = Record<
  "head" | "keepAlive" | "stall" | "halfClose" | "abandoned" | "stop",
  number
>;

export interface NativeConfig {
  policy: Policy;
  http1: boolean;
  http2: Required<Http2Options> | undefined;
  http3: Required<Http3Options> | undefined;
  websocket:
    | { maxPayloadLength: number; idleTimeout: number; sendPings: boolean; deflates: boolean }
    | undefined;
  compression?: { codings: { name: string; level: number }[]; threshold: number };
  /** Whether to keep them is all that counts here. */
  metrics?: object;
  /** Paths go by their start, so an empty one stands for all. */
  loggedPaths: string[];
  timedPaths: string[];
  trace: boolean;
  maxHeaderSize: number;
  maxRequestBodySize: number;
  maxConnections: number;
  maxRequests: number;
}

export interface NativeRoute {
  pattern: string;
  /** None stands for all. */
  methods: string[];
  /** What JS knows it by, if it has no response. */
  number: number;
  response?: { status: number; head: Uint8Array; body: Uint8Array; isFile: boolean };
  folder?: { dir: string; index: string | undefined; precompressed: boolean };
}

/** Stage `n` runs from `times[n]` to `times[n + 1]`. */
export interface Timing {
  label: string;
  times: number[];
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
  udpSockets?: number[];
}

export interface NativeServer {
  pipeCalls(): NativeCalls;
  setTimeouts(timeouts: Timeouts): void;
  useCertificate(tls: {
    identities: object[];
    clients: object | undefined;
    ticketSecret?: Uint8Array;
  }): void;
  listenTcp(address: Address): { address: string; port: number };
  listenUnix(path: string): void;
  adopt(descriptor: number): void;
  start(routeOfAnotherAddon?: object): void;
  setRoutes(routes: NativeRoute[], mark: number): void;
  metricsSource(workersFolder?: string): object;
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

interface Addon {
  NativeServer: new (
    options: NativeConfig & {
      hasOwnThread: boolean;
      allowsIoUring: boolean;
      keepsMetrics: boolean;
    },
    pipe: PipeOptions,
    onFailure: () => void,
  ) => NativeServer;
  stageNames(): string[];
  mediaTypeOf(path: string): string;
  /** The function gives microseconds. */
  traceClock(): () => number;
  keepFreedMemory(): void;
  /** Not on Windows. */
  createUdpSockets(): number[];
  /** Only on Windows. */
  newestSocket?(peerPort: number): number | null;
}

let addon: Addon | undefined;

export function loadAddon(): Addon {
  addon ??= findAddon("handoff", import.meta.url) as Addon;
  return addon;
}
