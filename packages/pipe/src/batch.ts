// Decides when, in the middle of a turn, JS passes on the answers that it has so far.

import { performance } from "node:perf_hooks";

/**
 * Within a turn, answers wait for the rest of their batch, since each wake-up costs JS several µs.
 * A native end with its own processor core is woken after a full batch, or half of the turn's
 * messages, within these bounds. It has then brought more work by the time that JS runs out.
 */
const MIN_BATCH_MS = 0.05;
const MAX_BATCH_MS = 0.5;
const FULL_BATCH_MESSAGES = 8;
/** When both ends share a processor core, a wake-up costs JS that core and its caches. */
const SHARED_CORE_BATCH_MS = 2;
/** A message that takes under a microsecond would spend a fifth of its time reading the clock. */
const QUICK_MESSAGE_MS = 0.001;
const QUICK_MESSAGES_BETWEEN_CLOCKS = 8;
/** More attached bytes than this would leave the CPU's cache before the native end sends them. */
const BATCH_ATTACHED_BYTES = 192 * 1024;

/** The messages that JS has read, and its answers to them, since it last woke the native end. */
export class Batch {
  readonly #hasOwnCore: () => boolean;
  /** The time at which the batch began, or 0 until the clock has been read. */
  #startedAt = 0;
  #limitMs = MIN_BATCH_MS;
  #messages = 0;
  #messageBytes = 0;
  #hasAnswers = false;
  #attachedBytes = 0;
  /** The count of messages at which the clock is read again. */
  #nextClockAt = 0;

  /** `hasOwnCore` tells whether the native end runs on a different processor core from JS. */
  constructor(hasOwnCore: () => boolean) {
    this.#hasOwnCore = hasOwnCore;
  }

  /** Begins a batch whose time counts from the first call of `isDue`. */
  begin(): void {
    this.#startedAt = 0;
    this.#limitMs = MIN_BATCH_MS;
    this.#messages = 0;
    this.#messageBytes = 0;
    this.#hasAnswers = false;
    this.#attachedBytes = 0;
    this.#nextClockAt = 0;
  }

  beginNow(): void {
    this.begin();
    this.#startedAt = performance.now();
  }

  noteMessage(bytes: number): void {
    this.#messageBytes += bytes;
  }

  noteAnswer(): void {
    this.#hasAnswers = true;
  }

  noteAttachment(bytes: number): void {
    this.#attachedBytes += bytes;
  }

  /**
   * Returns whether the answers so far should be flushed. Call it before each message. `turnBytes`
   * is the size of all the messages that the turn has found waiting.
   */
  isDue(turnBytes: number): boolean {
    if (this.#startedAt === 0) this.#startedAt = performance.now();
    if (!this.#hasAnswers) return false;
    if (this.#attachedBytes >= BATCH_ATTACHED_BYTES) return true;
    if (++this.#messages < this.#nextClockAt) return false;
    const elapsed = performance.now() - this.#startedAt;
    if (elapsed < QUICK_MESSAGE_MS * this.#messages)
      this.#nextClockAt = this.#messages + QUICK_MESSAGES_BETWEEN_CLOCKS;
    if (elapsed < this.#limitMs) return false;
    const isSmall = this.#messages < FULL_BATCH_MESSAGES && 2 * this.#messageBytes < turnBytes;
    if (isSmall && elapsed < MAX_BATCH_MS) return false;
    if (!this.#hasOwnCore()) this.#limitMs = SHARED_CORE_BATCH_MS;
    return elapsed >= this.#limitMs;
  }
}
