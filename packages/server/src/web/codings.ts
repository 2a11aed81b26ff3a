// Tells from a body's first bytes whether it is in the coding that its headers name.

import { brotliDecompressSync, constants, inflateRawSync } from "node:zlib";

/** Node's fetch decodes zstd from undici 7.11. */
const [major, minor] = (process.versions.undici ?? "0.0").split(".").map(Number);
const DECODED = ["gzip", "x-gzip", "deflate", "br"];
if (major > 7 || (major === 7 && minor >= 11)) DECODED.push("zstd");

const TRIAL_BYTES = 512;
/** Compressed data does not start with this much plain text. */
const TEXT = /^[\t\n\r -~]{24}/;

/** The outermost coding of a Content-Encoding, if `fetch` undoes all that it lists. */
export function decodedByFetch(contentEncoding: string | null): string | undefined {
  const codings = contentEncoding?.split(",").map((coding) => coding.trim().toLowerCase());
  return codings?.every((coding) => DECODED.includes(coding)) ? codings.at(-1) : undefined;
}

/**
 * True only if `start` cannot begin a body in `coding`. Brotli and raw deflate have no signature,
 * so with `trial` they are put to a decoder.
 */
export function cannotBe(coding: string, start: Uint8Array, trial: boolean): boolean {
  const opensWith = (...signature: number[]): boolean =>
    signature.every((byte, index) => index >= start.length || start[index] === byte);
  if (coding.endsWith("gzip")) return !opensWith(0x1f, 0x8b);
  if (coding === "zstd") {
    const skippable = (start[0] & 0xf0) === 0x50 && opensWith(start[0], 0x2a, 0x4d, 0x18);
    return !skippable && !opensWith(0x28, 0xb5, 0x2f, 0xfd);
  }
  const zlibHeader = (start[0] & 0x8f) === 8 && (start[0] * 256 + (start[1] ?? 0)) % 31 === 0;
  if (coding === "deflate" && (zlibHeader || start.length < 2)) return false;
  const sample = Buffer.from(start.subarray(0, TRIAL_BYTES));
  return TEXT.test(sample.toString("latin1", 0, 24)) || (trial && failsToDecode(coding, sample));
}

function failsToDecode(coding: string, sample: Buffer): boolean {
  const decode = coding === "br" ? brotliDecompressSync : inflateRawSync;
  const finishFlush = coding === "br" ? constants.BROTLI_OPERATION_FLUSH : constants.Z_SYNC_FLUSH;
  try {
    const options = { finishFlush, maxOutputLength: 64 * 1024, info: true };
    const { engine } = decode(sample, options) as unknown as { engine: { bytesWritten: number } };
    // Some bytes happen to mean "the end", and then the rest is left over.
    return engine.bytesWritten < sample.length;
  } catch (error) {
    return (error as { code?: string }).code !== "ERR_BUFFER_TOO_LARGE";
  }
}
