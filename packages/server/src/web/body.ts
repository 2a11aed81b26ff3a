// The body of a fast Request or Response. It stays a string or bytes until someone needs a stream.

import { collect } from "./collect.js";
import { copyOf, recycle } from "./copies.js";
import { LazyStream, standInsWork } from "./lazy-stream.js";
import { type ChunkSource, isPayload, type Payload, type Relay } from "./source.js";
import { isDisturbed, type Stream, streamFacts, streamOf, toChunk } from "./streams.js";

const STAND_INS_WORK = standInsWork();

/** With `isOwn`, nothing else has the content, and the result may be made of it. */
type Convert<T> = (content: Payload, isOwn?: boolean) => T | Promise<T>;

export class Body {
  /** Bytes here are never handed out, as clones share them. */
  readonly #source: Payload | ChunkSource | undefined;
  /** Once there is a stream, it has the content and `#source` does not count. */
  #stream: Stream | undefined;
  #firstStream: Stream | undefined;
  #standIn: LazyStream | undefined;
  #used = false;
  /** `#source` is a copy that no other body shares. */
  #ownsCopy = false;

  /** With a copy, since the app may refill its buffer before the body is read. */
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

  /** The messages are Node's, for which apps' tests may look. */
  assertUsable(message = "Body is unusable: Body has already been read"): void {
    if (this.used || this.#stream?.locked) throw new TypeError(message);
  }

  /** Uses the body up: its content if that is at hand, or else a stream of it. */
  take(): Payload | Stream {
    this.assertUsable();
    if (this.#stream !== undefined || !isPayload(this.#source)) return this.#realStream();
    this.#used = true;
    return this.#source;
  }

  /** Present if this is a fetched body of which nothing has been read. */
  get relay(): Relay | undefined {
    const source = this.#source;
    if (source === undefined || isPayload(source) || source.relay === undefined) return undefined;
    return this.hasReader ? undefined : source.relay;
  }

  /** Call when its relay has taken it. */
  markRelayed(): void {
    this.#used = true;
    this.#stream?.getReader();
  }

  /** Call when the content that `take` gave has been sent. */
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

  /** Reads it all, and converts it. Content that is at hand costs one settled promise. */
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

/** A body that comes as one chunk is converted where it lies. */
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

/** `Body.consume`, for a body that may be absent. */
export function consume<T>(body: Body | null, convert: Convert<T>): Promise<T> {
  return (body ?? new Body("")).consume(convert);
}

/** The body that `value` stands in for, if it is the stand-in for a stream. */
export function bodyBehind(value: object): Body | undefined {
  return LazyStream.bodyOf(value) as Body | undefined;
}
