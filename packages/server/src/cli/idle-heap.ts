// Decides what becomes of the heap when a server's traffic pauses.
//
// V8's memory reducer collects the whole heap of an idle process. No request is alive then, so the
// shapes of their objects die, and with those the optimised code. The next second of traffic runs
// at little over half speed. So the reducer may run only when it has much to gain. Most of a
// server's peak is its young generation, which shrinks without that loss.

export const CHECK_SECONDS = 5;

/** An event loop that is busy for less than this share of its time counts as idle. */
const IDLE_SHARE = 0.02;
/** V8 shrinks the young generation only at a collection that follows a quiet time. */
const YOUNG_COLLECTIONS = 3;
/**
 * The old generation must have grown by this much, and by this share, for a reduction to be worth
 * the loss of the optimised code.
 */
const MIN_GROWTH_BYTES = 32 * 1024 * 1024;
const MIN_GROWTH_SHARE = 0.25;
/** The reducer begins within 100 s of the last collection, so what is left after this is alive. */
const SETTLED_SECONDS = 120;

/** What `IdleHeap` needs of V8. */
export interface Collector {
  /** Returns the size of the old generation, plus the buffers outside the heap. */
  oldBytes(): number;
  collectYoung(): void;
  allowReducer(isAllowed: boolean): void;
}

/**
 * The policy for an idle heap. It shrinks the young generation when traffic pauses, and allows V8's
 * memory reducer only while the old generation has grown well past its need. It has no timer of its
 * own.
 */
export class IdleHeap {
  readonly #collector: Collector;
  /** The size that the old generation is assumed to need. */
  #neededBytes: number;
  #idleChecks = 0;
  #allowsReducer = false;

  constructor(collector: Collector) {
    this.#collector = collector;
    this.#neededBytes = collector.oldBytes();
    collector.allowReducer(false);
  }

  /** Call every `CHECK_SECONDS`, with the share of that time in which the event loop was busy. */
  check(busyShare: number): void {
    this.#idleChecks = busyShare < IDLE_SHARE ? this.#idleChecks + 1 : 0;
    if (this.#idleChecks > 0 && this.#idleChecks <= YOUNG_COLLECTIONS)
      this.#collector.collectYoung();

    const bytes = this.#collector.oldBytes();
    const hasSettled = this.#idleChecks * CHECK_SECONDS === SETTLED_SECONDS;
    if (hasSettled || bytes < this.#neededBytes) this.#neededBytes = bytes;
    const worthwhile = Math.max(MIN_GROWTH_BYTES, MIN_GROWTH_SHARE * this.#neededBytes);
    const allowsReducer = bytes - this.#neededBytes >= worthwhile;
    if (allowsReducer !== this.#allowsReducer) this.#collector.allowReducer(allowsReducer);
    this.#allowsReducer = allowsReducer;
  }
}
