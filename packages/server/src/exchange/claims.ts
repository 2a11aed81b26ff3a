// Begins a request only if the core has not given it to another thread. crates/wire/src/claims.rs
// describes the protocol.

import type { Payload, Pipe, Receiver } from "#pipe";
import { ClaimWord, Kind } from "../wire/layout.js";

/**
 * The pipe's receiver on one of several threads. It claims each request in the words that it shares
 * with the core, and skips a request that the core has recalled. Every other message passes
 * through.
 */
export class Claimer implements Receiver {
  readonly #receiver: Receiver;
  #pipe!: Pipe;
  #words!: Int32Array;
  /** The number of requests that have arrived, whether or not they were begun. */
  #seen = 0;

  constructor(receiver: Receiver) {
    this.#receiver = receiver;
  }

  /** Connects the pipe and the shared words. Call it before the thread takes a seat. */
  attach(pipe: Pipe, memory: ArrayBuffer): void {
    this.#pipe = pipe;
    this.#words = new Int32Array(memory);
  }

  receive(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): boolean {
    // Whatever runs next may hold the thread for long, and earlier answers must not wait for it.
    this.#pipe.publish();
    if (kind === Kind.Request && !this.#claim()) return false;
    return this.#receiver.receive(kind, flags, slot, generation, value, text, body);
  }

  endTurn(): void {
    const words = this.#words;
    Atomics.store(words, ClaimWord.PASSED, this.#seen);
    if (Atomics.exchange(words, ClaimWord.IS_AWAITED, 0) !== 0)
      this.#pipe.send(Kind.Free, 0, 0, 0, 0, "", "");
  }

  #claim(): boolean {
    const number = this.#seen;
    this.#seen = (number + 1) | 0;
    Atomics.store(this.#words, ClaimWord.PASSED, number);
    return Atomics.compareExchange(this.#words, ClaimWord.NEXT, number, this.#seen) === number;
  }
}
