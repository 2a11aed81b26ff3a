import { FrameBuffer, type Payload } from "../pipe/frames.js";
import { type Listen, Pipe, type Receiver } from "../pipe/pipe.js";

const BATCH_BYTES = 256 * 1024;

/** One wake-up brings all that is waiting, and one native call takes all of a turn's answers. */
export class BatchedPipe extends Pipe {
  readonly #inbox = FrameBuffer.allocate(BATCH_BYTES);
  readonly #outbox = FrameBuffer.allocate(BATCH_BYTES);
  #written = 0;

  constructor(listen: Listen, receiver: Receiver) {
    super(listen, receiver, "batched");
  }

  protected drain(): void {
    let inbox = this.#inbox;
    let length = this.calls.take(inbox.bytes);
    while (length > inbox.length) {
      // More may come before the next call.
      inbox = FrameBuffer.allocate(length + BATCH_BYTES);
      length = this.calls.take(inbox.bytes);
    }
    this.read(inbox, 0, length);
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

  protected override flush(): void {
    if (this.#written === 0) return;
    this.wakeups.ofCore++;
    this.calls.give(this.#outbox.bytes, this.#written);
    this.#written = 0;
  }
}
