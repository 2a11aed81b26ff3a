// The public types of WebSockets, which have Bun's shape.

import type { HeadersInit } from "../web/native.js";

/** The content of a message. A string is sent as text, and anything else as bytes. */
export type WebSocketData = string | ArrayBufferView | ArrayBufferLike;

/**
 * The result of a send: the number of bytes sent, -1 if the message waits behind a slow client, or
 * 0 if it was dropped.
 */
export type SendStatus = number;

/** The form in which a binary message reaches the `message` handler. */
export type BinaryType = "nodebuffer" | "uint8array" | "arraybuffer" | "blob";

type MaybeAsync = unknown;

/** The options of `server.upgrade`, for one WebSocket. */
export interface UpgradeOptions<Data> {
  /** The value that the socket carries as `ws.data`. */
  data?: Data;
  /**
   * Headers for the 101 response. `Sec-WebSocket-Protocol` defaults to the client's first offer.
   */
  headers?: HeadersInit;
}

/** The `websocket` option: the handlers and limits that all of a server's WebSockets share. */
export interface WebSocketHandler<Data = undefined> {
  /** A hint from which TypeScript infers the type of `ws.data`, as in `data: {} as Session`. */
  data?: Data;
  /** Called from within `server.upgrade`, when the socket has opened. */
  open?(ws: ServerWebSocket<Data>): MaybeAsync;
  /** Called for each message. Text comes as a string, and bytes as `ws.binaryType` says. */
  message?(ws: ServerWebSocket<Data>, message: string | Buffer): MaybeAsync;
  /** Called when backpressure has ended: `send` had returned -1, and nothing waits any longer. */
  drain?(ws: ServerWebSocket<Data>): MaybeAsync;
  /** Called once, when the socket has closed. The code is 1006 if there was no close frame. */
  close?(ws: ServerWebSocket<Data>, code: number, reason: string): MaybeAsync;
  /** Called for each ping from the client. The pong has already been sent. */
  ping?(ws: ServerWebSocket<Data>, data: Buffer): MaybeAsync;
  pong?(ws: ServerWebSocket<Data>, data: Buffer): MaybeAsync;
  /** Called with what another handler throws or rejects with. Without this, the error is logged. */
  error?(error: Error, ws: ServerWebSocket<Data>): MaybeAsync;
  /**
   * Agrees to compression with clients that offer it. A message is then compressed if it is sent
   * with `compress` set to true. Default: false.
   */
  perMessageDeflate?: boolean | { compress?: boolean | string; decompress?: boolean | string };
  /** The most bytes in a message. A larger one closes the socket with 1009. Default: 16 MiB. */
  maxPayloadLength?: number;
  /**
   * With more bytes than this waiting, `send` drops its message. 0 is no limit. Default: 16 MiB.
   */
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

/**
 * The server's end of one WebSocket, which each handler is given. It belongs to the thread that
 * accepted it. After it has closed, what is sent on it is dropped.
 */
export interface ServerWebSocket<Data = undefined> {
  data: Data;
  /** The socket's state: 1 while it is open, and 3 once it has closed. */
  readonly readyState: number;
  readonly remoteAddress: string;
  /** The form in which binary messages reach `message`. Default: `nodebuffer`. */
  binaryType: BinaryType;
  /** Sends a string as text, and anything else as bytes. The data is copied before this returns. */
  send(data: WebSocketData, compress?: boolean): SendStatus;
  sendText(data: string, compress?: boolean): SendStatus;
  sendBinary(data: Exclude<WebSocketData, string>, compress?: boolean): SendStatus;
  /** Sends a ping, whose data may have at most 125 bytes. */
  ping(data?: WebSocketData): SendStatus;
  pong(data?: WebSocketData): SendStatus;
  /** Returns the number of bytes that wait behind a slow client. */
  getBufferedAmount(): number;
  /**
   * Sends the messages that wait, and then a close frame. The code defaults to 1000, and the reason
   * is cut to 123 bytes.
   */
  close(code?: number, reason?: string): void;
  /** Drops the connection at once. */
  terminate(): void;
  /** Stops delivering messages, which soon throttles the client. */
  pause(): void;
  resume(): void;
  readonly isPaused: boolean;
  /** Subscribes the socket to a topic. Returns false if the socket has closed. */
  subscribe(topic: string): boolean;
  /** Unsubscribes the socket from a topic. Returns false if it was not subscribed. */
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
  /**
   * Only calls `callback`, since the messages of one turn of the event loop share a write anyway.
   */
  cork<T>(callback: (ws: ServerWebSocket<Data>) => T): T;
}
