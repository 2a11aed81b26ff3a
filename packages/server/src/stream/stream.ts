// JS's end of one exchange: messages both ways, each way paced by credit. A request and its
// response use it, and so do a WebSocket and a tunnel.

import type { Payload, Pipe } from "handoff-pipe";
import { Flag, Kind, Release, Window } from "../wire/layout.js";
import type { Activity, Watcher } from "./watcher.js";

export interface StreamListener {
  /** Returning true lets promise jobs run before the pipe's next message. */
  onData(body: Payload, value: number, isLast: boolean): boolean;
  /** There was no credit left, and now there is some. */
  onDrain(): void;
  /** The core has ended the exchange early. `reason` is an `AbortReason`. */
  onAbort(reason: number): void;
  /** Comes just before the last `onData`. */
  onTrailers?(text: string): void;
  /** The kernel has taken the oldest message that was sent with `Flag.RECEIPT`. */
  onWritten?(value: number): void;
}

/** What a stream needs of the table that routes its messages. */
export interface StreamOwner {
  readonly pipe: Pipe;
  /** Microseconds, on the clock of traces. */
  now(): number;
  readonly watcher: Watcher | undefined;
  forget(stream: Stream): void;
}

const TIMES = new Float64Array(2);
const TIMES_AS_BYTES = new Uint8Array(TIMES.buffer);

export class Stream {
  listener: StreamListener | undefined = undefined;
  /** More may come from the core. */
  isReadable: boolean;
  isWritable = true;
  /** Bytes that may still be written. A write is never refused, so it can fall below zero. */
  credit: number = Window.FROM_JS;
  /** Set if a trace watches this request. */
  readonly activity: Activity | undefined;
  readonly #owner: StreamOwner;
  /** Credit that the core has earned, saved up to make one message of it. */
  #earned = 0;
  #hasAskedForInput = false;
  #awaitsDrain = false;
  #receiptsDue = 0;
  #handlerIsRunning = false;
  #owesRelease = false;
  /** Set if the core is timing this request. */
  #seenAt: number | undefined = undefined;

