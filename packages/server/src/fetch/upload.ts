// A request body that is still arriving. Reading it is what gives the core credit to send more.

import type { Payload } from "#pipe";
import type { Exchange } from "../exchange/exchange.js";
import { Queue } from "../exchange/queue.js";
import { uploadHasReader } from "../web/request.js";
import type { ChunkSource } from "../web/source.js";
import { Flag } from "../wire/layout.js";

export class Upload implements ChunkSource {
  readonly #exchange: Exchange;
  #request: object | undefined;
  #chunks = new Queue<Uint8Array>();
  #hasBeenRead = false;
  #isCollected = false;
  /** The last chunk that a collector was given, and has copied by its next call. */
  #lent: Uint8Array | undefined;
  #ended = false;
  #cancelled = false;
  #error: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(exchange: Exchange, first: Payload) {
    this.#exchange = exchange;
    this.push(first, false);
  }

  belongsTo(request: object): void {
    this.#request = request;
  }

  /** Nothing has begun to read it, and nothing has cancelled it. */
  get isUnclaimed(): boolean {
    if (this.#hasBeenRead || this.#cancelled) return false;
    return this.#request === undefined || !uploadHasReader(this.#request);
  }

  /** True if it has a reader. The core is then told so, even if that has yet to ask for a chunk. */
  claim(): boolean {
    if (this.isUnclaimed || this.#cancelled) return false;
    this.#exchange.askForInput();
    return true;
  }

  /** The limit on its size then holds even for a stream of gRPC messages. */
  willBeCollected(): void {
    this.#isCollected = true;
    this.#exchange.askForInput(Flag.COLLECTS);
  }

  async next(): Promise<Uint8Array | undefined> {
    this.#hasBeenRead = true;
    this.#exchange.askForInput();
    if (this.#lent !== undefined) this.#exchange.giveBack(this.#lent);
    for (;;) {
      if (this.#error !== undefined) throw this.#error;
      const chunk = this.#chunks.shift();
      if (this.#isCollected) this.#lent = chunk;
      if (chunk !== undefined) this.#exchange.consume(chunk.length);
      if (chunk !== undefined || this.#ended) return chunk;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  cancel(): void {
    this.#cancelled = true;
    this.#chunks = new Queue();
    this.#exchange.discardInput();
    this.push("", true);
  }

  push(chunk: Payload, isLast: boolean): void {
    // Only an empty chunk comes as a string.
    if (typeof chunk !== "string") this.#chunks.push(chunk);
    this.#ended = isLast;
    this.#wake?.();
  }

  fail(error: Error): void {
    this.#error = error;
    this.cancel();
  }
}
