// Joins the small chunks that a stream yields in turn after turn of the event loop. Each would
// otherwise be a write of its own, which costs far more than making it did.

import { performance } from "node:perf_hooks";
import { inNextTurn, type Payload } from "handoff-pipe";
import type { Stream } from "./stream.js";

const MOST_BYTES = 16 * 1024;
const LONGEST_MS = 10;
/** Most streams never hold more than this. */
const FIRST_BYTES = 4 * 1024;
const MOST_SPARES = 256;

/** Buffers of the first size. A new one for each stream would keep the collector's threads busy. */
const spares: Uint8Array[] = [];

/** One callback in each turn serves them all. */
let holding: Cork[] = [];

function review(): void {
  const now = performance.now();
  holding = holding.filter((cork) => cork.keepsHolding(now));
  if (holding.length > 0) inNextTurn(review);
}

export class Cork {
  readonly #stream: Stream;
  /** It has one while it is among `holding`. */
  #buffer: Uint8Array | undefined;
  #bytes = 0;
  #chunks = 0;
  /** Set while it is among `holding`. */
  #since: number | undefined;
  #hasGrown = false;
  /** Its producer blocks between chunks, as for a report of progress, so none is held again. */
  #isSlow = false;

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  /** The chunk is copied before this returns. */
  write(chunk: Uint8Array): void {
    if (this.#bytes + chunk.length > MOST_BYTES) this.flush();
    if (this.#isSlow || chunk.length > MOST_BYTES / 2) {
      this.flush();
      this.#stream.write(chunk);
      return;
    }
    this.#roomFor(this.#bytes + chunk.length).set(chunk, this.#bytes);
    this.#bytes += chunk.length;
    this.#chunks++;
    this.#hasGrown = true;
    if (this.#since !== undefined) return;
    this.#since = performance.now();
    if (holding.push(this) === 1) inNextTurn(review);
  }

  /** Gives what it holds, for the caller to send at once. */
  take(): Payload {
    const held = this.#buffer?.subarray(0, this.#bytes) ?? "";
    this.#bytes = this.#chunks = 0;
    return held;
  }

  flush(): void {
    if (this.#bytes > 0) this.#stream.write(this.take());
  }

  /** It holds until a turn brings no chunk, or the first has waited too long. */
  keepsHolding(now: number): boolean {
    const isLate = now - (this.#since ?? now) > LONGEST_MS;
    if (this.#hasGrown && !isLate) {
      this.#hasGrown = false;
      return true;
    }
    this.#isSlow = isLate && this.#chunks <= 2;
    this.#since = undefined;
    this.flush();
    if (this.#buffer?.length === FIRST_BYTES && spares.length < MOST_SPARES)
      spares.push(this.#buffer);
    this.#buffer = undefined;
    return false;
  }

  #roomFor(bytes: number): Uint8Array {
    this.#buffer ??= spares.pop() ?? new Uint8Array(FIRST_BYTES);
    if (bytes > this.#buffer.length) {
      const larger = new Uint8Array(MOST_BYTES);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    return this.#buffer;
  }
}
