// A response body that is pulled from a stream, as fast as the core gives credit for it.

import { afterMicrotasks, inNextTurn } from "#pipe";
import { Cork } from "../exchange/cork.js";
import { reportUnhandled } from "../monitors.js";
import type { ChunkReader } from "../web/readers.js";
import { Flag, Window } from "../wire/layout.js";
import type { BodySender, RequestContext } from "./context.js";
import { endAfterMicrotasks } from "./due-endings.js";
import { Gathering } from "./gathering.js";

/** The most bytes of a body that are gathered to go in one message with its head. */
const MAX_GATHERED = 256 * 1024;

/** The head of a streamed response, as the parts of the `Response` message that will carry it. */
export interface StreamHead {
  status: number;
  flags: number;
  text: string;
  /** The Content-Length that `text` declares. */
  length: number | undefined;
}

/**
 * Sends one response whose body is a stream. It holds back the head until the stream first has to
 * wait, or has yielded too much to gather. A body that fails or differs from its declared length is
 * logged and broken off. Cancelling the download cancels the stream.
 */
export class Download implements BodySender {
  readonly #context: RequestContext;
  readonly #reader: ChunkReader;
  readonly #head: StreamHead;
  /**
   * The chunks that the stream yields without waiting for any timer or I/O, until the head is sent.
   * If they are the whole body, as with Node's own Response made from a string, the response goes
   * as one message and gets a Content-Length.
   */
  #gathered: Gathering | undefined = new Gathering();
  #gatheredCost = 0;
  readonly #maxGathered: number;
  #cork: Cork | undefined;
  #wake: (() => void) | undefined;
  #cancelled = false;
  #ended = false;
  #total = 0;
  /** The last declared byte is held until the end, so that an overlong body cannot look whole. */
  #lastByte: Uint8Array | undefined;

  constructor(context: RequestContext, head: StreamHead, reader: ChunkReader) {
    this.#context = context;
    this.#head = head;
    this.#reader = reader;
    this.#maxGathered = context.exchange.narrowIfCrowded() ? Window.NARROW : MAX_GATHERED;
  }

  async run(): Promise<void> {
    afterMicrotasks(() => this.#sendHeadAhead());
    try {
      await this.#pump();
    } catch (error) {
      if (this.#cancelled) return;
      reportUnhandled(error);
      this.#sendHead(0);
      this.#cork?.flush();
      this.#context.breakOff(new Error("The response's body failed", { cause: error }));
    }
  }

  onDrain(): void {
    this.#wake?.();
  }

  cancel(reason: unknown): void {
    this.#cancelled = true;
    this.#wake?.();
    this.#reader.cancel(reason);
  }

  async #pump(): Promise<void> {
    while (!this.#ended && !this.#cancelled) {
      const before = this.#total;
      await this.#reader.read(this.#take);
      if (this.#ended) return;
      while (this.#context.exchange.credit < 0 && !this.#cancelled) await this.#drained();
      // Empty chunks cost no credit, so an endless run of them would never let the loop turn.
      if (this.#total === before) await new Promise<void>(inNextTurn);
    }
  }

  /** Sends a chunk from the reader. Returns true if the next chunk need not wait. */
  readonly #take = (chunk: Uint8Array | undefined): boolean => {
    this.#send(chunk);
    return Boolean(chunk?.length) && !this.#cancelled && this.#context.exchange.credit >= 0;
  };

  /** Sends a chunk whole, whatever the credit, since the app may reuse its buffer afterwards. */
  #send(chunk: Uint8Array | undefined): void {
    if (this.#cancelled) return;
    if (chunk === undefined) {
      this.#end();
      return;
    }
    const declared = this.#head.length;
    this.#total += chunk.length;
    if (declared !== undefined && this.#total > declared) throw lengthError(declared, "more");
    if (this.#total === declared && chunk.length > 0) {
      this.#lastByte = Uint8Array.of(chunk[chunk.length - 1]);
      chunk = chunk.subarray(0, -1);
    }
    if (this.#gather(chunk) || chunk.length === 0) return;
    this.#cork ??= new Cork(this.#context.exchange);
    this.#cork.write(chunk);
  }

  #end(): void {
    const declared = this.#head.length;
    if (declared !== undefined && this.#total < declared) {
      throw lengthError(declared, `${this.#total}`);
    }
    const trailers = this.#context.trailerText();
    this.#ended = true;
    if (this.#context.upload?.isUnclaimed) endAfterMicrotasks(() => this.#sendEnd(trailers));
    else this.#sendEnd(trailers);
  }

  #sendEnd(trailers: string): void {
    if (this.#cancelled) return;
    if (trailers !== "") {
      this.#sendHead(0);
      this.#cork?.flush();
      this.#context.sendTrailers(trailers);
    } else if (this.#gathered === undefined) {
      if (this.#lastByte !== undefined) this.#cork?.flush();
      this.#context.sendLastChunk(this.#lastByte ?? this.#cork?.take() ?? "");
    } else {
      if (this.#lastByte !== undefined) this.#gathered.add(this.#lastByte);
      this.#sendHead(Flag.END);
    }
  }

  /** Keeps a chunk to go with the head. Returns false once the head has been sent. */
  #gather(chunk: Uint8Array): boolean {
    if (this.#gathered === undefined) return false;
    // Node's Response gives a string as one chunk of a byte stream, and only the next read shows
    // that the stream has ended.
    const mayBeWhole = this.#reader.ownsChunks && this.#gatheredCost === 0;
    this.#gatheredCost += chunk.length + Window.CHUNK_COST;
    if (this.#gatheredCost > (mayBeWhole ? MAX_GATHERED : this.#maxGathered)) {
      this.#sendHead(0);
      return false;
    }
    this.#gathered.add(chunk);
    return true;
  }

  /** Sends the head of a response whose body has not ended in the turn in which it began. */
  #sendHeadAhead(): void {
    if (this.#ended) return;
    const hasChunks = this.#gathered !== undefined && this.#gatheredCost > 0;
    this.#sendHead(0);
    if (!hasChunks) return;
    this.#cork = new Cork(this.#context.exchange);
    this.#cork.followHead();
  }

  #sendHead(end: number): void {
    const gathered = this.#gathered;
    if (gathered === undefined) return;
    this.#gathered = undefined;
    const { status, flags, text } = this.#head;
    gathered.drain((body) => this.#context.sendHead(status, flags | end, text, body));
  }

  #drained(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}

function lengthError(declared: number, actual: string): Error {
  return new Error(
    `the response's Content-Length is ${declared} bytes, but its stream gave ${actual}`,
  );
}
