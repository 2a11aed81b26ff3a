// `file()`: a Blob that stands for a file, and reads it only when asked.

import { readFileSync, type Stats, statSync } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { loadAddon } from "./addon.js";
import type { LazyFile } from "./api/routes.js";
import { HandoffError } from "./errors.js";
import { FILE_SLICE, type FileSlice } from "./web/blobs.js";
import { Body } from "./web/body.js";
import { toArrayBuffer, toBytes, toJson, toText } from "./web/convert.js";
import type { ChunkSource } from "./web/source.js";
import { type Stream, streamFacts, streamOf } from "./web/streams.js";

const PIECE = 256 * 1024;

/** The type comes from the extension, unless it is given. The file need not exist yet. */
export function file(path: string | URL, options?: { type?: string }): LazyFile {
  const name = path instanceof URL ? fileURLToPath(path) : path;
  if (typeof name !== "string" || name.includes("\0"))
    throw new TypeError("file() takes a path with no zero byte, or a file URL");
  const whole = { path: resolve(name), start: 0, end: Number.MAX_SAFE_INTEGER };
  return new FileBlob(name, options?.type ?? loadAddon().mediaTypeOf(name), whole) as never;
}

class FileBlob {
  readonly [FILE_SLICE]: FileSlice;
  readonly #type: string;
  #copy: { version: string; blob: Blob } | undefined;

  constructor(
    readonly name: string,
    type: string,
    slice: FileSlice,
  ) {
    this.#type = type;
    this[FILE_SLICE] = slice;
  }

  get type(): string {
    return this.#type;
  }

  /** 0 if there is no such file. */
  get size(): number {
    const { start, end } = this[FILE_SLICE];
    return Math.max(0, Math.min(end, this.#statNow()?.size ?? 0) - start);
  }

  get lastModified(): number {
    return Math.floor(this.#statNow()?.mtimeMs ?? 0);
  }

  exists(): Promise<boolean> {
    return this.stat().then(
      (stats) => stats.isFile(),
      () => false,
    );
  }

  stat(): Promise<Stats> {
    return stat(this[FILE_SLICE].path);
  }

  slice(start = 0, end = Number.POSITIVE_INFINITY, type = this.#type): FileBlob {
    const own = this[FILE_SLICE];
    const place = (offset: number): number => {
      const from = Math.trunc(offset < 0 ? Math.max(0, this.size + offset) : offset) || 0;
      return Math.min(own.start + from, own.end);
    };
    return new FileBlob(this.name, type, { path: own.path, start: place(start), end: place(end) });
  }

  stream(): Stream {
    const stream = streamOf(new FileSource(this[FILE_SLICE]));
    streamFacts.set(stream, { file: this[FILE_SLICE] });
    return stream;
  }

  text(): Promise<string> {
    return this.#body().consume(toText);
  }

  json(): Promise<unknown> {
    return this.#body().consume(toJson);
  }

  bytes(): Promise<Uint8Array> {
    return this.#body().consume(toBytes);
  }

  arrayBuffer(): Promise<ArrayBuffer> {
    return this.#body().consume(toArrayBuffer);
  }

  #body(): Body {
    return new Body(new FileSource(this[FILE_SLICE]));
  }

  /** One use reads several properties, so it is kept until the file changes. */
  #inMemory(): Blob {
    const { path, start, end } = this[FILE_SLICE];
    const { ino, size, ctimeNs } = statSync(path, { bigint: true });
    const version = `${ino} ${size} ${ctimeNs}`;
    if (this.#copy?.version !== version) {
      const blob = new Blob([readFileSync(path).subarray(start, end)], { type: this.#type });
      this.#copy = { version, blob };
    }
    return this.#copy.blob;
  }

  #statNow(): Stats | undefined {
    try {
      return statSync(this[FILE_SLICE].path);
    } catch {
      return undefined;
    }
  }

  static {
    Object.setPrototypeOf(FileBlob.prototype, Blob.prototype);
    // `new Blob([file])` and FormData read a Blob's own symbols, and would otherwise find nothing.
    for (const key of Object.getOwnPropertySymbols(new Blob([]))) {
      Object.defineProperty(FileBlob.prototype, key, {
        get(this: FileBlob): unknown {
          return #type in this ? Reflect.get(this.#inMemory(), key) : undefined;
        },
      });
    }
    for (const name of ["write", "writer", "delete", "unlink", "formData", "image"]) {
      const value = (): never => {
        const message = `file().${name} is not supported; use node:fs`;
        throw new HandoffError("ERR_HANDOFF_UNSUPPORTED_OPTION", message);
      };
      Object.defineProperty(FileBlob.prototype, name, { value });
    }
  }
}

class FileSource implements ChunkSource {
  readonly #slice: FileSlice;
  #position: number;
  #opening: Promise<FileHandle> | undefined;

  constructor(slice: FileSlice) {
    this.#slice = slice;
    this.#position = slice.start;
  }

  async next(): Promise<Uint8Array | undefined> {
    this.#opening ??= open(this.#slice.path);
    const handle = await this.#opening;
    let length = 0;
    try {
      const room = new Uint8Array(Math.max(0, Math.min(PIECE, this.#slice.end - this.#position)));
      length = (await handle.read(room, 0, room.length, this.#position)).bytesRead;
      this.#position += length;
      return length === 0 ? undefined : length < room.length ? room.slice(0, length) : room;
    } finally {
      if (length === 0) await handle.close();
    }
  }

  cancel(): void {
    this.#opening?.then((handle) => handle.close()).catch(() => {});
  }
}
