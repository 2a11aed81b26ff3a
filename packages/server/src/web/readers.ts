// Readers by which a body is pulled, chunk by chunk, as it is sent.

import type { AsyncResource } from "node:async_hooks";
import { clearTimeout, setTimeout } from "node:timers";
import type { Payload } from "./source.js";
import {
  currentScope,
  ignoreLateClose,
  isByteStream,
  type Stream,
  streamFacts,
  toChunk,
} from "./streams.js";

type Take = (chunk: Uint8Array | undefined) => unknown;

/** A body that one sender pulls in chunks. The sender must read it to its end, or cancel it. */
export interface ChunkReader {
  /** Whether the reader reads a byte stream, whose chunks the app cannot touch again. */
  readonly ownsChunks?: boolean;
  /**
   * Calls `take` with the next chunk, or with undefined at the end. The chunk must be copied whole
   * before `take` returns, since the app may then refill or transfer its buffer. If `take` returns
   * true, it may be given the chunk after that too.
   */
  read(take: Take): Promise<void>;
  cancel(reason: unknown): void;
}

/** Bytes that nobody else can change go in pieces of this size, so that little is held twice. */
const PIECE = 256 * 1024;
/** A payload's pieces start at this size and double, since its client may read none of it. */
const FIRST_PIECE = 16 * 1024;
const FIRST_CHUNK_MS = 1000;

/** Reads a string or bytes in pieces, so that a large body is not copied all at once. */
export class PayloadReader implements ChunkReader {
  #offset = 0;

  /** Nothing else may change `content`. */
  constructor(private readonly content: Payload) {}

  async read(take: (chunk: Uint8Array | undefined) => void): Promise<void> {
    const { content } = this;
    const start = this.#offset;
    if (start >= content.length) return take(undefined);
    this.#offset += Math.min(PIECE, Math.max(FIRST_PIECE, start));
    if (typeof content !== "string") return take(content.subarray(start, this.#offset));
    // A surrogate pair stays in one piece.
    if ((content.charCodeAt(this.#offset - 1) & 0xfc00) === 0xd800) this.#offset--;
    take(Buffer.from(content.slice(start, this.#offset)));
  }

  cancel(): void {}
}

/**
 * Reads a ReadableStream, which it locks for good, in the async context in which the stream became
 * a body. Cancelling the reader cancels the stream. If the stream may wrap an iterator that has not
 * started, the cancel first waits up to a second for a chunk.
 */
export class StreamReader implements ChunkReader {
  readonly ownsChunks: boolean;
  readonly #stream: Stream;
  readonly #reader: ReadableStreamDefaultReader<unknown>;
  readonly #scope: AsyncResource;
  /** Whether Node's Response may have made the stream from an iterator. */
  readonly #mayHideIterator: boolean;
  /** The chunks that were peeked at or split off, and that `read` has yet to give. */
  readonly #ahead: Promise<Uint8Array | undefined>[] = [];
  #check: ((first: Uint8Array) => void) | undefined;
  #started = false;

  /** `check` sees the first chunk of a byte stream, and may throw to fail the body. */
  constructor(stream: Stream, check?: (first: Uint8Array) => void) {
    const facts = streamFacts.get(stream);
    this.ownsChunks = isByteStream(stream);
    this.#stream = stream;
    this.#reader = stream.getReader();
    this.#scope = facts?.scope ?? currentScope();
    this.#mayHideIterator = this.ownsChunks && facts === undefined;
    if (this.#mayHideIterator) this.#check = check;
  }

  read(take: Take): Promise<void> {
    if (!this.ownsChunks && this.#ahead.length === 0)
      return this.#scope.runInAsyncScope(this.#readWhileTaken, this, take);
    const give = (chunk: Uint8Array | undefined): void => {
      const split = chunk !== undefined && this.ownsChunks && chunk.length > 4 * PIECE;
      if (split) this.#ahead.unshift(Promise.resolve(chunk.subarray(PIECE)));
      take(split ? chunk.subarray(0, PIECE) : chunk);
    };
    return this.#ahead.shift()?.then(give) ?? this.#pull(give);
  }

  /** Looks at the chunk after those already looked at. `read` still gives it, or its error. */
  peek(): Promise<Uint8Array | undefined> {
    const next = this.#pull((chunk) => (this.ownsChunks ? chunk : chunk && new Uint8Array(chunk)));
    next.catch(() => {});
    this.#ahead.push(next);
    return next;
  }

  cancel(reason: unknown): void {
    const cancel = (): void => {
      if (this.#mayHideIterator) ignoreLateClose(this.#stream);
      this.#scope.runInAsyncScope(() => this.#reader.cancel(reason)).catch(() => {});
    };
    this.#ahead.length = 0;
    if (this.#started || !this.#mayHideIterator) {
      cancel();
      return;
    }
    // The cancel waits for a first chunk, since Node closes a file stream through its iterator,
    // which does nothing until it has given a chunk.
    const timer = setTimeout(cancel, FIRST_CHUNK_MS).unref();
    const finish = (): void => {
      clearTimeout(timer);
      cancel();
    };
    this.#pull(() => {}).then(finish, finish);
  }

  /**
   * Reads for as long as `take` returns true. This costs one promise for each chunk, where `#pull`
   * and its caller cost two promises and a change of async context.
   */
  async #readWhileTaken(take: Take): Promise<void> {
    for (let goesOn = true; goesOn; ) {
      const { done, value } = await this.#reader.read();
      goesOn = take(done ? undefined : toChunk(value)) === true && !done;
    }
  }

  /** `use` runs in the first microtask after the chunk is queued, ahead of its writer's `await`. */
  #pull<T>(use: (chunk: Uint8Array | undefined) => T): Promise<T> {
    this.#started = true;
    const check = this.#check;
    this.#check = undefined;
    return this.#scope.runInAsyncScope(this.#reader.read, this.#reader).then(({ done, value }) => {
      if (done) return use(undefined);
      const chunk = toChunk(value);
      check?.(chunk);
      return use(chunk);
    });
  }
}