  /** `flags` are those of the message that opened it. */
  constructor(
    owner: StreamOwner,
    readonly slot: number,
    readonly generation: number,
    flags: number,
  ) {
    this.#owner = owner;
    this.isReadable = (flags & Flag.END) === 0;
    if (flags & Flag.TIMED) this.#seenAt = owner.now();
    this.activity = owner.watcher?.begin(flags & Flag.WATCHED ? this.#seenAt : undefined);
  }

  /** No more messages will come or go. */
  get isOver(): boolean {
    return !this.isWritable && !this.isReadable && this.#receiptsDue === 0;
  }

  /** Sends a response's head, and the start of its body, which uses no credit. */
  respond(status: number, flags: number, text: string, body: Payload): void {
    if (!this.isWritable) return;
    if (this.#seenAt !== undefined && status >= 200) this.#sendTimes(this.#seenAt);
    this.#send(Kind.Response, flags, status, text, body);
  }

  /** Accepts a WebSocket. Its messages then come and go as this stream's data. */
  switchProtocols(text: string, listener: StreamListener): void {
    this.respond(101, 0, text, "");
    this.#owner.watcher?.end(this.activity);
    this.listener = listener;
    this.isReadable = true;
    this.#hasAskedForInput = true;
  }

  /**
   * Returns the length in bytes. Wait for `onDrain` once `credit` is below zero. `text` is Latin-1,
   * and goes ahead of the body.
   */
  write(body: Payload, flags = 0, value = 0, text = ""): number {
    if (!this.isWritable) return 0;
    const length = text.length + (typeof body === "string" ? Buffer.byteLength(body) : body.length);
    this.charge(length + Window.CHUNK_COST);
    this.#send(Kind.Data, flags, value, text, body);
    return length;
  }

  endWithTrailers(text: string): void {
    if (this.isWritable) this.#send(Kind.Trailers, Flag.END, 0, text, "");
  }

  /** Uses credit, or with a negative cost gives it back. Topics do so for what is published. */
  charge(cost: number): void {
    this.credit -= cost;
    this.#awaitsDrain ||= this.credit < 0;
  }

  /** Tells the core that the input has a reader, and gives it a window. */
  askForInput(): void {
    if (this.#hasAskedForInput || !this.isReadable) return;
    this.#hasAskedForInput = true;
    this.signal(Kind.Credit, Window.TO_JS);
  }

  /** Call when a chunk of the input has been used, so that the core may send more. */
  consume(length: number): void {
    this.#earned += length + Window.CHUNK_COST;
    if (this.#earned < Window.TO_JS / 4 || !this.isReadable) return;
    this.signal(Kind.Credit, this.#earned);
    this.#earned = 0;
  }

  /** Takes no more of the input. */
  discardInput(): void {
    if (!this.isReadable) return;
    this.isReadable = false;
    this.signal(Kind.Discard, 0);
    this.#forgetIfOver();
  }

  /** Breaks the exchange off, in a way that the client can tell from its end. */
  abort(): void {
    if (this.isOver) return;
    this.signal(Kind.Abort, 0);
    this.#end();
  }

  /** Sends a message that is only a kind and a value. */
  signal(kind: number, value: number): void {
    this.#owner.pipe.send(kind, 0, this.slot, this.generation, value, "", "");
  }

  /** Until `endHandler`, the request counts against the limit even if its client leaves. */
  beginHandler(): void {
    this.#handlerIsRunning = true;
  }

  endHandler(): void {
    this.#handlerIsRunning = false;
    if (this.#owesRelease) this.signal(Kind.Release, Release.Done);
    this.#owesRelease = false;
  }

  /** Takes a message from the core. The result is as for `onData`. */
  receive(kind: number, flags: number, value: number, text: string, body: Payload): boolean {
    switch (kind) {
      case Kind.Data:
        return this.#receiveData(body, value, (flags & Flag.END) !== 0);
      case Kind.Trailers:
        if (this.isReadable) this.listener?.onTrailers?.(text);
        return this.#receiveData("", 0, true);
      case Kind.Credit:
        this.credit += value;
        if (this.credit < 0 || !this.#awaitsDrain || !this.isWritable) return false;
        this.#awaitsDrain = false;
        this.listener?.onDrain();
        return true;
      case Kind.Written:
        this.#receiptsDue--;
        this.#forgetIfOver();
        this.listener?.onWritten?.(value);
        return false;
      case Kind.Abort:
        this.#owesRelease = this.#handlerIsRunning;
        this.signal(Kind.Release, this.#owesRelease ? Release.Running : Release.Done);
        this.#end();
        this.listener?.onAbort(value);
        return true;
      default:
        throw new Error(`a message from the core has the unknown kind ${kind}`);
    }
  }

  #receiveData(body: Payload, value: number, isLast: boolean): boolean {
    if (!this.isReadable) return false;
    if (isLast) {
      this.isReadable = false;
      this.#forgetIfOver();
    }
    return this.listener?.onData(body, value, isLast) ?? false;
  }

  #send(kind: number, flags: number, value: number, text: string, body: Payload): void {
    if (flags & Flag.RECEIPT) this.#receiptsDue++;
    if (flags & Flag.END) {
      this.isWritable = false;
      this.#owner.watcher?.end(this.activity);
      this.#forgetIfOver();
    }
    this.#owner.pipe.send(kind, flags, this.slot, this.generation, value, text, body);
  }

  #sendTimes(seenAt: number): void {
    TIMES[0] = seenAt;
    TIMES[1] = this.#owner.now();
    this.#owner.pipe.send(Kind.Times, 0, this.slot, this.generation, 0, "", TIMES_AS_BYTES);
  }

  #end(): void {
    this.isReadable = false;
    this.isWritable = false;
    this.#receiptsDue = 0;
    this.#owner.watcher?.end(this.activity);
    this.#owner.forget(this);
  }

  #forgetIfOver(): void {
    if (this.isOver) this.#owner.forget(this);
  }
}
