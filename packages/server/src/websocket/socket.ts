// The `ws` that handlers get. It checks their arguments, and leaves the rest to its session.

import type { BinaryType, SendStatus, ServerWebSocket, WebSocketData } from "../api/websocket.js";
import { Opcode } from "../wire/layout.js";
import {
  checkCloseCode,
  toBinaryType,
  toCloseReason,
  toControlPayload,
  toPayload,
  toTopic,
} from "./arguments.js";
import type { Session } from "./session.js";
import type { Topics } from "./topics.js";

const OPEN = 1;
const CLOSED = 3;

/**
 * The implementation of the public `ServerWebSocket`, which documents each member. It keeps the
 * app's `data` and the socket's subscriptions.
 */
export class Socket implements ServerWebSocket<unknown> {
  #binaryType: BinaryType = "nodebuffer";
  readonly #session: Session;
  readonly #topics: Topics;
  readonly #publishToSelf: boolean;
  #subscriptions: Set<string> | undefined;

  constructor(
    session: Session,
    topics: Topics,
    publishToSelf: boolean,
    readonly remoteAddress: string,
    public data: unknown,
  ) {
    this.#session = session;
    this.#topics = topics;
    this.#publishToSelf = publishToSelf;
  }

  get [Symbol.toStringTag](): string {
    return "ServerWebSocket";
  }

  get binaryType(): BinaryType {
    return this.#binaryType;
  }

  set binaryType(name: BinaryType) {
    this.#binaryType = toBinaryType(name);
  }

  get readyState(): number {
    return this.#session.open ? OPEN : CLOSED;
  }

  send(data: WebSocketData, compress = false): SendStatus {
    const payload = toPayload(data);
    return this.#session.send(
      typeof payload === "string" ? Opcode.Text : Opcode.Binary,
      payload,
      compress,
    );
  }

  sendText(data: string, compress = false): SendStatus {
    return this.send(data, compress);
  }

  sendBinary(data: WebSocketData, compress = false): SendStatus {
    return this.#session.send(Opcode.Binary, toPayload(data), compress);
  }

  ping(data?: WebSocketData): SendStatus {
    return this.#session.send(Opcode.Ping, toControlPayload("a ping", data));
  }

  pong(data?: WebSocketData): SendStatus {
    return this.#session.send(Opcode.Pong, toControlPayload("a pong", data));
  }

  getBufferedAmount(): number {
    return this.#session.buffered;
  }

  close(code = 1000, reason = ""): void {
    if (this.#session.open) checkCloseCode(code);
    this.#session.close(code, toCloseReason(reason));
  }

  terminate(): void {
    this.#session.terminate();
  }

  pause(): void {
    this.#session.paused = true;
  }

  resume(): void {
    this.#session.resume();
  }

  get isPaused(): boolean {
    return this.#session.paused;
  }

  subscribe(name: string): boolean {
    const topic = toTopic(name);
    if (!this.#session.open) return false;
    this.#subscriptions ??= new Set();
    this.#subscriptions.add(topic);
    this.#topics.add(topic, this.#session);
    return true;
  }

  unsubscribe(name: string): boolean {
    const topic = toTopic(name);
    this.#topics.remove(topic, this.#session);
    return this.#subscriptions?.delete(topic) ?? false;
  }

  isSubscribed(name: string): boolean {
    const topic = toTopic(name);
    return this.#subscriptions?.has(topic) ?? false;
  }

  get subscriptions(): string[] {
    return [...(this.#subscriptions ?? [])];
  }

  publish(topic: string, data: WebSocketData, compress = false): SendStatus {
    const except = this.#publishToSelf ? undefined : this.#session;
    return this.#topics.publish(toTopic(topic), toPayload(data), compress, except);
  }

  publishText(topic: string, data: string, compress = false): SendStatus {
    return this.publish(topic, data, compress);
  }

  publishBinary(topic: string, data: WebSocketData, compress = false): SendStatus {
    return this.publish(topic, typeof data === "string" ? Buffer.from(data) : data, compress);
  }

  cork<T>(callback: (ws: ServerWebSocket<unknown>) => T): T {
    return callback.call(this, this);
  }
}
