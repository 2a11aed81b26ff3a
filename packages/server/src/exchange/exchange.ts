// JS's end of one exchange: messages both ways, each way paced by credit. A request and its
// response use it, and so do a WebSocket and the bodies of an outbound call.

import type { Payload, Pipe } from "#pipe";
import { AbortReason, Flag, Kind, Release, Window } from "../wire/layout.js";
import { type Backlog, BacklogShare, OVERLOADED } from "./backlog.js";
import type { Activity, Watcher } from "./watcher.js";

/** The receiver of an exchange's events: a request's context, a WebSocket or an outbound call. */
export interface ExchangeListener {
  /**
   * Takes a chunk or a message. Returning true lets promise jobs run before the pipe's next
   * message.
   */
  onData(body: Payload, value: number, isLast: boolean): boolean;
  /** Called when the exchange had run out of credit, and has some again. */
  onDrain?(): void;
  /** On a WebSocket: the kernel has refused some of its output, or has taken all of it again. */
  onBehind?(isBehind: boolean): void;
  /** On a WebSocket: another thread's publish was dropped, as too much waits for this client. */
  onMissed?(): void;
  /** The core has ended the exchange early. `reason` is an `AbortReason`. */
  onAbort(reason: number): void;
  /** The response that was sent with `Flag.RECEIPT` has ended. */
  onWritten?(status: number): void;
  /**
   * The file of a response that was sent with `Flag.FILE` is missing, so another response is due.
   */
  onNoFile?(): void;
}

/** What an exchange needs of the table that routes its messages. */
export interface ExchangeOwner {
  readonly pipe: Pipe;
  /** Returns the time on the clock of traces, in microseconds. */
  now(): number;
  readonly watcher: Watcher | undefined;
  readonly backlog: Backlog;
  forget(exchange: Exchange): void;
  /**
   * Returns the unsent bytes of each flushed WebSocket, or null for one that has ended. The list is
   * empty until the core has had `count` messages of `Kind.Flush`, and null once the core is gone.
   */
  flushWebSockets(count: number): (number | null)[] | null;
}

/** The end of a response that holds no more than this is not tracked, which saves a message. */
const MAX_UNTRACKED_BYTES = 16 * 1024;
/** The approximate memory that a compressor keeps while its response waits. */
const ENCODER_BYTES = 1024 * 1024;
/**
 * The window of an upload that shares its connection. It is small so that the upload waits in the
 * core, which counts it against the connection.
 */
const SHARED_WINDOW_TO_JS = 16 * 1024;

const TIMES = new Float64Array(2);
const TIMES_AS_BYTES = new Uint8Array(TIMES.buffer);

/**
 * JS's state for one exchange, which `slot` and `generation` identify to the core. It lives on the
 * thread of its pipe. Its owner forgets it once both directions have ended, or either side has
 * aborted it.
 */
export class Exchange {
  listener: ExchangeListener | undefined = undefined;
  /** Whether more data may come from the core. */
  isReadable: boolean;
  isWritable = true;
  /**
   * Bytes that may still be written. A write is never refused, so the credit can fall below zero.
   */
  credit: number = Window.FROM_JS;
  /** The record of JS's work for this request, if a trace watches it. */
  readonly activity: Activity | undefined;
  readonly #owner: ExchangeOwner;
  readonly #flags: number;
  /** The text of the `Request` message, if the request shares its connection with others. */
  readonly #sharedText: string | undefined;
  #share: BacklogShare | undefined = undefined;
  #firstWindow: number = Window.FROM_JS;
  #hasResponded = false;
  #awaitsTaken = false;
  /** Credit that the core has earned, saved up to make one message of it. */
  #earned = 0;
  #hasAskedForInput = false;
  #awaitsDrain = false;
  #awaitsReceipt = false;
  #handlerIsRunning = false;
  #owesRelease = false;
  /** The time at which JS saw the request, if the core is timing it. */
  #seenAt: number | undefined = undefined;

