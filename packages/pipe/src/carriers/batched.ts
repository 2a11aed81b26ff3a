// The `batched` carrier, which copies frames across in one buffer for each turn.

import { FrameBuffer, type Payload } from "../frames.js";
import { INLINE_LIMIT, Pipe, type PipeOptions } from "../pipe.js";

const BATCH_BYTES = 256 * 1024;

/**
 * A pipe in which one wake-up brings all the waiting messages, and one native call takes each
 * batch of answers.
 */
export class BatchedPipe extends Pipe {
  readonly #inbox = FrameBuffer.allocate(BATCH_BYTES);
  readonly #outbox = FrameBuffer.allocate(BATCH_BYTES);
  #written = 0;
  #owesWakeup = false;

  constructor(options: PipeOptions) {
    super(options, { carrier: "batched", inlineLimit: INLINE_LIMIT, memory: undefined });
  }

  protected beginReading(): void {
    let inbox = this.#inbox;
    let length = this.calls.take(inbox.bytes);
    while (length > inbox.length) {
      // The new inbox has room to spare, since more messages may come before the next call.
      inbox = FrameBuffer.allocate(length + BATCH_BYTES);
      length = this.calls.take(inbox.bytes);
    }
    this.read(inbox, 0, length);
  }

  /** Lets go of the larger inbox that a burst may have needed. */
  protected override readMore(): boolean {
    this.read(this.#inbox, 0, 0);
    return false;
  }

  protected write(
    room: number,
    tag: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void {
    if (this.#written + room > BATCH_BYTES) this.flush();
    this.#written += this.#outbox.write(this.#written, tag, slot, generation, value, text, body);
    this.flushSoon();
  }

  override publish(): void {
    if (this.#written === 0 || this.isClosed) return;
    this.calls.give(this.#outbox.bytes, this.#written, false);
    this.#written = 0;
    this.#owesWakeup = true;
  }

  protected override announce(): void {
    if (this.#written === 0 && !this.#owesWakeup) return;
    this.wakeups.ofNative++;
    if (this.#written === 0) this.calls.wake();
    else this.calls.give(this.#outbox.bytes, this.#written, true);
    this.#written = 0;
    this.#owesWakeup = false;
  }
}
