// Reads a file piece by piece, for when the core cannot send it.

import type { BigIntStats } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import zlib from "node:zlib";
import type { FileSlice } from "./blobs.js";
import type { ChunkSource } from "./source.js";

const PIECE_BYTES = 256 * 1024;
/** A file system's clock may tick this slowly, so a second change within a tick may not show. */
const CLOCK_TICK_MS = 2000;

interface Opened {
  handle: FileHandle;
  stats: BigIntStats;
  isRecent: boolean;
}

/**
 * Reads a slice of a file once. It opens the file at the first read, and closes it at the end, on
 * an error or on a cancel. The last read fails if the pieces are not all from one version of the
 * file.
 */
export class FileSource implements ChunkSource {
  readonly #slice: FileSlice;
  #position: number;
  #checksum = 0;
  #opening: Promise<Opened> | undefined;

  constructor(slice: FileSlice) {
    this.#slice = slice;
    this.#position = slice.start;
  }

  async next(): Promise<Uint8Array | undefined> {
    this.#opening ??= openWithStats(this.#slice.path);
    const opened = await this.#opening;
    let piece: Uint8Array | undefined;
    try {
      piece = await readPiece(opened.handle, this.#position, this.#slice.end);
      if (piece !== undefined) {
        this.#position += piece.length;
        this.#checksum = zlib.crc32(piece, this.#checksum);
      } else if (!(await this.#isOneVersion(opened))) {
        throw new DOMException(`${this.#slice.path} changed while it was read`, "NotReadableError");
      }
      return piece;
    } finally {
      if (piece === undefined) await opened.handle.close();
    }
  }

  cancel(): void {
    this.#opening?.then(({ handle }) => handle.close()).catch(() => {});
  }

  /**
   * Resolves with whether the file still has the bytes that were read, as it does if it has only
   * grown or been renamed.
   */
  async #isOneVersion({ handle, stats, isRecent }: Opened): Promise<boolean> {
    const now = await handle.stat({ bigint: true });
    // The size and times of a device, or of a file under /proc, say nothing of its content.
    if (!stats.isFile() || stats.size === 0n || (!isRecent && now.ctimeNs === stats.ctimeNs))
      return true;
    if (now.size < stats.size) return false;
    let checksum = 0;
    for (let position = this.#slice.start; position < this.#position; ) {
      const piece = await readPiece(handle, position, this.#position);
      if (piece === undefined) return false;
      checksum = zlib.crc32(piece, checksum);
      position += piece.length;
    }
    return checksum === this.#checksum;
  }
}

async function openWithStats(path: string): Promise<Opened> {
  const handle = await open(path);
  try {
    const stats = await handle.stat({ bigint: true });
    return { handle, stats, isRecent: Date.now() - Number(stats.ctimeMs) <= CLOCK_TICK_MS };
  } catch (error) {
    await handle.close();
    throw error;
  }
}

/** Reads the piece at `position`. Resolves with undefined at `end`, or at the end of the file. */
async function readPiece(
  handle: FileHandle,
  position: number,
  end: number,
): Promise<Uint8Array | undefined> {
  const room = new Uint8Array(Math.max(0, Math.min(PIECE_BYTES, end - position)));
  const { bytesRead } = await handle.read(room, 0, room.length, position);
  if (bytesRead === 0) return undefined;
  return bytesRead < room.length ? room.slice(0, bytesRead) : room;
}
