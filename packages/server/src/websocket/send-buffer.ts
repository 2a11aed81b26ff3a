// What a WebSocket has sent that the kernel has not taken.
//
// Asking the core costs a write, or a wait for its thread. So a client that has kept up is assumed
// to take a modest amount more, and the core says by itself when one falls behind.

import { performance } from "node:perf_hooks";
import { Exchange } from "../exchange/exchange.js";
import { Window } from "../wire/layout.js";

/** Once this much has been sent with no word from the core, it is asked. */
const MAX_UNCONFIRMED = 256 * 1024;
/** The figure for a client that is behind is trusted for this long. */
const MAX_AGE_MS = 1;

export class SendBuffer {
  /** The kernel had not taken everything when the core last said. */
  isBehind = false;
  readonly #exchange: Exchange;
  /** The bytes that waited at the last measurement. */
  #measured = 0;
  #measuredAt = 0;
  /** The credit that has been used since then, which is more than its bytes. */
  #sentSince = 0;
  #owesDrain = false;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  /** Has the core write all that these have been sent, in one call. */
  static measure(buffers: SendBuffer[]): void {
    if (buffers.length === 0) return;
    const unsent = Exchange.flush(buffers.map((buffer) => buffer.#exchange));
    const now = performance.now();
    for (const [index, buffer] of buffers.entries()) {
      buffer.#measured = unsent[index];
      buffer.#measuredAt = now;
      buffer.#sentSince = 0;
      buffer.isBehind = unsent[index] > 0;
      buffer.#owesDrain ||= buffer.isBehind;
    }
  }

  get bytes(): number {
    if (this.isBehind && !this.#isExact) SendBuffer.measure([this]);
    return this.#measured;
  }

  /** `isBehind` may be out of date, until the next measurement. */
  get isUnconfirmed(): boolean {
    if (this.#sentSince <= MAX_UNCONFIRMED) return false;
    // Credit comes back for what the core has written, and word of a blocked socket follows it.
    if (!this.isBehind)
      this.#sentSince = Math.min(this.#sentSince, Window.FROM_JS - this.#exchange.credit);
    return this.#sentSince > MAX_UNCONFIRMED;
  }

  noteSent(cost: number): void {
    this.#sentSince += cost;
  }

  /** Whether it takes a measurement to tell if more than `limit` waits. */
  mayExceed(limit: number): boolean {
    return this.isBehind && this.#measured + this.#sentSince > limit && !this.#isExact;
  }

  /** By the last measurement. */
  exceeds(limit: number): boolean {
    return this.#measured > limit;
  }

  /** Takes the core's word that the client has fallen behind. */
  noteBehind(): void {
    this.isBehind = this.#owesDrain = true;
  }

  /** Takes the core's word that all was written. True if that still holds, and is news to the app. */
  noteCaughtUp(): boolean {
    if (this.isBehind || this.#sentSince > 0) SendBuffer.measure([this]);
    if (this.isBehind || !this.#owesDrain) return false;
    this.#owesDrain = false;
    return true;
  }

  get #isExact(): boolean {
    const isRecent = performance.now() - this.#measuredAt < MAX_AGE_MS;
    return this.#sentSince === 0 && this.#measured > 0 && isRecent;
  }
}
