// JS's end of one WebSocket: its backpressure limit, its close, and the calls to the app's
// handlers.

import { AsyncResource } from "node:async_hooks";
import { afterMicrotasks, isThenable, type Payload } from "#pipe";
import type { SendStatus, ServerWebSocket } from "../api/websocket.js";
import type { Exchange, ExchangeListener } from "../exchange/exchange.js";
import { Queue } from "../exchange/queue.js";
import { reportUnhandled } from "../monitors.js";
import type { WebSocketSettings } from "../settings/protocols.js";
import { Flag, Opcode, Packing, Window } from "../wire/layout.js";
import { isNoCode } from "./arguments.js";
import { SendBuffer } from "./send-buffer.js";

const NO_STATUS = 1005;
const ABNORMAL_CLOSURE = 1006;

type Event = "open" | "message" | "drain" | "close" | "ping" | "pong";
type Handler = (ws: ServerWebSocket<unknown>, first: unknown, second: unknown) => unknown;

/**
 * The state of one WebSocket, behind the `ws` that the app gets. It listens to the upgraded
 * exchange. However the socket ends, the session leaves its topics and emits `close` once.
 */
export class Session implements ExchangeListener {
  paused = false;
  readonly buffer: SendBuffer;
  /** The most bytes that may be waiting when a message is sent. Beyond it, messages are dropped. */
  readonly limit: number;
  readonly #settings: WebSocketSettings;
  readonly #ws: ServerWebSocket<unknown>;
  /** Handlers run in the upgrading request's context, and leave nothing in another socket's. */
  readonly #scope = new AsyncResource("HandoffWebSocket");
  /** The messages that came during a pause, as the bodies and values of `Data` messages. */
  #held: Queue<[Payload, number]> | undefined;
  #isCatchingUp = false;
  #ended = false;

  constructor(
    readonly exchange: Exchange,
    settings: WebSocketSettings,
    makeSocket: (session: Session) => ServerWebSocket<unknown>,
  ) {
    this.#settings = settings;
    this.buffer = new SendBuffer(exchange);
    this.limit = settings.backpressureLimit || Number.POSITIVE_INFINITY;
    this.#ws = makeSocket(this);
  }

  /** Whether messages can still be sent. */
  get open(): boolean {
    return this.exchange.isWritable && !this.buffer.hasEnded;
  }

  /** The bytes that the kernel has not taken. */
  get buffered(): number {
    return this.open ? this.buffer.bytes : 0;
  }

  send(opcode: number, payload: Payload, compress = false): SendStatus {
    if (compress && this.#settings.compresses) opcode |= Packing.COMPRESS_MASK;
    if (!this.open) return 0;
    const { buffer, limit } = this;
    if (buffer.mayExceed(limit)) SendBuffer.measure([buffer]);
    if (buffer.exceeds(limit)) {
      this.onMissed();
      return 0;
    }
    const length = this.exchange.write(payload, 0, opcode);
    buffer.noteSent(length + Window.CHUNK_COST);
    if (buffer.isUnconfirmed) SendBuffer.measure([buffer]);
    if (buffer.hasEnded) return 0;
    return buffer.isBehind ? -1 : length;
  }

  /** Counts published messages as sent to this socket, or with a negative cost as not sent. */
  charge(cost: number): void {
    this.exchange.charge(cost);
    this.buffer.noteSent(cost);
  }

  /** Called when a message was dropped because too much output waits. */
  onMissed(): void {
    if (this.#settings.closeOnBackpressureLimit) this.terminate();
  }

  close(code: number, reason: string): void {
    this.#sendClose(isNoCode(code) ? NO_STATUS : code, reason);
    this.#end(code, reason);
  }

  terminate(): void {
    if (this.open) this.exchange.abort();
    this.#end(ABNORMAL_CLOSURE, "");
  }

  resume(): void {
    this.paused = false;
    if (this.#held === undefined || this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    afterMicrotasks(() => this.#deliverHeld());
  }

  onData(body: Payload, value: number, isLast: boolean): boolean {
    // The core's close frame waits for this answer, so that earlier replies go out before it.
    if (isLast) this.#sendClose(0, "");
    if (this.paused) this.#held ??= new Queue();
    // As in Bun, an async handler's promise jobs run before any other socket's message.
    if (this.#held === undefined) return this.#deliver(body, value);
    this.#held.push([body, value]);
    return false;
  }

  onBehind(isBehind: boolean): void {
    if (!this.open) return;
    if (isBehind) this.buffer.noteBehind();
    else if (this.buffer.noteCaughtUp()) this.emit("drain");
  }

  onAbort(): void {
    this.onData("", (ABNORMAL_CLOSURE << Packing.CLOSE_CODE) | Opcode.Close, false);
  }

  /** Calls the app's handler for `event`. Returns true if it returned a promise or threw. */
  emit(event: Event, first?: unknown, second?: unknown): boolean {
    const { handler } = this.#settings;
    const listener = handler[event] as Handler | undefined;
    if (listener === undefined) return false;
    try {
      const result = this.#scope.runInAsyncScope(listener, handler, this.#ws, first, second);
      if (!isThenable(result)) return false;
      result.then(undefined, (error) => this.#report(error));
    } catch (error) {
      void this.#report(error);
    }
    return true;
  }

  #deliverHeld(): void {
    const next = this.paused ? undefined : this.#held?.shift();
    this.#isCatchingUp = next !== undefined;
    if (this.#held?.length === 0) this.#held = undefined;
    if (next === undefined) return;
    this.#deliver(...next);
    afterMicrotasks(() => this.#deliverHeld());
  }

  #deliver(body: Payload, value: number): boolean {
    this.exchange.consume(body.length);
    if (value === Opcode.Text) return this.emit("message", toText(body));
    if (value === Opcode.Binary) return this.emit("message", this.#toBinary(body));
    if (value === Opcode.Ping) return this.emit("ping", this.#toBinary(body));
    if (value === Opcode.Pong) return this.emit("pong", this.#toBinary(body));
    this.#end(value >>> Packing.CLOSE_CODE, toText(body));
    return true;
  }

  #toBinary(body: Payload): Uint8Array | ArrayBufferLike | Blob {
    // Only an empty binary message comes as a string.
    const bytes = typeof body === "string" ? new Uint8Array() : body;
    const { binaryType } = this.#ws;
    if (binaryType === "nodebuffer") return toBuffer(bytes);
    if (binaryType === "blob") return new Blob([bytes]);
    return binaryType === "uint8array" ? bytes : bytes.slice().buffer;
  }

  /** Sends a close frame. With code 0, the core sends the close that it has reported to JS. */
  #sendClose(code: number, reason: string): void {
    this.exchange.write(reason, Flag.END, (code << Packing.CLOSE_CODE) | Opcode.Close);
    this.exchange.discardInput();
  }

  #end(code: number, reason: string): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#held = undefined;
    for (const topic of this.#ws.subscriptions) this.#ws.unsubscribe(topic);
    this.emit("close", code, reason);
  }

  async #report(error: unknown): Promise<void> {
    const { handler } = this.#settings;
    try {
      if (handler.error === undefined) throw error;
      await handler.error(error as Error, this.#ws);
    } catch (unhandled) {
      reportUnhandled(unhandled);
    }
  }
}

function toBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Unlike a body, a message keeps a leading byte order mark. */
function toText(body: Payload): string {
  return typeof body === "string" ? body : toBuffer(body).toString();
}
