// A body that is still arriving. Reading it is what gives the core credit to send more.

import type { Payload } from "#pipe";
import { Flag } from "../wire/layout.js";
import type { Exchange } from "./exchange.js";
import { Queue } from "./queue.js";

/**
 * The queue of an incoming body's chunks, for one reader: a request's upload or the response to an
 * outbound call. `cancel` drops the chunks, and tells the core to send no more.
 */
export class Inflow {
  protected readonly exchange: Exchange;
  protected hasBeenRead = false;
  protected isCancelled = false;
  #chunks = new Queue<Uint8Array>();
  #isCollected = false;
  /**
   * The last chunk that a collecting reader was given. The reader has copied it by its next call.
   */
  #lent: Uint8Array | undefined;
  #ended = false;
  #error: unknown;
  #hasFailed = false;
  #wake: (() => void) | undefined;
  #onFailure: ((error: unknown) => void) | undefined;

  constructor(exchange: Exchange) {
    this.exchange = exchange;
  }

  /**
   * Announces that the body will be read whole. The limit on an upload's size then applies to the
   * total, even for a stream of gRPC messages.
   */
  willBeCollected(): void {
    this.#isCollected = true;
    this.exchange.askForInput(Flag.COLLECTS);
  }

  whenFailed(listener: (error: unknown) => void): void {
    if (this.#hasFailed) listener(this.#error);
    else this.#onFailure = listener;
  }

  get isDrained(): boolean {
    return this.#ended && !this.#hasFailed && this.#chunks.length === 0;
  }

  async next(): Promise<Uint8Array | undefined> {
    this.hasBeenRead = true;
    this.exchange.askForInput();
    if (this.#lent !== undefined) this.exchange.giveBack(this.#lent);
    for (;;) {
      if (this.#hasFailed) throw this.#error;
      const chunk = this.#chunks.shift();
      if (this.#isCollected) this.#lent = chunk;
      if (chunk !== undefined) this.exchange.consume(chunk.length);
      if (chunk !== undefined || this.#ended) return chunk;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  cancel(): void {
    this.isCancelled = true;
    this.#chunks = new Queue();
    this.exchange.discardInput();
    this.push("", true);
  }

  push(chunk: Payload, isLast: boolean): void {
    // Only an empty chunk comes as a string.
    if (typeof chunk !== "string") this.#chunks.push(chunk);
    this.#ended = isLast;
    this.#wake?.();
  }

  fail(error: unknown): void {
    this.#hasFailed = true;
    this.#error = error;
    this.cancel();
    this.#onFailure?.(error);
  }
}
