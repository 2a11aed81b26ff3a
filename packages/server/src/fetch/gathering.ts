// Collects the first chunks of a streamed response, so that they can go in one message with its
// head.

const EMPTY = Buffer.alloc(0);

/**
 * The largest buffer that a gathering has given back. A new buffer for each response would stay in
 * memory until V8 next collects, which may be tens of megabytes later. One spare is enough, since a
 * gathering ends in the turn in which it began, and usually before the next one starts.
 */
let spare: Buffer = EMPTY;

/** The bytes gathered for one response. One that is never drained leaves its buffer to V8. */
export class Gathering {
  #buffer: Buffer = EMPTY;
  #length = 0;

  /** Copies `chunk` before it returns, as a stream may reuse its buffer for the next one. */
  add(chunk: Uint8Array): void {
    if (this.#buffer === EMPTY) {
      this.#buffer = spare;
      spare = EMPTY;
    }
    const length = this.#length + chunk.length;
    if (length > this.#buffer.length) {
      const larger = Buffer.allocUnsafe(Math.max(length, 2 * this.#length));
      this.#buffer.copy(larger, 0, 0, this.#length);
      this.#buffer = larger;
    }
    this.#buffer.set(chunk, this.#length);
    this.#length = length;
  }

  /** Calls `send` with the bytes. It must copy them, since another response then reuses them. */
  drain(send: (bytes: Uint8Array) => void): void {
    send(this.#buffer.subarray(0, this.#length));
    if (this.#buffer.length > spare.length) spare = this.#buffer;
    this.#buffer = EMPTY;
    this.#length = 0;
  }
}
