// Puts one of Node's own servers on a core, for as long as it listens.

import { maxHeaderSize } from "node:http";
import { Server as HttpsServer, type ServerOptions } from "node:https";
import { isIPv6 } from "node:net";
import { loadAddon } from "../addon.js";
import type { NodeServerStats } from "../api/node.js";
import type { Handoff, LogFormat } from "../api/server.js";
import { Core, type CoreOptions } from "../core/core.js";
import { HandoffError } from "../errors.js";
import { assertCanRun, DEFAULT_MODE, MODES } from "../modes.js";
import { oneOf } from "../settings/checks.js";
import type { TlsSettings } from "../settings/tls.js";
import type { Fallback } from "./connection.js";
import { NodeFace } from "./face.js";
import type { Handle, NetServer } from "./internals.js";
import { useRoomyMessages } from "./messages.js";
import { certificateOf, TLS_EVENTS } from "./tls-options.js";

const CORE_OPTIONS = {
  policy: { allowedHosts: undefined, tunnels: true, unaskedBytes: 0, drainBytes: 0 },
  http1: true,
  http2: undefined,
  http3: undefined,
  websocket: undefined,
  timedPaths: [],
  ringSize: 256 * 1024,
  // node:http has its own limits, or none.
  maxRequestBodySize: Number.POSITIVE_INFINITY,
  maxConnections: 2 ** 24,
  maxRequests: 2 ** 24,
};
const HANDSHAKE_MS = 120_000;

/** What the command line asks of every server. */
export const processSettings: {
  log?: LogFormat;
  /** Starts a core that is traced. */
  trace?(options: CoreOptions, start: (options: CoreOptions) => Core): Core;
  onCore?(core: Core): void;
} = {};

const running = new Set<Core>();

/** node:http has handed a small write to the kernel when `end` returns, so apps exit right after. */
function flushAll(): void {
  for (const core of running) core.flushNow();
}

/** Node tells no descriptor on Windows. A named pipe there has none, and is left to Node. */
function descriptorOf(client: Handle): number | undefined {
  if (client.fd >= 0) return client.fd;
  const peer: { port?: number } = {};
  client.getpeername?.(peer);
  return (peer.port && loadAddon().newestSocket?.(peer.port)) ?? undefined;
}

export class Binding {
  /** Undefined once the server is left to Node. */
  handoff: Handoff | undefined;
  readonly #server: NetServer;
  /** Under the preload, what we cannot honour leaves the server to Node. Otherwise it is an error. */
  readonly #isOptional: boolean;
  #certificate: TlsSettings | undefined;
  /** From `addContext`. */
  readonly #hosts: TlsSettings["identities"] = [];
  #handshakeMs = HANDSHAKE_MS;
  #face: NodeFace | undefined;
  #earlier = { totalConnections: 0, totalRequests: 0 };
  readonly #fallbacks = { upgrade: 0, unusual: 0, slow: 0, raw: 0 };

  constructor(server: NetServer, handoff: unknown, isOptional: boolean) {
    const name = handoff ?? (process.env.HANDOFF?.trim().toLowerCase() || DEFAULT_MODE);
    this.handoff = oneOf("handoff", name, Object.keys(MODES) as Handoff[]);
    assertCanRun(this.handoff);
    // Now, or a missing addon would show only when the first client comes.
    loadAddon();
    this.#server = server;
    this.#isOptional = isOptional;
  }

