// The public types of WebSockets, which have Bun's shape.

import type { HeadersInit } from "../web/native.js";

export type WebSocketData = string | ArrayBufferView | ArrayBufferLike;

/** The bytes that were sent; -1 if they wait behind a slow client; 0 if they were dropped. */
export type SendStatus = number;

export type BinaryType = "nodebuffer" | "uint8array" | "arraybuffer" | "blob";

type MaybeAsync = unknown;

export interface UpgradeOptions<Data> {
  /** Becomes `ws.data`. */
  data?: Data;
  /** For the 101 response. `Sec-WebSocket-Protocol` defaults to the client's first offer. */
  headers?: HeadersInit;
}

export interface WebSocketHandler<Data = undefined> {
  /** Only a hint for TypeScript, as in `data: {} as Session`. */
  data?: Data;
  open?(ws: ServerWebSocket<Data>): MaybeAsync;
  /** Text comes as a string, and bytes as `ws.binaryType` says. */
  message?(ws: ServerWebSocket<Data>, message: string | Buffer): MaybeAsync;
  /** After `send` has returned -1: nothing waits any longer. */
  drain?(ws: ServerWebSocket<Data>): MaybeAsync;
  /** Called once. The code is 1006 if the connection ended without a close frame. */
  close?(ws: ServerWebSocket<Data>, code: number, reason: string): MaybeAsync;
  /** The pong has already been sent. */
  ping?(ws: ServerWebSocket<Data>, data: Buffer): MaybeAsync;
  pong?(ws: ServerWebSocket<Data>, data: Buffer): MaybeAsync;
  /** Gets what the other handlers throw or reject with. Without it, that is logged. */
  error?(error: Error, ws: ServerWebSocket<Data>): MaybeAsync;
  /** Agrees to compression. A message is then compressed if its `compress` is true. Default: false. */
  perMessageDeflate?: boolean | { compress?: boolean | string; decompress?: boolean | string };
  /** In bytes; a larger message closes the socket with 1009. Default: 16 MiB. */
  maxPayloadLength?: number;
  /** With more bytes than this waiting, `send` drops its message. 0 is no limit. Default: 16 MiB. */
  backpressureLimit?: number;
  /** Ends the connection when a message is dropped. Default: true. */
  closeOnBackpressureLimit?: boolean;
  /** Seconds that a client may be silent, or not read. 0 is no limit. Default: 120. */
  idleTimeout?: number;
  /** Pings a silent client halfway through `idleTimeout`. Default: true. */
  sendPings?: boolean;
  /** Whether `ws.publish` also reaches `ws`. Default: false. */
  publishToSelf?: boolean;
}

export interface ServerWebSocket<Data = undefined> {
  data: Data;
  /** 1 while open, then 3. */
  readonly readyState: number;
  readonly remoteAddress: string;
  /** How bytes reach `message`. Default: `nodebuffer`. */
  binaryType: BinaryType;
  /** A string goes as text, and anything else as bytes, copied before this returns. */
  send(data: WebSocketData, compress?: boolean): SendStatus;
  sendText(data: string, compress?: boolean): SendStatus;
  sendBinary(data: Exclude<WebSocketData, string>, compress?: boolean): SendStatus;
  /** At most 125 bytes. */
  ping(data?: WebSocketData): SendStatus;
  pong(data?: WebSocketData): SendStatus;
  /** Bytes that wait behind a slow client. */
  getBufferedAmount(): number;
  /** Sends what waits, then a close frame. The code defaults to 1000, and the reason is cut to 123 bytes. */
  close(code?: number, reason?: string): void;
  /** Drops the connection at once. */
  terminate(): void;
  /** Stops delivering messages, which soon throttles the client. */
  pause(): void;
  resume(): void;
  readonly isPaused: boolean;
  /** False if the socket has closed. */
  subscribe(topic: string): boolean;
  /** False if it was not subscribed. */
  unsubscribe(topic: string): boolean;
  isSubscribed(topic: string): boolean;
  readonly subscriptions: string[];
  /** Sends to the topic's other subscribers. */
  publish(topic: string, data: WebSocketData, compress?: boolean): SendStatus;
  publishText(topic: string, data: string, compress?: boolean): SendStatus;
  publishBinary(
    topic: string,
    data: Exclude<WebSocketData, string>,
    compress?: boolean,
  ): SendStatus;
  /** Only calls `callback`: what is sent in one turn of the event loop shares a write anyway. */
  cork<T>(callback: (ws: ServerWebSocket<Data>) => T): T;
}
