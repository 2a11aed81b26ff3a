// Converts a whole body to what `text()` and the like return. Converting frees a large body.

import { isAscii } from "node:buffer";
import { drain, isLarge, release } from "./collect.js";
import { NativeResponse } from "./native.js";
import type { Payload } from "./source.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function toText(content: Payload): string {
  if (typeof content === "string") {
    // This gives the same result as encoding the string and decoding it again.
    return (content.charCodeAt(0) === 0xfeff ? content.slice(1) : content).toWellFormed();
  }
  if (!isLarge(content)) return decoder.decode(content);
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  // Some versions of Node decode UTF-8 through a second buffer.
  const text = bytes.toString(isAscii(bytes) ? "latin1" : "utf8", hasBom ? 3 : 0);
  release(content);
  return text;
}

export function toJson(content: Payload): unknown {
  return JSON.parse(toText(content));
}

/**
 * Converts a body to bytes. With `isOwn`, nothing else holds `content`, so it may be the result.
 */
export function toBytes(content: Payload, isOwn = false): Uint8Array<ArrayBuffer> {
  if (typeof content === "string") return encoder.encode(content);
  if (isOwn && content.length === content.buffer.byteLength)
    return content as Uint8Array<ArrayBuffer>;
  if (!isLarge(content)) return new Uint8Array(content);
  const bytes = new Uint8Array(content.length);
  drain(content, (piece, offset) => bytes.set(piece, offset));
  return bytes;
}

export function toArrayBuffer(content: Payload, isOwn = false): ArrayBuffer {
  return toBytes(content, isOwn).buffer;
}

export async function toBlob(content: Payload, contentType: string | null): Promise<Blob> {
  const { type } = await nodeResponse("", contentType).blob();
  return new Blob(blobPieces(content), { type });
}

export function blobPieces(content: Payload): Blob[] {
  if (typeof content === "string") return [new Blob([content])];
  const pieces: Blob[] = [];
  // Blob refuses a view of a resizable buffer.
  const scratch = isLarge(content) ? new Uint8Array(Math.min(content.length, 2 ** 20)) : undefined;
  drain(content, (piece) => {
    if (scratch === undefined) return void pieces.push(new Blob([piece]));
    for (let end = piece.length; end > 0; end -= scratch.length) {
      const part = piece.subarray(Math.max(0, end - scratch.length), end);
      scratch.set(part);
      pieces.push(new Blob([scratch.subarray(0, part.length)]));
    }
  });
  return pieces.reverse();
}

/** Wraps content in Node's own Response, for the parsing that is left to Node. */
export function nodeResponse(content: Payload, contentType: string | null): NativeResponse {
  const headers: [string, string][] = contentType === null ? [] : [["content-type", contentType]];
  return new NativeResponse(toBytes(content), { headers });
}
