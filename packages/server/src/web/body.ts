// The body of a fast Request or Response. It stays a string or bytes until someone needs a stream.

import { collect } from "./collect.js";
import { copyOf, recycle } from "./copies.js";
import { LazyStream, standInsWork } from "./lazy-stream.js";
import { type ChunkSource, isPayload, type Payload, type UpstreamBody } from "./source.js";
import { isDisturbed, type Stream, streamFacts, streamOf, toChunk } from "./streams.js";

const STAND_INS_WORK = standInsWork();

/**
 * Converts a whole body. With `isOwn`, nothing else holds `content`, so the result may reuse it.
 */
type Convert<T> = (content: Payload, isOwn?: boolean) => T | Promise<T>;

/**
 * The content of a request or a response, which can be used once. It starts as a payload, a source
 * of chunks or a stream. Responses that pass on each other's `body` share one `Body`.
 */
export class Body {
  /** The original content. Its bytes are never handed to the app, as clones share them. */
  readonly #source: Payload | ChunkSource | undefined;
  /** Once there is a stream, it has the content and `#source` does not count. */
  #stream: Stream | undefined;
  #firstStream: Stream | undefined;
  #standIn: LazyStream | undefined;
  #used = false;
  /** Whether `#source` is a copy that no other body shares. */
  #ownsCopy = false;

  /** Makes a body from a copy of `view`, since the app may refill its buffer before a read. */
  static ofBytes(view: Uint8Array): Body {
    const body = new Body(copyOf(view));
    body.#ownsCopy = true;
    return body;
  }

  constructor(source: Payload | ChunkSource | undefined, stream?: Stream) {
    this.#source = source;
    this.#stream = stream;
    this.#firstStream = stream;
  }

  get used(): boolean {
    return this.#used || (this.#stream !== undefined && isDisturbed(this.#stream));
  }

  /** Whether anything has taken the body to read it, even if it has asked for no bytes yet. */
  get hasReader(): boolean {
    return this.used || this.#firstStream?.locked === true;
  }

  /** What the `body` getter returns. */
  get stream(): Stream {
    if (this.#source === undefined || this.#stream !== this.#firstStream || !STAND_INS_WORK) {
      return this.#realStream();
    }
    this.#standIn ??= new LazyStream(this);
    return this.#standIn as unknown as Stream;
  }

  /** The stream that the stand-in stands for, which `clone` locks and replaces. */
  firstStream(): Stream {
    return this.#firstStream ?? this.#realStream();
  }

  /** Throws if the body is used or locked. The message is Node's, which apps' tests may match. */
  assertUsable(message = "Body is unusable: Body has already been read"): void {
    if (this.used || this.#stream?.locked) throw new TypeError(message);
  }

  /** Uses the body up, and returns its content if that is at hand, or else a stream of it. */
  take(): Payload | Stream {
    this.assertUsable();
    if (this.#stream !== undefined || !isPayload(this.#source)) return this.#realStream();
    this.#used = true;
    return this.#source;
  }

  /** The relay of a fetched body of which nothing has been read. Other bodies have none. */
  get relay(): UpstreamBody | undefined {
    const source = this.#source;
    if (source === undefined || isPayload(source) || source.relay === undefined) return undefined;
    return this.hasReader ? undefined : source.relay;
  }

  /** Marks the body as used. Call it when the body's relay has taken the content. */
  markRelayed(): void {
    this.#used = true;
    this.#stream?.getReader();
  }

  /** Recycles the body's copy. Call it when the content that `take` returned has been sent. */
  release(): void {
    if (this.#ownsCopy) recycle(this.#source as Uint8Array);
    this.#ownsCopy = false;
  }

  clone(): Body {
    this.assertUsable();
    this.#ownsCopy = false;
    if (this.#stream === undefined && isPayload(this.#source)) return new Body(this.#source);
    const stream = this.#realStream();
    const [kept, given] = stream.tee();
    const facts = streamFacts.get(stream);
    if (facts !== undefined) for (const branch of [kept, given]) streamFacts.set(branch, facts);
    this.#stream = kept;
    return new Body(undefined, given);
  }

  /** Reads the whole body, and converts it. Content that is at hand costs one settled promise. */
  consume<T>(convert: Convert<T>): Promise<T> {
    try {
      this.assertUsable();
      const source = this.#source;
      if (this.#stream !== undefined || source === undefined) {
        const reader = this.#realStream().getReader();
        return collect(async () => {
          const { done, value } = await reader.read();
          return done ? undefined : toChunk(value);
        }).then(convert);
      }
      this.#used = true;
      if (isPayload(source)) return Promise.resolve(convert(source));
      const whole = source.takeWhole?.();
      if (whole !== undefined) return Promise.resolve(convert(whole));
      return collectFrom(source, convert);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  #realStream(): Stream {
    if (this.#stream === undefined) {
      const source = this.#used ? "" : (this.#source ?? "");
      this.#stream = streamOf(source);
      if (!isPayload(source)) source.onStream?.(this.#stream);
      this.#firstStream = this.#stream;
      // A body that was read has a stream that is locked and disturbed.
      if (this.#used) void this.#stream.getReader().read();
    }
    return this.#stream;
  }
}

/** Reads and converts all of `source`. A body that comes as one chunk is converted with no copy. */
async function collectFrom<T>(source: ChunkSource, convert: Convert<T>): Promise<T> {
  source.willBeCollected?.();
  const first = await source.next();
  if (first === undefined || !source.isDrained)
    return convert(await collect(() => source.next(), first));
  const result: unknown = convert(first, true);
  // Asking for more tells the source that it may reuse the chunk.
  if (result !== first && result !== first.buffer && !(result instanceof Promise))
    source.next().catch(() => {});
  return result as T;
}

/** Does as `Body.consume` does, and treats an absent body as an empty one. */
export function consume<T>(body: Body | null, convert: Convert<T>): Promise<T> {
  return (body ?? new Body("")).consume(convert);
}

/** The body that `value` stands in for, if it is the stand-in for a stream. */
export function bodyBehind(value: object): Body | undefined {
  return LazyStream.bodyOf(value) as Body | undefined;
}
