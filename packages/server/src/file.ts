// `file()`: a Blob that stands for a file, and reads it only when asked.

import { File } from "node:buffer";
import { readFileSync, type Stats, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type InspectOptions, inspect } from "node:util";
import { loadAddon } from "./addon.js";
import type { LazyFile } from "./api/routes.js";
import { HandoffError } from "./errors.js";
import { FILE_SLICE, type FileSlice } from "./web/blobs.js";
import { Body } from "./web/body.js";
import { toArrayBuffer, toBytes, toJson, toText } from "./web/convert.js";
import { FileSource } from "./web/file-source.js";
import { type Stream, streamFacts, streamOf } from "./web/streams.js";

/**
 * Returns a Blob that stands for a file, and reads nothing until it is used. The file need not
 * exist yet. Its media type comes from the extension, unless `options.type` is given.
 *
 * @example
 * serve({ fetch: () => new Response(file("./video.mp4")) });
 */
export function file(path: string | URL, options?: { type?: string }): LazyFile {
  const name = path instanceof URL ? fileURLToPath(path) : path;
  if (typeof name !== "string" || name.includes("\0"))
    throw new TypeError("file() takes a path with no zero byte, or a file URL");
  const type = options?.type ?? loadAddon().mediaTypeOf(name);
  const whole = { path: resolve(name), start: 0, end: Number.MAX_SAFE_INTEGER, type };
  return new FileBlob(name, whole) as never;
}

class FileBlob {
  readonly [FILE_SLICE]: FileSlice;
  #copy: { version: string; blob: Blob } | undefined;

  constructor(
    readonly name: string,
    slice: FileSlice,
  ) {
    this[FILE_SLICE] = slice;
  }

  get type(): string {
    return this[FILE_SLICE].type;
  }

  /** The size in bytes, or 0 if the file does not exist. */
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

  slice(start = 0, end = Number.POSITIVE_INFINITY, type = this.type): FileBlob {
    const own = this[FILE_SLICE];
    const place = (offset: number): number => {
      const from = Math.trunc(offset < 0 ? Math.max(0, this.size + offset) : offset) || 0;
      return Math.min(own.start + from, own.end);
    };
    return new FileBlob(this.name, { path: own.path, start: place(start), end: place(end), type });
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

  [inspect.custom](_depth: number, options: InspectOptions): string {
    return `LazyFile ${inspect({ name: this.name, type: this.type }, options)}`;
  }

  #body(): Body {
    return new Body(new FileSource(this[FILE_SLICE]));
  }

  /**
   * Returns the contents as a real Blob. One use of a Blob reads several of its properties, so the
   * copy is kept until the file changes.
   */
  #inMemory(): Blob {
    const { path, start, end } = this[FILE_SLICE];
    const { ino, size, ctimeNs } = statSync(path, { bigint: true });
    const version = `${ino} ${size} ${ctimeNs}`;
    if (this.#copy?.version !== version) {
      const blob = new Blob([readFileSync(path).subarray(start, end)], { type: this.type });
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
    // FormData keeps the name of a File, and calls any other Blob "blob".
    Object.setPrototypeOf(FileBlob.prototype, File.prototype);
    // `new Blob([file])` and FormData read a Blob's own symbols, and would otherwise find nothing.
    for (const key of Object.getOwnPropertySymbols(new Blob([]))) {
      Object.defineProperty(FileBlob.prototype, key, {
        get(this: FileBlob): unknown {
          return #copy in this ? Reflect.get(this.#inMemory(), key) : undefined;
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
