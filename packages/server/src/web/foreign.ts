// Reads a response that is not of this package's own class, through its getters. It may be Node's
// Response, a subclass or a ponyfill.

import { inspect } from "node:util";
import { Body, bodyBehind } from "./body.js";
import { recordBody } from "./fetch-record.js";
import { headerValue } from "./header-syntax.js";
import { Headers, markFetched } from "./headers.js";
import type { NativeResponse } from "./native.js";
import { ResponseParts } from "./response.js";
import { streamOfIterable } from "./streams.js";

export function foreignParts(value: unknown): ResponseParts {
  const response = value as NativeResponse | undefined;
  if (typeof response?.status !== "number" || typeof response.arrayBuffer !== "function") {
    throw new TypeError(
      `expected a Response, but got ${inspect(value, { depth: 0, maxStringLength: 80 })}`,
    );
  }
  if (!(response.status >= 200 && response.status <= 999)) {
    throw new TypeError(`a Response with status ${response.status} cannot be sent`);
  }
  if (response.bodyUsed) throw new TypeError("Body is unusable: it has already been read");
  const parts = new ResponseParts();
  parts.status = response.status;
  parts.statusText = headerValue(response.statusText ?? "");
  parts.headers = new Headers(response.headers);
  parts.body = foreignBody(response);
  if (response.url) {
    markFetched(parts.headers, response.headers);
    if (response.body instanceof ReadableStream) recordBody(response.body, response.headers);
  }
  return parts;
}

export function foreignBody(response: NativeResponse): Body | null {
  const body: unknown = response.body;
  if (body === null) return null;
  if (body instanceof ReadableStream) return bodyBehind(body) ?? new Body(undefined, body);
  async function* whole(): AsyncIterable<ArrayBuffer> {
    yield await response.arrayBuffer();
  }
  const chunks = Symbol.asyncIterator in Object(body) ? (body as AsyncIterable<unknown>) : whole();
  return new Body(undefined, streamOfIterable(chunks));
}

const SHARED_AS_TEXT = Buffer.from("[object SharedArrayBuffer]");

/**
 * Throws if a body's first chunk shows that Node's Response has turned a SharedArrayBuffer or a
 * generator function into a string. Bun's Response takes both as bodies. A body that is just the
 * text of a generator function is thus the app's source code, unless it is served as a script.
 */
export function refuseStringified(first: Uint8Array, headers: Headers | undefined): void {
  if (first.length === SHARED_AS_TEXT.length && SHARED_AS_TEXT.equals(first)) {
    throw new TypeError(
      "Node's Response cannot send a SharedArrayBuffer: copy its bytes, or use installFastGlobals()",
    );
  }
  if ((first[0] !== 0x61 && first[0] !== 0x66) || first.at(-1) !== 0x7d) return;
  const start = Buffer.from(first.subarray(0, 128)).toString("latin1");
  if (!/^(async\s*|(async\s+)?function\s*)\*[^(\n]*\(/.test(start)) return;
  if (/script/i.test(headers?.get("content-type") ?? "")) return;
  throw new TypeError(
    "the response's body is the source code of a generator function, which Node's Response cannot stream: call the function, or use installFastGlobals()",
  );
}
