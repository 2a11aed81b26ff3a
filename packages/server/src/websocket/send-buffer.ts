// Tracks the bytes that a WebSocket has sent and the kernel has not yet taken.
//
// Asking the core costs a write, or a wait for its thread. So a client that has kept up is assumed
// to take a modest amount more, and the core reports by itself when a client falls behind.

import { performance } from "node:perf_hooks";
import { Exchange } from "../exchange/exchange.js";
import { Window } from "../wire/layout.js";

/** The core is asked once this many bytes have been sent with no word from it. */
const MAX_UNCONFIRMED = 256 * 1024;
/** The figure for a client that is behind is trusted for this long. */
const MAX_AGE_MS = 1;

/** JS's estimate of one WebSocket's unsent output. The bytes themselves are in the core. */
export class SendBuffer {
  /** Whether the kernel had left some output untaken when the core last reported. */
  isBehind = false;
  /**
   * Whether the core found the socket ended. An app that sends in a loop never yields to the event
   * that says so.
   */
  hasEnded = false;
  readonly #exchange: Exchange;
  /** The bytes that waited at the last measurement. */
  #measured = 0;
  #measuredAt = 0;
  /** The credit that has been used since the last measurement. It overstates the bytes sent. */
  #sentSince = 0;
  #owesDrain = false;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  /** Has the core write the output of all these sockets in one call, and notes what is left. */
  static measure(buffers: SendBuffer[]): void {
    if (buffers.length === 0) return;
    const unsent = Exchange.flush(buffers.map((buffer) => buffer.#exchange));
    const now = performance.now();
    for (const [index, buffer] of buffers.entries()) {
      buffer.hasEnded = unsent[index] === null;
      buffer.#measured = unsent[index] ?? 0;
      buffer.#measuredAt = now;
      buffer.#sentSince = 0;
      buffer.isBehind = buffer.#measured > 0;
      buffer.#owesDrain ||= buffer.isBehind;
    }
  }

  get bytes(): number {
    if (this.isBehind && !this.#isExact) SendBuffer.measure([this]);
    return this.#measured;
  }

  /** Whether so much has been sent that `isBehind` may be wrong until the next measurement. */
  get isUnconfirmed(): boolean {
    if (this.#sentSince <= MAX_UNCONFIRMED) return false;
    // Credit comes back for what the core has written, and any report of a blocked socket follows
    // that credit.
    if (!this.isBehind)
      this.#sentSince = Math.min(this.#sentSince, Window.FROM_JS - this.#exchange.credit);
    return this.#sentSince > MAX_UNCONFIRMED;
  }

  noteSent(cost: number): void {
    this.#sentSince += cost;
  }

  /** Returns whether it takes a measurement to tell if more than `limit` bytes wait. */
  mayExceed(limit: number): boolean {
    return this.isBehind && this.#measured + this.#sentSince > limit && !this.#isExact;
  }

  /** Returns whether more than `limit` bytes waited at the last measurement. */
  exceeds(limit: number): boolean {
    return this.#measured > limit;
  }

  /** Notes the core's report that the client has fallen behind. */
  noteBehind(): void {
    this.isBehind = this.#owesDrain = true;
  }

  /**
   * Notes the core's report that all output was written. Returns true if that still holds, and the
   * app is owed a `drain` event.
   */
  noteCaughtUp(): boolean {
    if (this.isBehind || this.#sentSince > 0) SendBuffer.measure([this]);
    if (this.isBehind || this.hasEnded || !this.#owesDrain) return false;
    this.#owesDrain = false;
    return true;
  }

  get #isExact(): boolean {
    const isRecent = performance.now() - this.#measuredAt < MAX_AGE_MS;
    return this.#sentSince === 0 && this.#measured > 0 && isRecent;
  }
}
