// The body of a fast Request or Response. It stays a string or bytes until someone needs a stream.

import { Readable } from "node:stream";
import type { Payload } from "../pipe/frames.js";
import { copyOf, recycle } from "./copies.js";
import { LazyStream, standInsWork } from "./lazy-stream.js";
import { NativeResponse } from "./native.js";

/** A body that is still arriving. */
export interface ChunkSource {
  /** Each chunk is the caller's own. Undefined at the end. */
  next(): Promise<Uint8Array | undefined>;
  cancel(): void;
}

type Stream = ReadableStream<Uint8Array>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const STAND_INS_WORK = standInsWork();
const isDisturbed = Readable.isDisturbed as (stream: unknown) => boolean;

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

  assertUsable(): void {
    if (this.used || this.#stream?.locked) {
      throw new TypeError("Body is unusable: it has already been read, or is being read");
    }
  }

  /** Uses the body up: its content if that is at hand, or else a stream of it. */
  take(): Payload | Stream {
    this.assertUsable();
    if (this.#stream !== undefined || !isPayload(this.#source)) return this.#realStream();
    this.#used = true;
    return this.#source;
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
    const [kept, given] = this.#realStream().tee();
    this.#stream = kept;
    return new Body(undefined, given);
  }

  /** Reads it all, and converts it. Content that is at hand costs one settled promise. */
  consume<T>(convert: (content: Payload) => T | Promise<T>): Promise<T> {
    try {
      this.assertUsable();
      const source = this.#source;
      if (this.#stream !== undefined || source === undefined) {
        const reader = this.#realStream().getReader();
        return collect(async () => checkChunk(await reader.read())).then(convert);
      }
      this.#used = true;
      if (isPayload(source)) return Promise.resolve(convert(source));
      return collect(() => source.next()).then(convert);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  #realStream(): Stream {
    if (this.#stream === undefined) {
      this.#stream = streamOf(this.#used ? "" : (this.#source ?? ""));
      this.#firstStream = this.#stream;
      // A body that was read has a stream that is locked and disturbed.
      if (this.#used) void this.#stream.getReader().read();
    }
    return this.#stream;
  }
}

/** `Body.consume`, for a body that may be absent. */
export function consume<T>(
  body: Body | null,
  convert: (content: Payload) => T | Promise<T>,
): Promise<T> {
  return (body ?? new Body("")).consume(convert);
}

export function toText(content: Payload): string {
  if (typeof content !== "string") return decoder.decode(content);
  // The same result as encoding it and decoding it again.
  return (content.charCodeAt(0) === 0xfeff ? content.slice(1) : content).toWellFormed();
}

export function toJson(content: Payload): unknown {
  return JSON.parse(toText(content));
}

export function toBytes(content: Payload): Uint8Array<ArrayBuffer> {
  return typeof content === "string" ? encoder.encode(content) : new Uint8Array(content);
}

export function toArrayBuffer(content: Payload): ArrayBuffer {
  return toBytes(content).buffer;
}

/** A converter that leaves the work to Node's own Response. */
export function byNode<Name extends "blob" | "formData">(name: Name, contentType: string | null) {
  return (content: Payload) => {
    const headers: [string, string][] = contentType === null ? [] : [["content-type", contentType]];
    const response = new NativeResponse(toBytes(content), { headers });
    return response[name]() as Promise<Name extends "blob" ? Blob : FormData>;
  };
}

export function isPayload(value: unknown): value is Payload {
  return typeof value === "string" || value instanceof Uint8Array;
}

export function streamOf(source: Payload | ChunkSource): Stream {
  return new ReadableStream({
    type: "bytes",
    async pull(controller): Promise<void> {
      const chunk = isPayload(source) ? toBytes(source) : await source.next();
      if (chunk !== undefined && chunk.length > 0) controller.enqueue(chunk);
      if (chunk === undefined || isPayload(source)) {
        controller.close();
        (controller.byobRequest as ReadableStreamBYOBRequest | undefined)?.respond(0);
      }
    },
    cancel(): void {
      if (!isPayload(source)) source.cancel();
    },
  });
}

function checkChunk({ done, value }: { done: boolean; value?: unknown }): Uint8Array | undefined {
  if (done) return undefined;
  // A copy, as the stream may reuse its buffer for the next chunk.
  if (isPayload(value)) return toBytes(value);
  throw new TypeError("a body's stream must yield Uint8Array chunks");
}

async function collect(next: () => Promise<Uint8Array | undefined>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for (let chunk = await next(); chunk !== undefined; chunk = await next()) chunks.push(chunk);
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}
