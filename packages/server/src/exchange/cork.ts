// Joins the small chunks that a stream yields in turn after turn of the event loop. Each chunk
// would otherwise be a write of its own, which costs far more than making the chunk did. Any other
// chunk goes out in its own turn, since the app may block in the next.

import { performance } from "node:perf_hooks";
import { afterMicrotasks, inNextTurn, type Payload } from "#pipe";
import type { Exchange } from "./exchange.js";

const MAX_BYTES = 16 * 1024;
const MAX_MS = 10;
/** The size of a cork's first buffer. Most streams never hold more than this. */
const FIRST_BYTES = 4 * 1024;
const MAX_SPARES = 256;

/**
 * Unused buffers of `FIRST_BYTES`. Allocating one for each stream would keep the garbage
 * collector's threads busy.
 */
const spares: Uint8Array[] = [];

/** The corks that had a chunk in this turn or the last. One callback a turn serves them all. */
let busy: Cork[] = [];
/** The corks whose chunks go out in this turn. */
const due: Cork[] = [];

function review(): void {
  busy = busy.filter((cork) => cork.endTurn());
  if (busy.length > 0) inNextTurn(review);
}

function flushDue(): void {
  for (const cork of due.splice(0)) cork.flush();
}

/** Sends what every cork holds, for a process that is about to exit. */
export function flushCorks(): void {
  for (const cork of busy) cork.flush();
}

/**
 * The buffer that joins the small chunks of one streamed response. It flushes itself when it is
 * full, when a turn brings no chunk, or after `MAX_MS`, so it needs no closing.
 */
export class Cork {
  readonly #exchange: Exchange;
  /** The buffer, which the cork keeps only while it is in `busy`. */
  #buffer: Uint8Array | undefined;
  #bytes = 0;
  /** The time at which the cork was last due to flush. It is set while the cork is in `busy`. */
  #dueAt: number | undefined;
  #hasGrown = false;
  #isHolding = false;

  constructor(exchange: Exchange) {
    this.#exchange = exchange;
  }

  /** Counts a chunk that went with the head in this turn as the first of a run. */
  followHead(): void {
    this.#beginTurn();
    this.#isHolding = true;
  }

  /** Sends a chunk, or holds it to join the next. The chunk is copied before this returns. */
  write(chunk: Uint8Array): void {
    if (this.#bytes + chunk.length > MAX_BYTES) this.flush();
    if (chunk.length > MAX_BYTES / 2) {
      this.flush();
      this.#exchange.write(chunk);
      return;
    }
    const wasEmpty = this.#bytes === 0;
    this.#roomFor(this.#bytes + chunk.length).set(chunk, this.#bytes);
    this.#bytes += chunk.length;
    if (!this.#hasGrown) this.#beginTurn();
    else if (!wasEmpty) return;
    if (!this.#isHolding && due.push(this) === 1) afterMicrotasks(flushDue);
  }

  /** Empties the cork and returns a view of its bytes, which the caller must send at once. */
  take(): Payload {
    const held = this.#buffer?.subarray(0, this.#bytes) ?? "";
    this.#bytes = 0;
    return held;
  }

  flush(): void {
    if (this.#bytes > 0) this.#exchange.write(this.take());
  }

  /**
   * Returns whether the turn brought a chunk. If it did not, the cork flushes and gives up its
   * buffer.
   */
  endTurn(): boolean {
    if (this.#hasGrown) {
      this.#hasGrown = false;
      return true;
    }
    this.#dueAt = undefined;
    this.flush();
    if (this.#buffer?.length === FIRST_BYTES && spares.length < MAX_SPARES)
      spares.push(this.#buffer);
    this.#buffer = undefined;
    return false;
  }

  #beginTurn(): void {
    const now = performance.now();
    if (this.#dueAt === undefined && busy.push(this) === 1) inNextTurn(review);
    this.#hasGrown = true;
    this.#isHolding = this.#dueAt !== undefined && now - this.#dueAt < MAX_MS;
    if (!this.#isHolding) this.#dueAt = now;
  }

  #roomFor(bytes: number): Uint8Array {
    this.#buffer ??= spares.pop() ?? new Uint8Array(FIRST_BYTES);
    if (bytes > this.#buffer.length) {
      const larger = new Uint8Array(MAX_BYTES);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    return this.#buffer;
  }
}
