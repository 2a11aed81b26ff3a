import { FrameBuffer, type Payload } from "../pipe/frames.js";
import { LARGEST_FRAME, type Listen, Pipe, type Receiver } from "../pipe/pipe.js";

/** One wake-up for each message that comes, and one native call for each that goes. */
export class ChannelPipe extends Pipe {
  readonly #inbox = FrameBuffer.allocate(LARGEST_FRAME);
  readonly #outbox = FrameBuffer.allocate(LARGEST_FRAME);

  constructor(listen: Listen, receiver: Receiver) {
    super(listen, receiver, "channel");
  }

  protected drain(): void {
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
    this.wakeups.ofCore++;
    this.calls.give(this.#outbox.bytes, length);
  }
}
