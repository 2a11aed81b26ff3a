// A socket's `setTimeout`. node:http sets and clears it for every request, so that only notes a
// time, and the one timer is moved when it fires too early.

import { performance } from "node:perf_hooks";
import { clearTimeout, setTimeout } from "node:timers";

const LONGEST_MS = 2 ** 31 - 1;

export class IdleTimer {
  readonly #onIdle: () => void;
  #limitMs = 0;
  #activeAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #firesAt = Number.POSITIVE_INFINITY;

  constructor(onIdle: () => void) {
    this.#onIdle = onIdle;
  }

  /** Zero turns it off. */
  set(limitMs: number): void {
    this.#limitMs = Math.min(limitMs, LONGEST_MS);
    this.noteActivity();
  }

  noteActivity(): void {
    if (this.#limitMs === 0) return;
    this.#activeAt = performance.now();
    if (this.#activeAt + this.#limitMs < this.#firesAt) this.#arm(this.#activeAt);
  }

  close(): void {
    this.#limitMs = 0;
    clearTimeout(this.#timer);
  }

  #arm(now: number): void {
    clearTimeout(this.#timer);
    this.#firesAt = this.#activeAt + this.#limitMs;
    this.#timer = setTimeout(() => this.#check(), Math.ceil(this.#firesAt - now)).unref();
  }

  #check(): void {
    const now = performance.now();
    this.#firesAt = Number.POSITIVE_INFINITY;
    if (this.#limitMs === 0) return;
    if (now < this.#activeAt + this.#limitMs) this.#arm(now);
    else this.#onIdle();
  }
}