  useTlsOptions(options: ServerOptions): void {
    // rustls refuses some certificates that OpenSSL takes, which an unchanged app must not meet.
    const isRisky = this.#isOptional && options.requestCert;
    const certificate = isRisky ? "requestCert" : certificateOf(options, this.#certificate);
    if (typeof certificate === "string") {
      this.refuse(`the option ${certificate}`);
      return;
    }
    this.#certificate = certificate;
    this.#handshakeMs = options.handshakeTimeout ?? this.#handshakeMs;
    if (this.#face) this.#useCertificate(this.#face.core);
  }

  addHost(serverName: string, options: ServerOptions): void {
    const own = "context" in options ? "a SecureContext" : certificateOf(options);
    if (typeof own === "string" || own.clients || !/^(\*\.)?[^*]+$/.test(serverName)) {
      this.refuse(
        `addContext() with ${typeof own === "string" ? own : "this name, or clients of its own"}`,
      );
      return;
    }
    this.#hosts.push({ ...own.identities[0], serverName });
    if (this.#face) this.#useCertificate(this.#face.core);
  }

  refuse(what: string): void {
    const message = `handoff-http cannot honour ${what}`;
    if (!this.#isOptional) throw new HandoffError("ERR_HANDOFF_UNSUPPORTED_OPTION", message);
    if (this.handoff === undefined) return;
    this.handoff = undefined;
    process.emitWarning(`${message}, so this server stays Node's own`, {
      code: "HANDOFF_FALLBACK",
    });
  }

  /** Call when Node has begun to listen. */
  takeConnections(): void {
    const listener = this.#server._handle;
    if (listener === null) return;
    this.#checkEvents();
    const nodesOwn = listener.onconnection;
    listener.onconnection = (error, client) => {
      if (error || !client || !this.#takes(client)) nodesOwn.call(listener, error, client);
    };
  }

  stats(): NodeServerStats {
    const { totalConnections = 0, totalRequests = 0 } = this.#face?.core.stats() ?? {};
    return {
      totalConnections: this.#earlier.totalConnections + totalConnections,
      totalRequests: this.#earlier.totalRequests + totalRequests,
      fallbacks: { ...this.#fallbacks },
    };
  }

  #checkEvents(): void {
    const event = this.#certificate && TLS_EVENTS.find((it) => this.#server.listenerCount(it) > 0);
    if (event) this.refuse(`the event ${event}`);
  }

  /** A client that the server must refuse is left for Node to do that. */
  #takes(client: Handle): boolean {
    const { maxConnections, _connections, blockList } = this.#server;
    this.#checkEvents();
    if (this.handoff === undefined) return false;
    const descriptor = descriptorOf(client);
    if (descriptor === undefined) return false;
    if (maxConnections != null && _connections >= maxConnections) return false;
    const peer: { address?: string } = {};
    if (blockList) client.getpeername?.(peer);
    if (peer.address && blockList?.check(peer.address, isIPv6(peer.address) ? "ipv6" : "ipv4"))
      return false;
    this.#face ??= this.#start(this.handoff);
    if (this.handoff === undefined) return false;
    try {
      this.#face.adopt(client, descriptor);
      return true;
    } catch {
      // The client has left already, or there is no descriptor to spare. Node knows what to do.
      return false;
    }
  }

  /** At the first connection, when the app has settled its listeners and limits. */
  #start(handoff: Handoff): NodeFace {
    const server = this.#server;
    const { log, trace, onCore } = processSettings;
    const options: CoreOptions = {
      ...CORE_OPTIONS,
      handoff,
      log,
      loggedPaths: log ? [""] : [],
      trace: false,
      maxHeaderSize: Math.min(server.maxHeaderSize || maxHeaderSize, 2 ** 20),
    };
    const isSecure = server instanceof HttpsServer;
    const count = (cause: Fallback): void => void this.#fallbacks[cause]++;
    const face = new NodeFace(server, isSecure, Boolean(log || trace), count, (face) => {
      const start = (options: CoreOptions): Core => new Core(options, face);
      return trace ? trace(options, start) : start(options);
    });
    const { core } = face;
    onCore?.(core);
    if (isSecure) this.#useCertificate(core);
    useRoomyMessages(server);
    if (running.size === 0) process.prependListener("exit", flushAll);
    running.add(core);
    server.prependOnceListener("close", () => this.#stop(core));
    return face;
  }

  #stop(core: Core): void {
    this.#earlier = this.stats();
    this.#face = undefined;
    void core.stop(false).finally(() => {
      running.delete(core);
      if (running.size === 0) process.off("exit", flushAll);
    });
  }

  #useCertificate({ native }: Core): void {
    const none = { keepAlive: 0, stall: 0, halfClose: 0, abandoned: 0, stop: 0 };
    native.setTimeouts({ ...none, head: this.#handshakeMs / 1000 });
    try {
      const { identities, clients } = this.#certificate as TlsSettings;
      native.useCertificate({ identities: [...identities, ...this.#hosts], clients });
    } catch (error) {
      this.refuse(`this certificate or key (${(error as Error).message})`);
    }
  }
}
