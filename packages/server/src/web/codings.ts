// The content codings that Node's `fetch` undoes.

import { isUtf8 } from "node:buffer";
import type { Transform } from "node:stream";
import zlib from "node:zlib";
import { listItems } from "./header-syntax.js";

/** Node's fetch decodes zstd from undici 7.11. */
const [major, minor] = (process.versions.undici ?? "0.0").split(".").map(Number);
const DECODED = ["gzip", "x-gzip", "deflate", "br"];
if (major > 7 || (major === 7 && minor >= 11)) DECODED.push("zstd");

const MAX_INPUT_BYTES = 1024;
const MAX_OUTPUT_BYTES = 64 * 1024;

/** Whether `fetch` decodes a body that has this Content-Encoding. */
export function isDecodedByFetch(contentEncoding: string | null | undefined): boolean {
  return codingsToUndo(contentEncoding).length > 0;
}

/**
 * Returns the codings of a Content-Encoding in the order in which they were applied. The list is
 * empty unless `fetch` can undo every one.
 */
export function codingsToUndo(contentEncoding: string | null | undefined): string[] {
  const codings = contentEncoding ? listItems(contentEncoding.toLowerCase()) : [];
  return codings.every((coding) => DECODED.includes(coding)) ? codings : [];
}

/** Whether a client's decoder would take `start` as the beginning of a body in this encoding. */
export function decoderAccepts(contentEncoding: string, start: Uint8Array): boolean {
  const coding = listItems(contentEncoding.toLowerCase()).at(-1) as string;
  const input = start.subarray(0, MAX_INPUT_BYTES);
  // Brotli and bare deflate have no signature, so many a short text is the start of such a body.
  return decodes(coding, input, isText(input) ? "whole" : "start");
}

function isText(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && bytes.every((byte) => byte >= 0x20 || (byte >= 0x09 && byte <= 0x0d));
}

type Decode = (input: Uint8Array, options: object) => unknown;

/** Returns false if the decoder refuses `input`, or ends before `input` does. */
function decodes(coding: string, input: Uint8Array, extent: "start" | "whole"): boolean {
  const { decode, flush } = decoderOf(coding, input);
  const finishFlush = extent === "start" ? flush : undefined;
  try {
    const result = decode(input, { finishFlush, maxOutputLength: MAX_OUTPUT_BYTES, info: true });
    return (result as { engine: zlib.Zlib }).engine.bytesWritten === input.length;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
  }
}

/** The node:zlib functions that undo one content coding, all at once or as a stream. */
export interface Decoder {
  decode: Decode;
  create(options: object): Transform;
  /** The flush mode under which the decoder accepts an input that is cut short. */
  flush: number;
}

/** Chooses the decoder for a coding. `start` is the beginning of the input. */
export function decoderOf(coding: string, start: Uint8Array): Decoder {
  const { BROTLI_OPERATION_FLUSH, Z_SYNC_FLUSH: flush } = zlib.constants;
  switch (coding) {
    case "br":
      return {
        decode: zlib.brotliDecompressSync,
        create: zlib.createBrotliDecompress,
        flush: BROTLI_OPERATION_FLUSH,
      };
    case "zstd":
      return {
        decode: Reflect.get(zlib, "zstdDecompressSync"),
        create: Reflect.get(zlib, "createZstdDecompress"),
        flush: Reflect.get(zlib.constants, "ZSTD_e_flush"),
      };
    case "deflate":
      // Clients accept deflate with or without zlib's header, whose low four bits name the method.
      return (start[0] & 0x0f) === 8
        ? { decode: zlib.inflateSync, create: zlib.createInflate, flush }
        : { decode: zlib.inflateRawSync, create: zlib.createInflateRaw, flush };
    default:
      return { decode: zlib.gunzipSync, create: zlib.createGunzip, flush };
  }
}
