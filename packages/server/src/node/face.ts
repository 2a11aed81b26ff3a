// The node:http face: one server's connections, on a core. Node goes on listening and accepting,
// and each connection that it accepts is moved here.

import { channel } from "node:diagnostics_channel";
import { type AddressInfo, isIPv6, Socket } from "node:net";
import { TLSSocket } from "node:tls";
import type { Core } from "../core/core.js";
import type { Stream } from "../stream/stream.js";
import type { Face } from "../stream/table.js";
import type { Watcher } from "../stream/watcher.js";
import { readOpenText } from "../wire/open-text.js";
import { Connection, type ConnectionOwner, type Fallback, throwUncaught } from "./connection.js";
import type { Handle, NetServer } from "./internals.js";
import { PlainSocket, SecureSocket, type SocketOwner } from "./socket.js";

const SOCKETS = channel("net.server.socket");

interface Slot {
  /** The text of its `Open` message. */
  text: string;
  connection?: Connection;
}

export class NodeFace implements Face, ConnectionOwner {
  readonly core: Core;
  readonly #server: NetServer;
  readonly #slots = new Map<number, Slot>();
  /** Connections that the core has been given, and has not closed. */
  #open = 0;
  readonly #unreferenced = new Set<Connection>();

  constructor(
    server: NetServer,
    private readonly isSecure: boolean,
    readonly marksResponses: boolean,
    readonly onFallback: (cause: Fallback) => void,
    makeCore: (face: Face) => Core,
  ) {
    this.#server = server;
    if (isSecure) skipOpenSsl(server);
    this.core = makeCore(this);
    this.#holdProcess();
  }

  now(): number {
    return this.core.now();
  }

  get watcher(): Watcher | undefined {
    return this.core.watcher;
  }

  adopt(client: Handle, descriptor: number): void {
    const server = this.#server;
    if (server.noDelay) client.setNoDelay?.(true);
    if (server.keepAlive) client.setKeepAlive?.(true, server.keepAliveInitialDelay);
    this.core.native.adopt(descriptor);
    client.close();
    server._connections++;
    this.#open++;
    this.#holdProcess();
  }

  onRequest(): boolean {
    throw new Error("the core has parsed a request by itself");
  }

  onOpen(slot: number, _generation: number, text: string): void {
    this.#slots.set(slot, { text });
  }

  onTunnel(stream: Stream, number: number): void {
    const [server, slot] = [this.#server, this.#slots.get(number) as Slot];
    const { peer, local, ...session } = readOpenText(slot.text);
    const ends = { peer: addressOf(peer), local: addressOf(local) };
    const makeSocket = (owner: SocketOwner) =>
      new (this.isSecure ? SecureSocket : PlainSocket)(owner, {
        allowHalfOpen: this.isSecure || server.allowHalfOpen,
        highWaterMark: server.highWaterMark,
      });
    const connection = new Connection(this, stream, ends, makeSocket);
    const { socket } = connection;
    slot.connection = connection;
    Object.assign(
      socket,
      { server, _server: server },
      this.isSecure && factsOf(session, Boolean(server.requestCert)),
    );
    // The server was closed between the accept and now, and so has not seen this one to close it.
    if (!server.listening && !this.isSecure) return void socket.destroy();
    try {
      server.emit("connection", socket);
      if (SOCKETS.hasSubscribers) SOCKETS.publish({ socket });
      if (this.isSecure) server.emit("secureConnection", socket);
    } catch (error) {
      throwUncaught(error);
    }
    connection.start();
  }

  onClose(number: number, fault: string): void {
    const { connection } = this.#slots.get(number) as Slot;
    this.#slots.delete(number);
    this.#open--;
    if (connection !== undefined) this.#unreferenced.delete(connection);
    this.#holdProcess();
    if (connection !== undefined) return;
    this.onDestroy();
    const socket = new TLSSocket(new Socket());
    const error = Object.assign(new Error(fault || "socket hang up"), {
      code: fault ? "ERR_TLS_HANDSHAKE" : "ECONNRESET",
    });
    try {
      this.#server.emit("tlsClientError", error, socket.destroy());
    } catch (thrown) {
      throwUncaught(thrown);
    }
  }

  onDestroy(): void {
    this.#server._connections--;
    this.#server._emitCloseIfDrained();
  }

  setRef(connection: Connection, keepsProcess: boolean): void {
    if (keepsProcess) this.#unreferenced.delete(connection);
    else if (!connection.socket.destroyed) this.#unreferenced.add(connection);
    this.#holdProcess();
  }

  #holdProcess(): void {
    if (this.#open > this.#unreferenced.size) this.core.ref();
    else this.core.release();
  }
}

/** A tls.Server's own `connection` listener starts a handshake, which the core has done already. */
function skipOpenSsl(server: NetServer): void {
  const nodesOwn = server
    .listeners("connection")
    .find(({ name }) => name === "tlsConnectionListener");
  if (nodesOwn === undefined) return;
  server.off("connection", nodesOwn as () => void).prependListener("connection", (socket) => {
    if (!(socket instanceof SecureSocket)) nodesOwn.call(server, socket);
  });
}

/** From address:port. A Unix socket has neither. */
function addressOf(text: string): Partial<AddressInfo> {
  const [, address, port] = /^\[?(.*?)\]?:(\d+)$/.exec(text) ?? [];
  return port ? { address, family: isIPv6(address) ? "IPv6" : "IPv4", port: Number(port) } : {};
}

/** What a `TLSSocket` tells of its session. */
function factsOf(
  session: Omit<ReturnType<typeof readOpenText>, "peer" | "local">,
  wasAsked: boolean,
): object {
  const { alpn, version, cipher, servername, handshake, client } = session;
  const name = version === "TLSv1.3" ? cipher : openSslName(cipher);
  return {
    alpnProtocol: alpn || false,
    servername: servername || false,
    getProtocol: () => version,
    getCipher: () => ({ name, standardName: cipher, version }),
    authorized: client?.authorized ?? false,
    authorizationError: client
      ? (client.authorizationError ?? null)
      : wasAsked
        ? "UNABLE_TO_GET_ISSUER_CERT"
        : null,
    getPeerCertificate: () => client?.certificate.toLegacyObject() ?? {},
    getPeerX509Certificate: () => client?.certificate,
    isSessionReused: () => handshake === "resumed",
  };
}

function openSslName(standardName: string): string {
  const name = standardName.replace(/^TLS_|WITH_|(?<=AES)_|(?<=POLY1305).*/g, "");
  return name.replaceAll("_", "-");
}
