// TLS by rustls over one of an https server's sockets, from the handshake to the close.

import type { X509Certificate } from "node:crypto";
import { clearTimeout, setTimeout } from "node:timers";
import { loadAddon, type SessionFacts, type TlsSession } from "../addon.js";
import { type InflowOwner, inflowOf, type ReadTimes, SocketInput } from "./inflow.js";
import type { HttpSocket, JsStream, NetServer, WriteCallback } from "./internals.js";
import { newJsStream, SecureSocket, type TlsTransport } from "./secure-socket.js";

/** An https server's TLS options, loaded for rustls. The server's connections share it. */
export interface TlsIdentity {
  /** The native object that the addon's `loadCertificate` returned. */
  certificate: object;
  handshakeMs: number;
  certificateFor(serverName: string): X509Certificate;
}

/**
 * Runs a rustls session on the JS thread, between a raw socket and the `SecureSocket` that it
 * makes. It emits the server's `secureConnection` or `tlsClientError`. The raw socket's listeners
 * hold it, and closing either socket closes the other.
 */
export class TlsConnection implements TlsTransport, InflowOwner {
  readonly session: TlsSession;
  readonly inflow: SocketInput;
  facts: SessionFacts | undefined;
  bytesWritten = 0;
  readonly #handle: JsStream;
  readonly #socket: SecureSocket;
  readonly #handshakeTimer: NodeJS.Timeout;
  /** The bytes that the client has sent before any answer, kept in case OpenSSL must take over. */
  #hello: Buffer[] | undefined = [];
  #hasReportedFailure = false;
  #inputHasEnded = false;

  /** `leaveToNode` has OpenSSL start afresh, for a client whose hello rustls refuses. */
  constructor(
    private readonly server: NetServer,
    readonly raw: HttpSocket,
    private readonly identity: TlsIdentity,
    private readonly leaveToNode: (raw: HttpSocket) => void,
  ) {
    this.session = new (loadAddon().TlsSession)(identity.certificate);
    this.#handle = newJsStream(server._sharedCreds);
    this.inflow = new SocketInput(this.#handle, this);
    this.#socket = new SecureSocket(this, this.#handle);
    this.#socket.on("error", this.#failHandshake);
    // The secure socket decides whether the end of its input ends its output.
    raw.allowHalfOpen = true;
    this.#setListeners("on");
    raw.resume();
    this.#handshakeTimer = setTimeout(() => {
      this.#failHandshake(coded("TLS handshake timeout", "ERR_TLS_HANDSHAKE_TIMEOUT"));
    }, identity.handshakeMs).unref();
  }

  get times(): ReadTimes | undefined {
    return inflowOf(this.raw._handle)?.owner.times;
  }

  unacknowledged(): number {
    return inflowOf(this.raw._handle)?.owner.unacknowledged() ?? 0;
  }

  ownCertificate(): X509Certificate {
    return this.identity.certificateFor(this.facts?.serverName ?? "");
  }

  demand(): void {
    this.raw._handle?.readStart();
  }

  pass(bytes: Buffer): void {
    this.#handle.readBuffer(bytes);
  }

  finish(error: Error | undefined): void {
    if (error === undefined) this.#handle.emitEOF();
    else this.#socket.destroy(error);
  }

  write(parts: Buffer[], done: WriteCallback): void {
    for (const part of parts) this.bytesWritten += part.length;
    this.raw._writeGeneric(false, this.session.encrypt(parts), "buffer", done);
  }

  shutDown(done: WriteCallback): void {
    this.session.close();
    // The client may have left without waiting for close_notify, which is no fault.
    this.write([], () => this.raw._final(done));
  }

  #setListeners(method: "on" | "off"): void {
    this.raw[method]("data", this.#onRecords);
    this.raw[method]("end", this.#onEnd);
    this.raw[method]("error", this.#onError);
    this.raw[method]("close", this.#onClose);
  }

  readonly #onRecords = (records: Buffer): void => {
    const { session } = this;
    const plaintext = session.decrypt(records);
    const needsAttention = session.needsAttention();
    this.#hello?.push(records);
    if (this.#hello !== undefined && session.hasEnded()) {
      this.#startAfresh(Buffer.concat(this.#hello));
      return;
    }
    if (needsAttention && !this.#socket.writableFinished) {
      this.#hello = undefined;
      // A write that fails here fails the next read too, which reports it.
      this.write([], () => {});
    }
    if (this.facts === undefined) this.#endHandshakeIfDue();
    if (plaintext.length > 0) this.inflow.hold(plaintext);
    if (needsAttention && session.hasEnded()) this.#onEnd();
    else this.inflow.deliver();
  };

  readonly #onEnd = (): void => {
    const failure = this.session.failure();
    const code = this.facts === undefined ? "ERR_TLS_HANDSHAKE" : "ERR_SSL_PROTOCOL_ERROR";
    if (!this.#inputHasEnded) this.inflow.holdEnd(failure ? coded(failure, code) : undefined);
    this.#inputHasEnded = true;
    this.inflow.deliver();
  };

  readonly #onError = (error: Error): void => void this.#socket.destroy(error);

  readonly #onClose = (): void => {
    this.#socket.destroy();
    this.#failHandshake(coded("socket hang up", "ECONNRESET"));
  };

  readonly #failHandshake = (error: Error): void => {
    clearTimeout(this.#handshakeTimer);
    if (this.facts !== undefined || this.#hasReportedFailure) return;
    this.#hasReportedFailure = true;
    this.server.emit("tlsClientError", error, this.#socket);
  };

  #endHandshakeIfDue(): void {
    this.facts = this.session.facts() ?? undefined;
    if (this.facts === undefined) return;
    clearTimeout(this.#handshakeTimer);
    const socket = this.#socket.off("error", this.#failHandshake);
    Object.assign(socket, {
      alpnProtocol: this.facts.alpn || false,
      servername: this.facts.serverName || false,
      timeout: 0,
      _secureEstablished: true,
      _controlReleased: true,
    });
    this.server.emit("secureConnection", socket);
  }

  #startAfresh(hello: Buffer): void {
    const { raw } = this;
    clearTimeout(this.#handshakeTimer);
    this.#setListeners("off");
    this.inflow.close();
    raw.allowHalfOpen = this.#socket.allowHalfOpen;
    raw.pause().unshift(hello);
    this.leaveToNode(raw);
  }
}

function coded(message: string, code: string): Error {
  return Object.assign(new Error(message), { code });
}
