// A request body that is still arriving. Reading it is what gives the core credit to send more.

import type { Payload } from "../pipe/frames.js";
import { Kind, Window } from "../pipe/layout.js";
import type { ChunkSource } from "../web/source.js";
import type { Exchange } from "./exchange.js";

export class Upload implements ChunkSource {
  /** The core has been told that the body has a reader. */
  asked = false;
  readonly #exchange: Exchange;
  #chunks: Uint8Array[] = [];
  /** Reversed, so that taking the next chunk is a pop. */
  #ready: Uint8Array[] = [];
  #ended = false;
  #cancelled = false;
  #error: Error | undefined;
  #wake: (() => void) | undefined;
  /** Credit that the core has earned, saved up to make one message of it. */
  #owed: number = Window.UPLOAD;

  constructor(exchange: Exchange, first: Payload) {
    this.#exchange = exchange;
    this.push(first, false);
  }

  async next(): Promise<Uint8Array | undefined> {
    for (;;) {
      if (this.#error !== undefined) throw this.#error;
      if (this.#owed >= Window.UPLOAD / 4 && !this.#ended) {
        this.#exchange.send(Kind.Credit, 0, this.#owed, "", "");
        this.#owed = 0;
        this.asked = true;
      }
      if (this.#ready.length === 0) this.#ready = this.#chunks.splice(0).reverse();
      const chunk = this.#ready.pop();
      if (chunk !== undefined) this.#owed += chunk.length + Window.CHUNK_COST;
      if (chunk !== undefined || this.#ended) return chunk;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  cancel(): void {
    this.#cancelled = true;
    this.#chunks = [];
    this.#ready = [];
  }

  push(chunk: Payload, last: boolean): void {
    // Only an empty chunk comes as a string.
    if (typeof chunk !== "string" && !this.#cancelled) this.#chunks.push(chunk);
    this.#ended = last;
    this.#wake?.();
  }

  fail(error: Error): void {
    this.#error = error;
    this.cancel();
    this.#wake?.();
  }
}