  /** `flags` and `text` are those of the message that opened the exchange. */
  constructor(
    owner: ExchangeOwner,
    readonly slot: number,
    readonly generation: number,
    flags: number,
    text: string,
  ) {
    this.#owner = owner;
    this.#flags = flags;
    this.#sharedText = flags & Flag.SHARED ? text : undefined;
    this.isReadable = (flags & Flag.END) === 0;
    if (flags & Flag.TIMED) this.#seenAt = owner.now();
    this.activity = owner.watcher?.begin(flags & Flag.WATCHED ? this.#seenAt : undefined);
  }

  /**
   * Waits while the core writes all that these WebSockets have been sent, and returns the bytes of
   * each that the kernel has not taken, or null for one that has ended. The WebSockets must belong
   * to one server.
   */
  static flush(exchanges: Exchange[]): (number | null)[] {
    const owner = exchanges[0].#owner;
    for (const exchange of exchanges) exchange.signal(Kind.Flush, 0);
    for (;;) {
      // A ring may need several rounds to pass on what waits.
      owner.pipe.flush();
      const unsent = owner.flushWebSockets(exchanges.length) ?? exchanges.map(() => null);
      if (unsent.length > 0) return unsent;
    }
  }

  /** Whether the exchange has ended, so that no more messages will come or go. */
  get isOver(): boolean {
    return !this.isWritable && !this.isReadable && !this.#awaitsReceipt && !this.#awaitsTaken;
  }

  /**
   * Reserves room in the backlog for a response that is still to come, if the server is crowded.
   * Call it when the handler has returned, with or without its response.
   */
  reserveForResponse(): void {
    if (this.#sharedText === undefined || this.#hasResponded || !this.isWritable) return;
    const { backlog } = this.#owner;
    if (backlog.wantsReservation(this.slot)) backlog.reserve(this.#ownShare());
  }

  /**
   * Lowers the credit if other responses already wait, and returns whether it did. Call it before
   * streaming a body.
   */
  narrowIfCrowded(): boolean {
    const { backlog } = this.#owner;
    if (this.#sharedText === undefined || !backlog.isNoticeable) return false;
    if (!backlog.wantsNarrowWindow(this.#ownShare())) return false;
    this.credit = this.#firstWindow = Window.NARROW;
    return true;
  }

  /** Sends a response's head, with its whole body or the first part of it. */
  respond(status: number, flags: number, text: string, body: Payload): void {
    if (!this.isWritable) return;
    if (this.#seenAt !== undefined) this.#sendTimes(this.#seenAt);
    this.#hasResponded = true;
    if ((flags & Flag.END) === 0) {
      this.charge(Buffer.byteLength(body));
      if (this.#firstWindow === Window.NARROW) flags |= Flag.NARROW;
    }
    if (this.#sharedText !== undefined) {
      const isSmall = (flags & Flag.END) !== 0 && body.length <= MAX_UNTRACKED_BYTES;
      if (!isSmall && this.#share !== undefined && this.#owner.backlog.mustRefuse(this.#share)) {
        this.#refuse();
        return;
      }
      flags |= this.#addToBacklog(flags, body.length);
    }
    this.#send(Kind.Response, flags | Flag.REPLY, status, text, body);
  }

  /** Accepts a WebSocket. Its messages then come and go as this exchange's data. */
  switchProtocols(text: string, listener: ExchangeListener): void {
    this.respond(101, 0, text, "");
    this.#owner.watcher?.end(this.activity);
    this.listener = listener;
    this.isReadable = true;
    this.#hasAskedForInput = true;
  }

  /** Returns whether `call` is on the same core as this exchange, which `join` needs. */
  canJoin(call: Exchange): boolean {
    return this.#owner === call.#owner;
  }

  /** Has the core take the response's body from an outbound call. Call it just before `respond`. */
  join({ slot, generation }: Exchange): void {
    this.#owner.pipe.send(Kind.Join, 0, this.slot, this.generation, slot, `${generation}`, "");
  }

  /**
   * Sends a chunk, and returns its length in bytes. Wait for `onDrain` once `credit` is below zero.
   */
  write(body: Payload, flags = 0, value = 0): number {
    if (!this.isWritable) return 0;
    const length = typeof body === "string" ? Buffer.byteLength(body) : body.length;
    this.charge(length + Window.CHUNK_COST);
    if (this.#sharedText !== undefined) flags |= this.#addToBacklog(flags, length);
    this.#send(Kind.Data, flags, value, "", body);
    return length;
  }

  endWithTrailers(text: string): void {
    if (!this.isWritable) return;
    const tracked = this.#sharedText === undefined ? 0 : this.#addToBacklog(Flag.END, 0);
    this.#send(Kind.Trailers, Flag.END | tracked, 0, text, "");
  }

  /**
   * Uses credit, or with a negative cost gives it back. Topics call this for published messages.
   */
  charge(cost: number): void {
    this.credit -= cost;
    this.#awaitsDrain ||= this.credit < 0;
  }

  /** Tells the core that the input has a reader, and gives it a window. */
  askForInput(flags = 0): void {
    if (this.#hasAskedForInput || !this.isReadable) return;
    this.#hasAskedForInput = true;
    const isPaced = this.#sharedText !== undefined && (flags & Flag.COLLECTS) === 0;
    this.signal(Kind.Credit, isPaced ? SHARED_WINDOW_TO_JS : Window.TO_JS, flags);
  }

  /** Call when a chunk of the input has been used, so that the core may send more. */
  consume(length: number): void {
    this.#earned += length + Window.CHUNK_COST;
    // On a shared connection, the client's own window opens only with this credit.
    const isDue = this.#earned >= Window.TO_JS / 4 || this.#sharedText !== undefined;
    if (!isDue || !this.isReadable) return;
    this.signal(Kind.Credit, this.#earned);
    this.#earned = 0;
  }

  /** Frees a chunk of the input that no app has seen. */
  giveBack(chunk: Uint8Array): void {
    this.#owner.pipe.giveBack(chunk);
  }

  /** Takes no more of the input. */
  discardInput(): void {
    if (!this.isReadable) return;
    this.isReadable = false;
    this.signal(Kind.Discard, 0);
    this.#forgetIfOver();
  }

  /** Aborts the exchange, in a way that the client can tell from a normal end. */
  abort(): void {
    if (this.isOver) return;
    this.signal(Kind.Abort, 0);
    this.#end();
  }

  /** Sends a message that has no body. */
  signal(kind: number, value: number, flags = 0, text = ""): void {
    this.#owner.pipe.send(kind, flags, this.slot, this.generation, value, text, "");
  }

  /**
   * Notes that a handler is running. Until `endHandler`, the request counts against the limit on
   * requests even if its client leaves.
   */
  beginHandler(): void {
    this.#handlerIsRunning = true;
  }

  endHandler(): void {
    this.#handlerIsRunning = false;
    if (this.#owesRelease) this.signal(Kind.Release, Release.Done);
    this.#owesRelease = false;
  }

  /**
   * Takes a message from the core. Returns true to let promise jobs run before the next message.
   */
  receive(kind: number, flags: number, value: number, body: Payload): boolean {
    switch (kind) {
      case Kind.Data:
        return this.#receiveData(body, value, (flags & Flag.END) !== 0);
      case Kind.Credit:
        this.charge(-value);
        if (this.credit < 0 || !this.#awaitsDrain || !this.isWritable) return false;
        this.#awaitsDrain = false;
        this.#releaseShare();
        this.listener?.onDrain?.();
        return true;
      case Kind.Taken:
        this.#awaitsTaken = false;
        this.#releaseShare();
        this.#forgetIfOver();
        return false;
      case Kind.Behind:
        this.listener?.onBehind?.(value !== 0);
        return true;
      case Kind.Missed:
        this.listener?.onMissed?.();
        return true;
      case Kind.Written:
        this.#awaitsReceipt = false;
        this.#forgetIfOver();
        this.listener?.onWritten?.(value);
        return false;
      case Kind.NoFile:
        this.#awaitsReceipt = false;
        this.isWritable = true;
        this.listener?.onNoFile?.();
        return true;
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

  #ownShare(): BacklogShare {
    this.#share ??= new BacklogShare(this.#sharedText as string);
    return this.#share;
  }

  /**
   * Updates the backlog's count of what the response holds, before a message with `flags` and a
   * chunk of `length` bytes is sent. Returns the flag to add to that message.
   */
  #addToBacklog(flags: number, length: number): number {
    const isLast = (flags & Flag.END) !== 0;
    // The chunk counts twice while the body goes on, since the app's stream will have made the
    // next.
    const bytes = Math.max(0, this.#firstWindow - this.credit) + length;
    if (isLast ? bytes <= MAX_UNTRACKED_BYTES : this.credit >= 0) {
      this.#releaseShare();
      return 0;
    }
    const encoder = !isLast && this.#flags & Flag.COMPRESSIBLE ? ENCODER_BYTES : 0;
    this.#owner.backlog.resize(this.#ownShare(), bytes + encoder);
    this.#awaitsTaken = isLast;
    return isLast ? Flag.TRACKED : 0;
  }

  #releaseShare(): void {
    if (this.#share !== undefined) this.#owner.backlog.resize(this.#share, 0);
  }

  /** Answers 503 in place of the handler's response, for which there is no memory. */
  #refuse(): void {
    this.#releaseShare();
    this.#send(Kind.Response, Flag.REPLY | Flag.END | Flag.TYPE_TEXT, 503, "", OVERLOADED);
    this.listener?.onAbort(AbortReason.Overloaded);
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
    if (flags & Flag.RECEIPT) this.#awaitsReceipt = true;
    if (this.credit < 0) flags |= Flag.FILLS_WINDOW;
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
    this.#awaitsReceipt = false;
    this.#awaitsTaken = false;
    this.#releaseShare();
    this.#owner.watcher?.end(this.activity);
    this.#owner.forget(this);
  }

  #forgetIfOver(): void {
    if (this.isOver) this.#owner.forget(this);
  }
}
