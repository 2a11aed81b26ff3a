// Frames as bytes; crates/pipe/src/frame.rs defines the layout.

import { HEADER_BYTES } from "./layout.js";

/** A Buffer with the methods behind `toString` and `write`, which skip the encoding's lookup. */
export interface RawBuffer extends Buffer {
  latin1Slice(start: number, end: number): string;
  latin1Write(text: string, offset: number, length: number): number;
  utf8Write(text: string, offset: number, length: number): number;
}

/** The body of a message. A string is sent as UTF-8, and a received string is always ASCII. */
export type Payload = string | Uint8Array;

/** Up to this length, copying a string in JS beats a call into C++. */
const SHORT_STRING = 32;

/** `set` copies into shared memory byte by byte. From this length, a call into C++ is quicker. */
const LONG_BYTES = 128;
/**
 * `slice` zeroes its new buffer first, and reads shared memory word by word. From this length, a
 * call into C++ is quicker.
 */
const LONG_COPY_BYTES = 2048;
const { copy } = Buffer.prototype;

/** A stretch of memory that holds frames. */
export class FrameBuffer {
  readonly bytes: RawBuffer;
  /** The same memory as `bytes`, as a plain array whose `slice` makes a copy. */
  readonly #plain: Uint8Array;
  readonly words: Int32Array;

  constructor(
    memory: ArrayBufferLike,
    offset = 0,
    readonly length = memory.byteLength,
  ) {
    this.bytes = Buffer.from(memory, offset, length) as RawBuffer;
    this.#plain = new Uint8Array(memory, offset, length);
    this.words = new Int32Array(memory, offset, length >> 2);
  }

  static allocate(length: number): FrameBuffer {
    return new FrameBuffer(new ArrayBuffer(length));
  }

  /** Copies bytes into a buffer of their own. */
  copyOut(start: number, end: number): Uint8Array {
    if (end - start < LONG_COPY_BYTES) return this.#plain.slice(start, end);
    const { buffer } = Buffer.allocUnsafeSlow(end - start);
    const bytes = new Uint8Array(buffer);
    copy.call(this.bytes, bytes, 0, start, end);
    return bytes;
  }

  /** Writes a frame at `offset`, and returns its length. `tag` is the kind plus the flags × 256. */
  write(
    offset: number,
    tag: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): number {
    const { bytes, words } = this;
    const textStart = offset + HEADER_BYTES;
    const bodyStart = textStart + text.length;
    if (text.length > 0) bytes.latin1Write(text, textStart, text.length);
    let bodyLength = body.length;
    if (typeof body !== "string") {
      if (bodyLength < LONG_BYTES) bytes.set(body, bodyStart);
      else copy.call(body, bytes, bodyStart);
    } else if (bodyLength > SHORT_STRING || !copyAscii(body, bytes, bodyStart)) {
      bodyLength = bytes.utf8Write(body, bodyStart, this.length - bodyStart);
    }
    const word = offset >> 2;
    words[word] = tag;
    words[word + 1] = slot;
    words[word + 2] = generation;
    words[word + 3] = value;
    words[word + 4] = text.length;
    words[word + 5] = bodyLength;
    return frameLength(text.length + bodyLength);
  }
}

/** Returns the length of a frame with this much text and body, including header and padding. */
export function frameLength(contentBytes: number): number {
  return (HEADER_BYTES + contentBytes + 3) & ~3;
}

function copyAscii(text: string, bytes: Uint8Array, offset: number): boolean {
  let seen = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    seen |= code;
    bytes[offset + index] = code;
  }
  return seen < 0x80;
}
