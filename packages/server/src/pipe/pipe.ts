// The part of the pipe that every mode shares: messages to frames and back, and parcels.

import type { HotCalls, NativePipeOptions, NativeServer } from "../native.js";
import { type FrameBuffer, frameLength, type Payload } from "./frames.js";
import { noteAllocation } from "./garbage.js";
import { Flag, HEADER_BYTES } from "./layout.js";

/** Takes each message from the core. It must not throw, and owns what it is given. */
export interface Receiver {
  receive(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void;
}

export type Listen = (options: NativePipeOptions) => NativeServer;

/** Above this, a native call and one copy cost less than two copies. */
export const INLINE_LIMIT = 16 * 1024;
export const LARGEST_FRAME = frameLength(2 * INLINE_LIMIT);

export abstract class Pipe {
  readonly native: NativeServer;
  /** Doorbells: how often each side has had to wake the other. */
  readonly wakeups = { ofJs: 0, ofCore: 0 };
  readonly crossesThreads: boolean = true;
  readonly calls: HotCalls;
  /** For traces: told what each turn found waiting. */
  onBatch: ((messages: number, bytes: number) => void) | undefined;
  protected flushIsDue = false;
  protected closed = false;
  readonly #receiver: Receiver;
  readonly #inlineLimit: number;
  #messagesRead = 0;
  #bytesRead = 0;

  constructor(
    listen: Listen,
    receiver: Receiver,
    mode: string,
    inlineLimit = INLINE_LIMIT,
    memory?: Uint8Array,
  ) {
    this.#receiver = receiver;
    this.#inlineLimit = inlineLimit;
    const doorbell = (): void => {
      this.wakeups.ofJs++;
      this.turn();
    };
    this.native = listen({ mode, inlineLimit, doorbell, memory });
    this.calls = this.native.hotCalls();
  }

  /** Sends a message. Its body is copied before this returns. */
  send(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void {
    if (this.closed) return;
    const limit = this.#inlineLimit;
    if (text.length > limit) {
      this.native.giveBytes(Buffer.from(text, "latin1"));
      flags |= Flag.TEXT_APART;
      text = "";
    }
    let bodyBytes = body.length;
    if (typeof body === "string" && bodyBytes <= limit) {
      bodyBytes = bodyBytes * 3 <= limit ? bodyBytes * 3 : Buffer.byteLength(body);
    }
    if (bodyBytes > limit) {
      if (typeof body === "string") this.native.giveString(body);
      else this.native.giveBytes(body);
      flags |= Flag.BODY_APART;
      body = "";
      bodyBytes = 0;
    }
    const room = frameLength(text.length + bodyBytes);
    this.write(room, kind | (flags << 8), slot, generation, value, text, body);
  }

  close(): void {
    this.closed = true;
    this.native.close();
  }

  /** Passes what is waiting to `read`. */
  protected abstract drain(): void;

  /** Writes a frame of at most `room` bytes. */
  protected abstract write(
    room: number,
    tag: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void;

  /** Makes sure that the core will see what was written. */
  protected flush(): void {}

  /** Takes what the core has sent, then sends the answers that came at once. */
  protected turn(): void {
    if (this.closed) return;
    const flushWasDue = this.flushIsDue;
    this.flushIsDue = true;
    this.#messagesRead = 0;
    this.#bytesRead = 0;
    this.drain();
    if (this.#messagesRead > 0) this.onBatch?.(this.#messagesRead, this.#bytesRead);
    this.flushIsDue = flushWasDue;
    if (!this.closed) this.flush();
  }

  /** Flushes once this turn of the event loop has produced all of its answers. */
  protected flushSoon(): void {
    if (this.flushIsDue) return;
    this.flushIsDue = true;
    setImmediate(this.#flushNow);
  }

  readonly #flushNow = (): void => {
    this.flushIsDue = false;
    if (!this.closed) this.flush();
  };

  /** Hands each frame in a stretch of `buffer` to the receiver, copied out. */
  protected read({ bytes, words }: FrameBuffer, offset: number, end: number): void {
    this.#bytesRead += end - offset;
    while (offset < end && !this.closed) {
      const word = offset >> 2;
      const tag = words[word];
      if (tag === 0) return;
      const flags = tag >> 8;
      const textStart = offset + HEADER_BYTES;
      const bodyStart = textStart + words[word + 4];
      const bodyEnd = bodyStart + words[word + 5];

      let text = "";
      if (flags & Flag.TEXT_APART) text = this.native.takeParcel().toString("latin1");
      else if (bodyStart > textStart) text = bytes.latin1Slice(textStart, bodyStart);
      let body: Payload = "";
      if (flags & Flag.BODY_APART) {
        const parcel = this.native.takeParcel();
        body = new Uint8Array(parcel.buffer, parcel.byteOffset, parcel.length);
        noteAllocation(parcel.length);
      } else if (flags & Flag.ASCII) {
        body = bytes.latin1Slice(bodyStart, bodyEnd);
      } else if (bodyEnd > bodyStart) {
        body = new Uint8Array(bytes.subarray(bodyStart, bodyEnd));
        noteAllocation(body.length);
      }

      this.#messagesRead++;
      const kind = tag & 0xff;
      this.#receiver.receive(
        kind,
        flags,
        words[word + 1],
        words[word + 2],
        words[word + 3],
        text,
        body,
      );
      offset += frameLength(bodyEnd - textStart);
    }
  }
}
