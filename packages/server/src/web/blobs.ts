// Reads a Blob in pieces, since a Blob's own stream copies each in-memory part whole.

import { randomBytes } from "node:crypto";
import { nextTick } from "#pipe";
import type { ChunkSource } from "./source.js";

const PIECE = 256 * 1024;
const MARK_BYTES = 16;
/** `slice` takes 32-bit offsets. */
const MAX_SLICEABLE = 2 ** 32 - 1 - MARK_BYTES;

let mark: Buffer | undefined;

/** A range of bytes in a file on disk. `end` may be past the end of the file. */
export interface FileSlice {
  path: string;
  start: number;
  end: number;
  /** The file's Content-Type, or an empty string. */
  type: string;
}

/** The key under which a Blob that `file()` made holds its `FileSlice`. */
export const FILE_SLICE = Symbol("handoff.file");

export function fileSliceOf(value: unknown): FileSlice | undefined {
  return (value as { [FILE_SLICE]?: FileSlice } | undefined)?.[FILE_SLICE];
}

/**
 * Returns the Blob's size, or undefined if that may be wrong: `fs.openAsBlob` gives a file's size
 * modulo 4 GiB. A mark that is appended to the Blob is found at `size` only if the Blob ends there.
 */
export async function trueSize(blob: Blob): Promise<number | undefined> {
  if (blob.size > MAX_SLICEABLE) return undefined;
  mark ??= randomBytes(MARK_BYTES);
  try {
    const found = await new Blob([blob, mark]).slice(blob.size).arrayBuffer();
    return mark.equals(new Uint8Array(found)) ? blob.size : undefined;
  } catch {
    // Reading the Blob itself will report why.
    return undefined;
  }
}

/**
 * Reads a Blob once, by slices if it is large and in memory, and otherwise by its own stream.
 * Cancelling it cancels that stream.
 */
export class BlobSource implements ChunkSource {
  readonly #blob: Blob;
  #sliced: boolean | undefined;
  #offset = 0;
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #cancelled = false;

  constructor(blob: Blob) {
    this.#blob = blob;
  }

  async next(): Promise<Uint8Array | undefined> {
    const blob = this.#blob;
    this.#sliced ??=
      blob.size > PIECE && (await trueSize(blob)) !== undefined && (await startsInMemory(blob));
    if (this.#cancelled) return undefined;
    if (!this.#sliced) {
      this.#reader ??= blob.stream().getReader();
      return (await this.#reader.read()).value;
    }
    if (this.#offset === blob.size) return undefined;
    const start = this.#offset;
    this.#offset = Math.min(blob.size, start + PIECE);
    const piece = new Uint8Array(await blob.slice(start, this.#offset).arrayBuffer());
    if (piece.length !== this.#offset - start) throw new Error("a Blob gave less than its size");
    return piece;
  }

  cancel(reason: unknown): void {
    this.#cancelled = true;
    this.#reader?.cancel(reason).catch(() => {});
  }
}

/**
 * Resolves with whether the Blob's first byte is in memory, which shows by its coming with no I/O.
 * A file is better streamed, as each slice would open it again.
 */
function startsInMemory(blob: Blob): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const first = blob.slice(0, 1).arrayBuffer();
    first.then(({ byteLength }) => resolve(byteLength === 1), reject);
    nextTick(resolve, false);
  });
}
