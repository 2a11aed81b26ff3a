// Undoes a body's codings with node:zlib, and as leniently as Node's `fetch` does.

import { pipeline } from "node:stream";
import { decoderOf } from "../web/codings.js";

/** A body that decodes to more is decoded as it is read, so a zip bomb takes little memory. */
const MAX_DECODED_AT_ONCE = 1024 * 1024;

function optionsOf(coding: string, flush: number): object {
  return coding === "zstd" ? {} : { flush, finishFlush: flush };
}

/**
 * Decodes a whole body synchronously. Returns undefined if the body is large or damaged, and
 * reading it as a stream then shows which.
 */
export function decodeAtOnce(
  codings: readonly string[],
  input: Uint8Array,
): Uint8Array | undefined {
  try {
    return codings.reduceRight((bytes, coding) => {
      const { decode, flush } = decoderOf(coding, bytes);
      const options = { ...optionsOf(coding, flush), maxOutputLength: MAX_DECODED_AT_ONCE };
      return decode(bytes, options) as Uint8Array;
    }, input);
  } catch {
    return undefined;
  }
}

export function decodeAsRead(
  codings: readonly string[],
  input: AsyncGenerator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  return codings.reduceRight((chunks, coding) => decodeOne(coding, chunks), input);
}

async function* decodeOne(
  coding: string,
  input: AsyncGenerator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const first = await input.next();
  if (first.done) return;
  const { create, flush } = decoderOf(coding, first.value);
  const decoder = create(optionsOf(coding, flush));
  decoder.write(first.value);
  // An error on either side destroys the decoder, and so reaches its reader.
  yield* pipeline(input, decoder, () => {});
}
