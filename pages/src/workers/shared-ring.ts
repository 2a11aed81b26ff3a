// Carries messages in shared memory from one thread to one other. With a single slot, the ring is a
// mailbox.

import type { Bytes } from "./payloads.js";

const WRITTEN = 0;
const READER_PARKED = 1;
const HEADER_WORDS = 2;

/** A ring's shared memory. `control` holds its counter, flag and lengths, and `data` its slots. */
export interface RingMemory {
  control: SharedArrayBuffer;
  data: SharedArrayBuffer;
}

export function allocateRing(slots: number, slotBytes: number): RingMemory {
  return {
    control: new SharedArrayBuffer(4 * (HEADER_WORDS + slots)),
    data: new SharedArrayBuffer(slots * slotBytes),
  };
}

/**
 * One end of a ring: the writer and the reader each make their own over the same memory. A run
 * sends no more messages than there are slots, so the ring never fills.
 */
export class SharedRing {
  readonly #control: Int32Array;
  readonly #lengths: Int32Array;
  readonly #data: Uint8Array;
  /** The number of messages that this end has written, or read. */
  #count = 0;

  constructor({ control, data }: RingMemory) {
    this.#control = new Int32Array(control, 0, HEADER_WORDS);
    this.#lengths = new Int32Array(control, 4 * HEADER_WORDS);
    this.#data = new Uint8Array(data);
  }

  write(bytes: Bytes): void {
    const slot = this.#count++ % this.#lengths.length;
    this.#data.set(bytes, this.#offsetOf(slot));
    this.#lengths[slot] = bytes.length;
  }

  /** Makes the written messages visible, and wakes the reader only if it is asleep. */
  publish(): void {
    Atomics.store(this.#control, WRITTEN, this.#count);
    if (Atomics.exchange(this.#control, READER_PARKED, 0) === 1) this.wake();
  }

  wake(): void {
    Atomics.notify(this.#control, WRITTEN);
  }

  hasMessage(): boolean {
    return Atomics.load(this.#control, WRITTEN) !== this.#count;
  }

  /** Returns a copy of the next message, since its slot will be used again. */
  read(): Bytes {
    const slot = this.#count++ % this.#lengths.length;
    const offset = this.#offsetOf(slot);
    return this.#data.slice(offset, offset + this.#lengths[slot]);
  }

  /** Blocks until there is a message. Only a worker may call it. */
  block(): void {
    Atomics.store(this.#control, READER_PARKED, 1);
    Atomics.wait(this.#control, WRITTEN, this.#count);
  }

  /** Waits for a message without blocking, for the page, which may not block. */
  park(): Promise<unknown> | string {
    Atomics.store(this.#control, READER_PARKED, 1);
    return Atomics.waitAsync(this.#control, WRITTEN, this.#count).value;
  }

  #offsetOf(slot: number): number {
    return slot * (this.#data.length / this.#lengths.length);
  }
}
