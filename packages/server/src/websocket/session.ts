// JS's end of one WebSocket: credit both ways, the close, and calls to the app's handlers.

import { AsyncResource } from "node:async_hooks";
import { isThenable } from "../exchange/app.js";
import type { ExchangeTable, Tenant } from "../exchange/exchange.js";
import type { Payload } from "../pipe/frames.js";
import { Flag, Kind, Opcode, Window } from "../pipe/layout.js";
import type { WebSocketSettings } from "../settings/protocols.js";
import { isNoCode } from "./arguments.js";
import type { SendStatus, ServerWebSocket } from "./types.js";

const NO_STATUS = 1005;
const ABNORMAL_CLOSURE = 1006;

type Event = "open" | "message" | "drain" | "close" | "ping" | "pong";
type Handler = (ws: ServerWebSocket<unknown>, first: unknown, second: unknown) => unknown;

export class Session implements Tenant {
  /** Messages can still be sent. */
  open = true;
  paused = false;
  readonly #table: ExchangeTable;
  readonly #settings: WebSocketSettings;
  readonly #ws: ServerWebSocket<unknown>;
  /** Handlers run in the upgrading request's context, and leave nothing in another socket's. */
  readonly #scope = new AsyncResource("HandoffWebSocket");
  #credit: number = Window.DOWNLOAD;
  /** Credit that the core has earned, saved up to make one message of it. */
  #owed = 0;
  /** What came during a pause, as the values and bodies of `Data` messages. */
  #held: [number, Payload][] = [];
  #heldStart = 0;
  #ended = false;

  constructor(
    table: ExchangeTable,
    readonly slot: number,
    readonly generation: number,
    settings: WebSocketSettings,
    makeSocket: (session: Session) => ServerWebSocket<unknown>,
  ) {
    this.#table = table;
    this.#settings = settings;
    this.#ws = makeSocket(this);
  }

  /** What is within the window counts as sent, like bytes in the kernel's buffer. */
  get buffered(): number {
    return this.open && this.#credit < 0 ? -this.#credit : 0;
  }

  send(opcode: number, payload: Payload): SendStatus {
    if (!this.open) return 0;
    const { backpressureLimit, closeOnBackpressureLimit } = this.#settings;
    if (-this.#credit > backpressureLimit && backpressureLimit > 0) {
      if (closeOnBackpressureLimit) this.terminate();
      return 0;
    }
    const length = typeof payload === "string" ? Buffer.byteLength(payload) : payload.length;
    this.#post(Kind.Data, 0, opcode, payload);
    this.#credit -= length + Window.CHUNK_COST;
    return this.#credit < 0 ? -1 : length;
  }

  close(code: number, reason: string): void {
    this.#sendLast(Kind.Data, ((isNoCode(code) ? NO_STATUS : code) << 8) | Opcode.Close, reason);
    this.#end(code, reason);
  }

  terminate(): void {
    this.#sendLast(Kind.Abort, 0, "");
    this.#end(ABNORMAL_CLOSURE, "");
  }

  resume(): void {
    this.paused = false;
    if (this.#held.length > 0) queueMicrotask(() => this.#deliverHeld());
  }

  receiveData(body: Payload, last: boolean, value: number): void {
    const mustWait = this.paused || this.#held.length > 0;
    // The core's close frame waits for this answer, so that earlier replies go out before it.
    if (last) this.#sendLast(Kind.Data, Opcode.Close, "");
    if (mustWait) this.#held.push([value, body]);
    else this.#deliver(value, body);
  }

  grant(bytes: number): void {
    const wasWaiting = this.#credit < 0;
    this.#credit += bytes;
    if (wasWaiting && this.#credit >= 0) this.emit("drain");
  }

  abort(): void {
    this.open = false;
    this.#table.forget(this);
    this.receiveData("", false, (ABNORMAL_CLOSURE << 8) | Opcode.Close);
  }

  emit(event: Event, first?: unknown, second?: unknown): void {
    const { handler } = this.#settings;
    const listener = handler[event] as Handler | undefined;
    if (listener === undefined) return;
    try {
      const result = this.#scope.runInAsyncScope(listener, handler, this.#ws, first, second);
      if (isThenable(result)) result.then(undefined, (error) => this.#report(error));
    } catch (error) {
      void this.#report(error);
    }
  }

  #deliverHeld(): void {
    while (!this.paused && this.#heldStart < this.#held.length) {
      this.#deliver(...this.#held[this.#heldStart++]);
    }
    // Dropping delivered ones only when they are half of the list keeps this linear.
    if (this.#heldStart * 2 < this.#held.length) return;
    this.#held = this.#held.slice(this.#heldStart);
    this.#heldStart = 0;
  }

  #deliver(value: number, body: Payload): void {
    this.#owed += body.length + Window.CHUNK_COST;
    if (this.#owed >= Window.UPLOAD / 4 && this.open) {
      this.#post(Kind.Credit, 0, this.#owed, "");
      this.#owed = 0;
    }
    if (value === Opcode.Text) this.emit("message", toText(body));
    else if (value === Opcode.Binary) this.emit("message", this.#toBinary(body));
    else if (value === Opcode.Ping) this.emit("ping", this.#toBinary(body));
    else if (value === Opcode.Pong) this.emit("pong", this.#toBinary(body));
    else this.#end(value >>> 8, toText(body));
  }

  #toBinary(body: Payload): Uint8Array | ArrayBufferLike | Blob {
    // Only an empty one comes as a string.
    const bytes = typeof body === "string" ? new Uint8Array() : body;
    const { binaryType } = this.#ws;
    if (binaryType === "nodebuffer") return toBuffer(bytes);
    if (binaryType === "blob") return new Blob([bytes]);
    return binaryType === "uint8array" ? bytes : bytes.slice().buffer;
  }

  #sendLast(kind: number, value: number, body: string): void {
    if (!this.open) return;
    this.open = false;
    this.#post(kind, Flag.END, value, body);
    this.#table.forget(this);
  }

  #end(code: number, reason: string): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#held = [];
    for (const topic of this.#ws.subscriptions) this.#ws.unsubscribe(topic);
    this.emit("close", code, reason);
  }

  #post(kind: number, flags: number, value: number, body: Payload): void {
    this.#table.pipe.send(kind, flags, this.slot, this.generation, value, "", body);
  }

  async #report(error: unknown): Promise<void> {
    const { handler } = this.#settings;
    try {
      if (handler.error === undefined) throw error;
      await handler.error(error as Error);
    } catch (unhandled) {
      console.error(unhandled);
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
