// A `tls.TLSSocket` whose session is rustls's, and not OpenSSL's.

import type { X509Certificate } from "node:crypto";
import { Socket } from "node:net";
import { Duplex } from "node:stream";
import { type SecureContext, TLSSocket } from "node:tls";
import { inNextTurn } from "#pipe";
import type { SessionFacts, TlsSession } from "../addon.js";
import type { SocketInput } from "./inflow.js";
import type { BufferedWrite, HttpSocket, JsStream, WriteCallback } from "./internals.js";

/** What a secure socket needs of the connection under it. */
export interface TlsTransport {
  readonly raw: HttpSocket;
  readonly session: TlsSession;
  readonly inflow: SocketInput;
  /** What the handshake agreed on, or undefined until it has ended. */
  readonly facts: SessionFacts | undefined;
  readonly bytesWritten: number;
  ownCertificate(): X509Certificate;
  write(parts: Buffer[], done: WriteCallback): void;
  shutDown(done: WriteCallback): void;
}

/** The members of a handle that are about the connection, and not about its bytes. */
const PASSED_DOWN = [
  ...["ref", "unref", "getpeername", "getsockname", "setNoDelay", "setKeepAlive"],
  ...["setTypeOfService", "getTypeOfService"],
];
/** libuv's number for EPIPE on Linux and macOS. Any negative status reports a failed write. */
const WRITE_FAILED = -32;

let JsStreamClass: (new () => JsStream) | undefined;

/**
 * Makes a handle that Node's C++ can use, so that another TLSSocket or node:http2 can wrap the
 * handle's socket.
 */
export function newJsStream(secureContext: SecureContext): JsStream {
  if (JsStreamClass === undefined) {
    const probe = new TLSSocket(new Duplex({ read() {} }) as Socket, { secureContext });
    JsStreamClass = Reflect.get(probe, "_handle")._parent.constructor as new () => JsStream;
    probe.destroy();
  }
  return new JsStreamClass();
}

/** A base class that inherits from `TLSSocket` but skips its constructor's OpenSSL session. */
function WithoutOpenSsl(this: Socket, options: object): void {
  Reflect.apply(Socket, this, [options]);
}
WithoutOpenSsl.prototype = TLSSocket.prototype;

type Base = new (options: object) => TLSSocket & HttpSocket;

/**
 * The socket that an https app gets for a connection that rustls serves. It passes for a
 * `TLSSocket`, and reads and writes through its transport. Destroying it destroys the raw socket.
 */
export class SecureSocket extends (WithoutOpenSsl as unknown as Base) {
  readonly #transport: TlsTransport;
  /** How much the kernel had yet to take when the timer last fired. */
  #lastQueueSize = 0;

  constructor(transport: TlsTransport, handle: JsStream) {
    const { raw } = transport;
    equip(handle, transport);
    super({ handle, allowHalfOpen: raw.allowHalfOpen, highWaterMark: raw.writableHighWaterMark });
    this.#transport = transport;
    Object.assign(this, {
      encrypted: true,
      authorized: false,
      authorizationError: null,
      alpnProtocol: null,
      servername: null,
      _parent: raw,
      _secureEstablished: false,
      _tlsOptions: { isServer: true },
    });
  }

  override _writeGeneric(
    isList: boolean,
    data: string | Buffer | BufferedWrite[],
    encoding: BufferEncoding,
    done: WriteCallback,
  ): void {
    const writes = isList ? (data as BufferedWrite[]) : [{ chunk: data as string, encoding }];
    this._unrefTimer();
    this.#transport.write(writes.map(toBytes), done);
  }

  override _final(done: WriteCallback): void {
    this.#transport.shutDown(done);
  }

  /** As on Node's sockets, a write that is still moving puts the timeout off. */
  override _onTimeout(): void {
    const queueSize = this.#transport.raw._handle?.writeQueueSize ?? 0;
    const isMoving = queueSize > 0 && queueSize !== this.#lastQueueSize;
    this.#lastQueueSize = queueSize;
    if (isMoving) this._unrefTimer();
    else this.emit("timeout");
  }

  override getCertificate(): object | null {
    return this.destroyed ? null : this.#transport.ownCertificate().toLegacyObject();
  }

  override getX509Certificate(): X509Certificate | undefined {
    return this.destroyed ? undefined : this.#transport.ownCertificate();
  }
}

function toBytes({ chunk, encoding }: BufferedWrite): Buffer {
  return typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk;
}

/** Gives `handle` the members that Node's sockets and Node's C++ use on a TLS handle. */
function equip(handle: JsStream, transport: TlsTransport): void {
  const { raw, inflow, session } = transport;
  const rawHandle = raw._handle as unknown as Record<string, (() => unknown) | undefined>;
  for (const name of PASSED_DOWN) Reflect.set(handle, name, rawHandle[name]?.bind(rawHandle));
  const statusOf = (error?: Error | null): number => (error ? WRITE_FAILED : 0);
  Object.assign(handle, {
    _parent: rawHandle,
    isClosing: () => raw.destroyed,
    onreadstart(): number {
      inflow.start();
      return 0;
    },
    onreadstop(): number {
      inflow.stop();
      raw._handle?.readStop();
      return 0;
    },
    // Node's C++ must not hear that a write or a shutdown has ended before the call that began it
    // has returned.
    onwrite(request: object, parts: Buffer[]): number {
      transport.write(parts, (it) => inNextTurn(() => handle.finishWrite(request, statusOf(it))));
      return 0;
    },
    onshutdown(request: object): number {
      transport.shutDown((it) => inNextTurn(() => handle.finishShutdown(request, statusOf(it))));
      return 0;
    },
    close(done: () => void): void {
      inflow.close();
      if (raw.closed) inNextTurn(done);
      else raw.once("close", done).destroy();
    },
    getProtocol: () => transport.facts?.version,
    getCipher: () => transport.facts && cipherOf(transport.facts),
    isSessionReused: () => transport.facts?.isResumed ?? false,
    exportKeyingMaterial: session.exportKeyingMaterial.bind(session),
    getEphemeralKeyInfo: () => null,
    getSharedSigalgs: () => [],
    renegotiate(): never {
      throw new Error("rustls does not renegotiate; give the server requestCert, for OpenSSL");
    },
  });
  for (const name of WITHOUT_ANSWER) Reflect.set(handle, name, nothing);
  Object.defineProperties(handle, {
    fd: { value: rawHandle.fd },
    isStreamBase: { get: () => !inflow.hidesHandle },
    bytesRead: { get: () => inflow.bytesRead },
    bytesWritten: { get: () => transport.bytesWritten },
  });
}

/**
 * The handle's methods that return nothing, because the server asks for no certificate or because
 * rustls lacks the feature.
 */
const WITHOUT_ANSWER = [
  ...["getPeerCertificate", "getPeerX509Certificate", "getSession", "getTLSTicket", "getFinished"],
  ...["getPeerFinished", "enableTrace", "setMaxSendFragment", "setVerifyMode"],
];

function nothing(): void {}

function cipherOf({ cipher, version }: SessionFacts): object {
  const openSslName = cipher.replace(/^TLS_|WITH_|(?<=AES)_|(?<=POLY1305).*/g, "");
  const name = version === "TLSv1.3" ? cipher : openSslName.replaceAll("_", "-");
  return { name, standardName: cipher, version };
}
