// Makes streams of the other kinds of body, and remembers what is known of a stream.

import { AsyncResource } from "node:async_hooks";
import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { types } from "node:util";
import type { FileSlice } from "./blobs.js";
import { toBytes } from "./convert.js";
import { hiddenField } from "./hidden-field.js";
import { type ChunkSource, isPayload, type Payload, type UpstreamFields } from "./source.js";

/** A web stream that carries a body's bytes. */
export type Stream = ReadableStream<Uint8Array>;

/**
 * What is known of a body's stream. It stays with the stream when middleware moves the stream to
 * another Response.
 */
export interface StreamFacts {
  /** The async context in which the stream first became a body. */
  scope?: AsyncResource;
  /** The Blob that the stream reads. */
  blob?: Blob;
  /** The file that the stream reads, which the core can send in its place. */
  file?: FileSlice;
  /**
   * The headers of the `fetch` result whose body the stream is. The result itself is not kept,
   * since Node frees the connection of an unread body when the result is collected.
   */
  upstream?: UpstreamFields;
  /** The headers of a `fetch` result, if a transform has made this stream from its body. */
  madeFrom?: UpstreamFields;
  /** Whether the stream has the bytes of a Node stream or an iterator as they came. */
  iterated?: boolean;
}

export const streamFacts = hiddenField<StreamFacts>();

export const isDisturbed = Readable.isDisturbed as (stream: unknown) => boolean;

export function currentScope(): AsyncResource {
  return new AsyncResource("HandoffBody");
}

export function streamOf(source: Payload | ChunkSource): Stream {
  let cancelled = false;
  return new ReadableStream({
    type: "bytes",
    start(controller): void {
      if (!isPayload(source)) source.whenFailed?.(failerOf(new WeakRef(controller)));
    },
    async pull(controller): Promise<void> {
      const chunk = isPayload(source) ? toBytes(source) : await source.next();
      if (cancelled) return;
      if (chunk !== undefined && chunk.length > 0) controller.enqueue(chunk);
      if (chunk === undefined || isPayload(source)) {
        controller.close();
        (controller.byobRequest as ReadableStreamBYOBRequest | undefined)?.respond(0);
      }
    },
    cancel(reason): void {
      cancelled = true;
      if (!isPayload(source)) source.cancel(reason);
    },
  });
}

/**
 * Returns a function that errors a stream. It holds the controller weakly, since the call behind a
 * dropped stream is cancelled only when the stream is collected.
 */
function failerOf(controller: WeakRef<ReadableByteStreamController>): (error: unknown) => void {
  return (error) => controller.deref()?.error(error);
}

/** Makes a stream from a Node stream, an async generator, or any other async iterable. */
export function streamOfIterable(iterable: AsyncIterable<unknown>): Stream {
  if (isDisturbed(iterable)) throw new TypeError("Body is unusable: it has already been read");
  const nodeStream = iterable as Partial<Readable>;
  // Without a listener, a file that fails to open before the first read would end the process. The
  // first read reports the error.
  if (nodeStream.destroy) nodeStream.on?.("error", () => {});
  const iterator = iterable[Symbol.asyncIterator]();
  const cancel = (): void => {
    // A Node stream's iterator closes it only from a `yield`, so never before its first chunk.
    nodeStream.destroy?.();
    Promise.resolve(iterator.return?.()).catch(() => {});
  };
  const stream = streamOf({
    async next(): Promise<Uint8Array | undefined> {
      for (;;) {
        const { done, value } = await iterator.next();
        if (done) return undefined;
        try {
          const chunk = toChunk(value ?? "");
          // The chunk is copied, since a byte stream detaches its chunk's buffer.
          if (chunk.length > 0) return new Uint8Array(chunk);
        } catch (error) {
          cancel();
          throw error;
        }
        await nextTurn();
      }
    },
    cancel,
  });
  streamFacts.set(stream, { scope: currentScope(), iterated: true });
  return stream;
}

/** Converts a stream's chunk to bytes. As in Bun, it may be a string or any kind of buffer. */
export function toChunk(value: unknown): Uint8Array {
  if (value instanceof Uint8Array && value.length > 0) return value;
  if (typeof value === "string") return Buffer.from(value);
  // A chunk whose buffer was transferred while it waited in a queue looks merely empty.
  const buffer = ArrayBuffer.isView(value) ? value.buffer : value;
  if (types.isArrayBuffer(buffer) && isDetached(buffer)) {
    throw new TypeError("a body's chunk had its buffer transferred before it was read");
  }
  const bytes = viewOf(value);
  if (bytes !== undefined) return bytes;
  throw new TypeError(`a body's stream must yield bytes or strings, not ${typeof value}`);
}

function isDetached(buffer: ArrayBuffer): boolean {
  try {
    return new Uint8Array(buffer).length !== buffer.byteLength;
  } catch {
    return true;
  }
}

export function viewOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  return types.isAnyArrayBuffer(value) ? new Uint8Array(value) : undefined;
}

/**
 * Returns whether `stream` is a byte stream, whose chunks belong to its reader. The producer of any
 * other stream can still change its chunks.
 */
export function isByteStream(stream: Stream): boolean {
  // Asking for a BYOB reader would tell too, but an exception costs more than a small response.
  const controller = controllerOf(stream);
  if (controller) return controller instanceof ReadableByteStreamController;
  try {
    stream.getReader({ mode: "byob" }).releaseLock();
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes a stream's controller ignore `close`. The stream that Node's Response makes from an
 * iterator closes itself, in a bare microtask, when the iterator ends. After a cancel that close
 * throws, so a client that left could end the process.
 */
export function ignoreLateClose(stream: Stream): void {
  Object.assign(controllerOf(stream) ?? {}, { close(): void {} });
}

export function controllerOf(stream: Stream): object | undefined {
  return STATE && Reflect.get(stream, STATE)?.controller;
}

const STATE = Object.getOwnPropertySymbols(new ReadableStream()).find(
  ({ description }) => description === "kState",
);
