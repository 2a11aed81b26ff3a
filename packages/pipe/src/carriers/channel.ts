// The `channel` carrier, which moves each message across by itself.

import { FrameBuffer, frameLength, type Payload } from "../frames.js";
import { INLINE_LIMIT, Pipe, type PipeOptions } from "../pipe.js";

const MAX_FRAME = frameLength(2 * INLINE_LIMIT);

/** A pipe with one wake-up for each message received, and one native call for each one sent. */
export class ChannelPipe extends Pipe {
  readonly #inbox = FrameBuffer.allocate(MAX_FRAME);
  readonly #outbox = FrameBuffer.allocate(MAX_FRAME);

  constructor(options: PipeOptions) {
    super(options, { carrier: "channel", inlineLimit: INLINE_LIMIT, memory: undefined });
  }

  protected beginReading(): void {
    this.read(this.#inbox, 0, this.calls.take(this.#inbox.bytes));
  }

  protected write(
    _room: number,
    tag: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void {
    const length = this.#outbox.write(0, tag, slot, generation, value, text, body);
    this.wakeups.ofNative++;
    this.calls.give(this.#outbox.bytes, length, true);
  }
}
