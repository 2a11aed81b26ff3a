// Puts one of Node's own servers on a core, for as long as it listens.

import { Server as HttpsServer } from "node:https";
import { performance } from "node:perf_hooks";
import { nextTick } from "#pipe";
import { loadAddon } from "../addon.js";
import type { NodeServerStats } from "../api/node.js";
import type { Handoff, LogFormat } from "../api/server.js";
import { Core, type CoreOptions } from "../core/core.js";
import { HandoffError } from "../errors.js";
import { EventQueue } from "../log/event-queue.js";
import type { LogField } from "../log/fields.js";
import { assertCanRun, DEFAULT_MODE, MODES } from "../modes.js";
import { oneOf } from "../settings/checks.js";
import { NodeFace } from "./face.js";
import { inflowOf } from "./inflow.js";
import { type Handle, type HttpSocket, type NetServer, replaceListener } from "./internals.js";
import { Lease } from "./lease.js";
import { useRoomyMessages } from "./messages.js";
import { Parsing } from "./parsing.js";
import { ConnectionRecords, millisecondsSince, peerOf, type Tracing } from "./records.js";
import { TlsConnection } from "./tls-connection.js";
import { ServerTlsOptions } from "./tls-options.js";

/** The core only reads sockets here, so its settings for HTTP are never used. */
const CORE_OPTIONS = {
  http1: true,
  http2: undefined,
  http3: undefined,
  websocket: undefined,
  loggedPaths: [],
  timedPaths: [],
  trace: false,
  ringSize: 256 * 1024,
  maxHeaderSize: 0,
  maxRequestBodySize: 0,
  maxConnections: 0,
  maxRequests: 0,
};

/** The settings and hooks that the command line applies to every node:http server. */
export const processSettings: {
  /** The mode, which overrides a server's own option. */
  handoff?: Handoff;
  log?: LogFormat;
  logFields?: LogField[];
  /** Starts a core that is traced. `address` is where its server listens. */
  trace?(options: CoreOptions, start: (options: CoreOptions) => Core, address: string): Core;
  onConnection?(socket: HttpSocket): void;
  onCore?(core: Core): void;
} = {};

/** The process has one log queue, so that the lines of its servers keep their order. */
let log: EventQueue | undefined;

/**
 * Returns a connection's descriptor. Node does not expose it on Windows, so the addon looks for it
 * there. A Windows named pipe has none, and is left to Node.
 */
function descriptorOf(client: Handle): number | undefined {
  if (client.fd >= 0) return client.fd;
  const peer: { port?: number } = {};
  client.getpeername?.(peer);
  return (peer.port && loadAddon().newestSocket?.(peer.port)) ?? undefined;
}

/**
 * Ties one node:http or node:https server to a core, and lends the core each connection that the
 * server accepts. The core starts at the first connection, and closes with the server.
 */
