// The parts of node:http, node:net and node:tls that are not documented, and that the face relies
// on. They are the same from Node 20 to 26. The differential tests fail if one of them changes.

import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { SecureContext } from "node:tls";

type Slot =
  "kOnMessageBegin" | "kOnHeadersComplete" | "kOnBody" | "kOnMessageComplete" | "kOnExecute";

/** The HTTP parser that node:http gives each socket. llhttp calls the functions in its slots. */
export interface Parser {
  constructor: Record<Slot, number>;
  [slot: number]: (this: Parser, ...values: never[]) => unknown;
  maxHeaderPairs: number;
  onIncoming: ((request: ParsedRequest, keepsAlive: boolean) => number) | null;
  execute(bytes: Buffer): unknown;
}

/** An `IncomingMessage` with the undocumented flag that Node's parser sets. */
export interface ParsedRequest extends IncomingMessage {
  /** Whether the client asks to leave HTTP. Node clears this if the server declines. */
  upgrade: boolean;
}

/** The function that a stream's write calls when it has ended, with its error if it failed. */
export type WriteCallback = (error?: Error | null) => void;

/** One of the writes that a corked socket has gathered. */
export interface BufferedWrite {
  chunk: string | Buffer;
  encoding: BufferEncoding;
}

/** A `net.Socket` with the undocumented members that node:net and node:http give it. */
export interface HttpSocket extends Socket {
  parser?: Parser | null;
  /** The response that may now write to the socket. */
  _httpMessage?: (ServerResponse & { _header: string; _headerSent: boolean }) | null;
  _handle: Handle | null;
  /** The number of bytes that the handle has been given to write. */
  readonly _bytesDispatched: number;
  /** Restarts the timer of `setTimeout`. */
  _unrefTimer(): void;
  _onTimeout(): void;
  /** Gives the handle one write, or with `isList` several. */
  _writeGeneric(
    isList: boolean,
    data: string | Buffer | BufferedWrite[],
    encoding: string,
    done: WriteCallback,
  ): void;
}

/** Node's wrapper of a libuv handle, for a listener or a connection. */
export interface Handle {
  fd: number;
  reading: boolean;
  readonly bytesRead: number;
  readonly writeQueueSize: number;
  /** Whether Node's C++ can read and write the handle directly, as its parser and its TLS do. */
  readonly isStreamBase: boolean;
  onconnection(error: number, client?: Handle): void;
  readStart(): number;
  readStop(): number;
  ref(): void;
  unref(): void;
  close(done?: () => void): void;
  reset?(done: () => void): number;
  getpeername?(into: { port?: number }): number;
}

/** A handle whose I/O is done by JS, through these calls and callbacks. */
export interface JsStream extends Handle {
  readBuffer(bytes: Buffer): void;
  emitEOF(): void;
  finishWrite(request: object, status: number): void;
  finishShutdown(request: object, status: number): void;
}

/** A node:http or node:https server, with the undocumented members that the face uses. */
export interface NetServer extends Server {
  _handle: Handle | null;
  _listen2(...values: unknown[]): void;
  _sharedCreds: SecureContext;
  maxHeaderSize?: number;
  pauseOnConnect: boolean;
  requestCert?: boolean;
}

/** The number by which llhttp reports each method. */
export const METHOD_NUMBERS: Record<string, number> = {
  DELETE: 0,
  GET: 1,
  HEAD: 2,
  POST: 3,
  PUT: 4,
  OPTIONS: 6,
  PATCH: 28,
};

/** The key of a property that Node keeps under a symbol of its own. */
export function symbolOf(holder: object, description: string): symbol {
  const keys = Object.getOwnPropertySymbols(holder);
  return keys.find((key) => key.description === description) as symbol;
}

/** Puts `replacement` in the place of the listener that Node's own constructor added. */
export function replaceListener<Value>(
  server: Server,
  event: string,
  name: string,
  replacement: (value: Value, nodesOwn: (value: Value) => void) => void,
): void {
  const listeners = server.rawListeners(event) as ((value: Value) => void)[];
  const index = listeners.findIndex((listener) => listener.name === name);
  if (index < 0) return;
  const nodesOwn = listeners[index].bind(server);
  const earlier = listeners.slice(0, index).reverse();
  for (const listener of [...earlier, listeners[index]]) server.off(event, listener);
  server.prependListener(event, (value) => replacement(value, nodesOwn));
  for (const listener of earlier) server.prependListener(event, listener);
}
