// The parts of node:http that are not documented, and that the face relies on. They are the same
// from Node 20 to 26. The differential tests fail if one of them changes.

import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";

/** What node:http puts on each socket. llhttp calls the functions in its numbered slots. */
export interface Parser {
  constructor: { kOnHeadersComplete: number; kOnBody: number; kOnMessageComplete: number };
  [slot: number]: (...values: unknown[]) => unknown;
  maxHeaderPairs: number;
  onIncoming(request: IncomingMessage, keepsAlive: boolean): number;
  execute(bytes: Buffer): unknown;
}

export interface HttpSocket extends Socket {
  parser?: Parser | null;
  server?: Server;
  _server?: Server;
  /** The response whose turn it is. */
  _httpMessage?: (ServerResponse & { _header?: string }) | null;
  _writableState: { corked: number; length: number; ending: boolean; needDrain: boolean };
}

/** libuv's, for a listener or a connection. */
export interface Handle {
  fd: number;
  onconnection(error: number, client?: Handle): void;
  close(): void;
  getpeername?(into: { address?: string; port?: number }): number;
  setNoDelay?(isOn: boolean): void;
  setKeepAlive?(isOn: boolean, seconds: number): void;
}

export interface NetServer extends Server {
  _handle: Handle | null;
  _connections: number;
  _emitCloseIfDrained(): void;
  _listen2(...values: unknown[]): void;
  maxHeaderSize?: number;
  requestCert?: boolean;
  highWaterMark?: number;
  noDelay: boolean;
  keepAlive: boolean;
  keepAliveInitialDelay: number;
  allowHalfOpen: boolean;
  pauseOnConnect: boolean;
  blockList?: { check(address: string, family: string): boolean };
}

/** llhttp's numbers. */
export const METHOD_NUMBERS: Record<string, number> = {
  DELETE: 0,
  GET: 1,
  HEAD: 2,
  POST: 3,
  PUT: 4,
  OPTIONS: 6,
  PATCH: 28,
};

/** The key under which a server keeps the class of its requests, or of its responses. */
export function classKey(server: object, name: "IncomingMessage" | "ServerResponse"): symbol {
  return Object.getOwnPropertySymbols(server).find((key) => key.description === name) as symbol;
}