export class Binding {
  /** The server's mode, or undefined once the preload has left the server to Node. */
  handoff: Handoff | undefined;
  readonly tls: ServerTlsOptions;
  readonly #mode: Handoff;
  readonly #server: NetServer;
  readonly #stats: NodeServerStats = {
    totalConnections: 0,
    totalRequests: 0,
    fallbacks: { upgrade: 0, unusual: 0, slow: 0, raw: 0 },
  };
  readonly #records = new WeakMap<object, ConnectionRecords>();
  /** The peer and arrival time of each TLS connection, for the log. */
  readonly #arrivals = new WeakMap<object, { peer: string; time: number }>();
  #face: NodeFace | undefined;
  #tracing: Tracing | undefined;
  #hasReplacedListeners = false;

  constructor(server: NetServer, handoff: unknown, isPreloaded: boolean) {
    const name =
      processSettings.handoff ??
      handoff ??
      (process.env.HANDOFF?.trim().toLowerCase() || DEFAULT_MODE);
    this.#mode = this.handoff = oneOf("handoff", name, Object.keys(MODES) as Handoff[]);
    assertCanRun(this.#mode);
    // The addon is loaded now, or a missing addon would show only when the first client comes.
    loadAddon();
    this.#server = server;
    this.tls = new ServerTlsOptions((cause) => {
      if (!isPreloaded) return;
      this.handoff = undefined;
      const message = `handoff-http cannot honour ${cause}, so this server stays Node's own`;
      process.emitWarning(message, { code: "HANDOFF_FALLBACK" });
    });
    // A server that never listens may still be given sockets, so its listeners are replaced anyway.
    // That waits a tick, since the server's constructor has yet to end.
    nextTick(() => this.#replaceListeners());
  }

  /** Intercepts the connections that the server accepts. Call it when Node has begun to listen. */
  takeConnections(): void {
    const listener = this.#server._handle;
    if (listener === null) return;
    this.#replaceListeners();
    const nodesOwn = listener.onconnection;
    listener.onconnection = (error, client) => {
      const lease = error || !client ? undefined : this.#lend(client);
      try {
        nodesOwn.call(listener, error, client);
      } finally {
        lease?.open();
      }
    };
  }

  stats(): NodeServerStats {
    return structuredClone(this.#stats);
  }

  #replaceListeners(): void {
    if (this.#hasReplacedListeners) return;
    this.#hasReplacedListeners = true;
    const server = this.#server;
    const isSecure = server instanceof HttpsServer;
    if (processSettings.log) log ??= new EventQueue(processSettings.log);
    if (isSecure) replaceListener(server, "connection", "tlsConnectionListener", this.#serveTls);
    const event = isSecure ? "secureConnection" : "connection";
    replaceListener(server, event, "connectionListener", this.#serveHttp);
    if (log === undefined) return;
    if (isSecure) server.prependListener("tlsClientError", this.#logFailedHandshake);
    // `emit` is wrapped, since a `clientError` listener would stop Node from answering a bad
    // request.
    const { emit } = server;
    server.emit = (name: string, ...values: unknown[]): boolean => {
      if (name === "clientError")
        this.#records.get(values[1] as object)?.noteError(values[0] as Error);
      return Reflect.apply(emit, server, [name, ...values]);
    };
  }

  readonly #serveTls = (raw: HttpSocket, nodesOwn: (raw: HttpSocket) => void): void => {
    if (log !== undefined) this.#arrivals.set(raw, { peer: peerOf(raw), time: performance.now() });
    const identity = inflowOf(raw._handle) && this.tls.identityFor(this.#server);
    if (identity) new TlsConnection(this.#server, raw, identity, nodesOwn);
    else nodesOwn(raw);
  };

  readonly #serveHttp = (socket: HttpSocket, nodesOwn: (socket: HttpSocket) => void): void => {
    const inflow = inflowOf(socket._handle);
    if (inflow !== undefined) inflow.hidesHandle = true;
    nodesOwn(socket);
    if (inflow !== undefined) inflow.hidesHandle = false;
    processSettings.onConnection?.(socket);
    const number = ++this.#stats.totalConnections;
    const isRecorded = log !== undefined || this.#tracing !== undefined;
    const records = isRecorded
      ? new ConnectionRecords(socket, number, log, this.#tracing, processSettings.logFields ?? [])
      : undefined;
    if (records !== undefined) this.#records.set(socket, records);
    const parsing = new Parsing(this.#server, socket, this.#stats, records);
    if (inflow !== undefined) inflow.consumer = parsing;
  };

  readonly #logFailedHandshake = ({ message }: Error, socket: object): void => {
    const arrival = this.#arrivals.get(Reflect.get(socket, "_parent"));
    const { peer = "", time = performance.now() } = arrival ?? {};
    const [number, ms] = [++this.#stats.totalConnections, millisecondsSince(time)];
    log?.add(number, { event: "open", peer, alpn: null, handshake: null });
    log?.add(number, { event: "close", peer, alpn: null, requests: 0, ms, error: message });
  };

  /** Lends a new connection to the core. Returns undefined if Node must read it by itself. */
  #lend(client: Handle): Lease | undefined {
    const descriptor = descriptorOf(client);
    if (descriptor === undefined) return undefined;
    try {
      this.#face ??= this.#start();
    } catch (error) {
      // A core needs a few descriptors, and perhaps a thread. If those are short, the next client
      // brings another try.
      if (error instanceof HandoffError) throw error;
      return undefined;
    }
    return new Lease(this.#face, client, descriptor);
  }

  /** Starts the core. This waits for the first connection, when the app has added its listeners. */
  #start(): NodeFace {
    const { log, trace, onCore } = processSettings;
    const options: CoreOptions = { ...CORE_OPTIONS, handoff: this.#mode, log };
    const sample = trace && new (loadAddon().RequestSample)();
    const ownRequests = {
      count: () => this.#stats.totalRequests,
      takeTrace: () => sample?.take() ?? [],
    };
    const face = new NodeFace(ownRequests, (face) => {
      const start = (options: CoreOptions): Core => new Core(options, face);
      const place = this.#server.address();
      const address = typeof place === "string" ? place : `port ${place?.port}`;
      return trace ? trace(options, start, address) : start(options);
    });
    const { core } = face;
    this.#tracing = sample && core.watcher && { sample, watcher: core.watcher, now: core.now };
    onCore?.(core);
    useRoomyMessages(this.#server);
    this.#server.prependOnceListener("close", () => {
      this.#face = this.#tracing = undefined;
      core.close();
    });
    return face;
  }
}
