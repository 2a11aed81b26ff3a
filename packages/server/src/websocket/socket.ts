// The `ws` that handlers get. It checks their arguments, and leaves the rest to its session.

import { inspect, types } from "node:util";
import type { Payload } from "../pipe/frames.js";
import { Opcode } from "../pipe/layout.js";
import type { Session } from "./session.js";
import type { Topics } from "./topics.js";
import type { SendStatus, ServerWebSocket, WebSocketData } from "./types.js";

const OPEN = 1;
const CLOSED = 3;
const MAX_CONTROL_BYTES = 125;

export class Socket implements ServerWebSocket<unknown> {
  binaryType: ServerWebSocket["binaryType"] = "nodebuffer";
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

  get readyState(): number {
    return this.#session.open ? OPEN : CLOSED;
  }

  send(data: WebSocketData): SendStatus {
    if (typeof data === "string") return this.#session.send(Opcode.Text, data);
    return this.#session.send(Opcode.Binary, toPayload(data));
  }

  sendText(data: string): SendStatus {
    return this.send(data);
  }

  sendBinary(data: WebSocketData): SendStatus {
    return this.#session.send(Opcode.Binary, toPayload(data));
  }

  ping(data: WebSocketData = ""): SendStatus {
    return this.#session.send(Opcode.Ping, atMost(MAX_CONTROL_BYTES, "a ping", toPayload(data)));
  }

  pong(data: WebSocketData = ""): SendStatus {
    return this.#session.send(Opcode.Pong, atMost(MAX_CONTROL_BYTES, "a pong", toPayload(data)));
  }

  getBufferedAmount(): number {
    return this.#session.buffered;
  }

  close(code = 1000, reason = ""): void {
    if (!isSendable(code)) {
      throw new RangeError(
        `a close code must be 1000 to 1003, 1007 to 1014, or 3000 to 4999, not ${inspect(code)}`,
      );
    }
    this.#session.close(code, atMost(MAX_CONTROL_BYTES - 2, "a close reason", `${reason}`));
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

  subscribe(topic: string): void {
    if (!this.#session.open) return;
    this.#subscriptions ??= new Set();
    this.#subscriptions.add(topic);
    this.#topics.add(topic, this);
  }

  unsubscribe(topic: string): void {
    this.#subscriptions?.delete(topic);
    this.#topics.remove(topic, this);
  }

  isSubscribed(topic: string): boolean {
    return this.#subscriptions?.has(topic) ?? false;
  }

  get subscriptions(): string[] {
    return [...(this.#subscriptions ?? [])];
  }

  publish(topic: string, data: WebSocketData): SendStatus {
    return this.#topics.publish(topic, data, this.#publishToSelf ? undefined : this);
  }

  publishText(topic: string, data: string): SendStatus {
    return this.publish(topic, data);
  }

  publishBinary(topic: string, data: WebSocketData): SendStatus {
    return this.publish(topic, data);
  }

  cork<T>(callback: (ws: ServerWebSocket<unknown>) => T): T {
    return callback(this);
  }
}

function toPayload(data: unknown): Payload {
  if (typeof data === "string" || data instanceof Uint8Array) return data;
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (types.isAnyArrayBuffer(data)) return new Uint8Array(data);
  const shown = inspect(data, { depth: 0, maxStringLength: 80 });
  throw new TypeError(`a WebSocket message must be a string or bytes, not ${shown}`);
}

function atMost<T extends Payload>(limit: number, what: string, payload: T): T {
  const length = Buffer.byteLength(payload);
  if (length > limit) throw new RangeError(`${what} holds at most ${limit} bytes, not ${length}`);
  return payload;
}

function isSendable(code: number): boolean {
  const defined = code >= 1000 && code <= 1014 && (code < 1004 || code > 1006);
  return Number.isInteger(code) && (defined || (code >= 3000 && code <= 4999));
}
