// Gives each outbound call its id, and routes the core's messages to it.

import type { Payload } from "#pipe";
import { Packing } from "../wire/layout.js";

/** Generations stay small enough for V8 to hold them unboxed. */
const MAX_GENERATION = 2 ** 30 - 1;

/** An outbound call, as the `CallTable` sees it: the receiver of the core's messages for its id. */
export interface CallListener {
  readonly generation: number;
  /** Returning true lets promise jobs run before the pipe's next message. */
  receive(kind: number, flags: number, value: number, text: string, body: Payload): boolean;
  onCoreFailed(error: Error): void;
}

/** The open outbound calls of one core, by slot. A call stays here until it is removed. */
export class CallTable {
  /** Called when the last open call has ended. */
  onEmpty: (() => void) | undefined = undefined;
  readonly #open: (CallListener | undefined)[] = [];
  readonly #free: number[] = [];
  #generation = 0;

  get isEmpty(): boolean {
    return this.#free.length === this.#open.length;
  }

  nextGeneration(): number {
    this.#generation = (this.#generation % MAX_GENERATION) + 1;
    return this.#generation;
  }

  /**
   * Adds a call, and returns its slot. The core refuses a new slot unless it has had a `Call`
   * message for each lower slot.
   */
  add(call: CallListener): number {
    const index = this.#free.pop() ?? this.#open.length;
    this.#open[index] = call;
    return Packing.FIRST_CALL_SLOT + index;
  }

  remove(slot: number): void {
    const index = slot - Packing.FIRST_CALL_SLOT;
    this.#open[index] = undefined;
    this.#free.push(index);
    if (this.isEmpty) this.onEmpty?.();
  }

  get(slot: number, generation: number): CallListener | undefined {
    const call = this.#open[slot - Packing.FIRST_CALL_SLOT];
    return call?.generation === generation ? call : undefined;
  }

  failAll(error: Error): void {
    for (const call of this.#open) call?.onCoreFailed(error);
  }
}
