// Makes the bodies of uploads, and reads those of downloads.

import { BLOCK, chunksOf } from "handoff-lab/pattern";

/** Any size from 64 KiB to 4 MiB performs as well as this one. */
const REUSED_BUFFER_BYTES = 256 * 1024;

type Body = ReadableStream<Uint8Array> | null;
type OnChunk = (bytes: number) => void;

/** Makes a Blob whose parts all refer to one small Blob, which a browser need not copy. */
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

/** Reads with the default reader, for which the browser makes a new buffer for each chunk. */
export async function readChunks(body: Body, onChunk: OnChunk): Promise<void> {
  const reader = body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read())
    onChunk(read.value.length);
}

/** Reads with a BYOB reader. Each read takes the one buffer, and gives it back filled. */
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

/** A browser without request streams makes a string of the body, and so gives it a content type. */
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
