// Makes the bodies of uploads, and reads those of downloads.

import { BLOCK, chunksOf } from "handoff-lab/pattern";

/** Sizes from 64 KiB to 4 MiB do as well. */
const REUSED_BUFFER_BYTES = 256 * 1024;

type Body = ReadableStream<Uint8Array> | null;
type OnChunk = (bytes: number) => void;

/** Its parts are all one small Blob, which a browser need not copy. */
export function blobOf(size: number): Blob {
  const block = new Blob([BLOCK]);
  return new Blob([...chunksOf(size)].map(({ length }) => block.slice(0, length)));
}

export function bufferOf(size: number): ArrayBuffer {
  const bytes = new Uint8Array(size);
  for (const [index, chunk] of [...chunksOf(size)].entries())
    bytes.set(chunk, index * BLOCK.length);
  return bytes.buffer;
}

/** The browser makes a new buffer for each chunk. */
export async function readChunks(body: Body, onChunk: OnChunk): Promise<void> {
  const reader = body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read())
    onChunk(read.value.length);
}

/** Each read takes the buffer, and gives it back filled. */
export async function readIntoOneBuffer(body: Body, onChunk: OnChunk): Promise<void> {
  const reader = body?.getReader({ mode: "byob" });
  for (let buffer = new ArrayBuffer(REUSED_BUFFER_BYTES); reader; ) {
    const { done, value } = await reader.read(new Uint8Array(buffer));
    if (done) return;
    onChunk(value.length);
    buffer = value.buffer;
  }
}

export function hasByobReaders(): boolean {
  try {
    return new Response("").body?.getReader({ mode: "byob" }) !== undefined;
  } catch {
    return false;
  }
}

/** A browser without them makes a string of the stream, and so gives it a string's content type. */
export function hasRequestStreams(): boolean {
  let readsDuplex = false;
  const init = {
    method: "PUT",
    body: new ReadableStream(),
    get duplex(): string {
      readsDuplex = true;
      return "half";
    },
  };
  try {
    return !new Request("/", init).headers.has("content-type") && readsDuplex;
  } catch {
    return false;
  }
}
