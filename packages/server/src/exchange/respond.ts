// Turns whatever kind of Response a handler returned into messages.

import { inspect } from "node:util";
import type { Payload } from "../pipe/frames.js";
import { Flag, Kind } from "../pipe/layout.js";
import { Body, isPayload } from "../web/body.js";
import { dropUpstreamHeaders, fetchedBodies } from "../web/fetched.js";
import { headerValue } from "../web/header-syntax.js";
import { fieldsOf, Headers } from "../web/headers.js";
import { LazyStream } from "../web/lazy-stream.js";
import type { NativeResponse } from "../web/native.js";
import { JSON_TYPE, knownLengths, partsOf, ResponseParts, TEXT_TYPE } from "../web/response.js";
import { type ChunkReader, Download, LARGEST_CHUNK } from "./download.js";
import type { Exchange } from "./exchange.js";

/** Throws, with nothing sent, if `response` is not a usable Response. */
export function respond(exchange: Exchange, response: unknown): void {
  const parts = readResponse(response);
  const content = parts.body === null ? "" : parts.body.take();
  if (!isPayload(content)) {
    respondWithStream(exchange, parts, content);
  } else if (exchange.method === "HEAD") {
    const length = content.length > 0 ? Buffer.byteLength(content) : declaredLength(parts);
    sendWhole(exchange, parts, headText(parts) + lengthLine(length), "");
  } else if (content.length <= LARGEST_CHUNK) {
    sendWhole(exchange, parts, headText(parts), content);
    parts.body?.release();
  } else {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    stream(exchange, parts, bytes.length, streamOf([bytes]).getReader());
  }
}

/** Reads ours directly. Node's own, a subclass or a ponyfill is read through its getters. */
export function readResponse(value: unknown): ResponseParts {
  const own = typeof value === "object" && value !== null ? partsOf(value) : undefined;
  if (own !== undefined) return own;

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
  if (response.url) dropUpstreamHeaders(parts.headers);
  return parts;
}

function foreignBody(response: NativeResponse): Body | null {
  const body: unknown = response.body;
  if (body === null) return null;
  if (body instanceof ReadableStream) return LazyStream.bodyOf(body) ?? new Body(undefined, body);
  if (Symbol.asyncIterator in Object(body)) {
    return new Body(undefined, streamOf(body as AsyncIterable<Uint8Array>));
  }
  return new Body(undefined, streamOf([response.arrayBuffer().then((all) => new Uint8Array(all))]));
}

const streamOf = (ReadableStream as unknown as { from(source: unknown): ReadableStream }).from;

/** The text of a `Response` message. The commonest content types go as flags instead. */
export function headText({ statusText, headers, impliedType }: ResponseParts): string {
  let text = statusText === "" ? "" : `:${statusText}\n`;
  if (headers !== undefined) {
    const fields = fieldsOf(headers);
    for (let index = 0; index < fields.length; index += 2) {
      text += `${fields[index]}:${fields[index + 1]}\n`;
    }
  } else if (impliedType !== undefined && typeFlag(impliedType) === 0) {
    text += `content-type:${impliedType}\n`;
  }
  return text;
}

function typeFlag(type: string | undefined): number {
  return type === TEXT_TYPE ? Flag.TYPE_TEXT : type === JSON_TYPE ? Flag.TYPE_JSON : 0;
}

function sendWhole(exchange: Exchange, parts: ResponseParts, text: string, body: Payload): void {
  exchange.send(Kind.Response, Flag.END | typeFlag(parts.impliedType), parts.status, text, body);
}

function respondWithStream(exchange: Exchange, parts: ResponseParts, body: ReadableStream): void {
  if (parts.headers !== undefined && fetchedBodies.has(body)) dropUpstreamHeaders(parts.headers);
  const length = knownLengths.get(body) ?? declaredLength(parts);
  if (exchange.method === "HEAD" || exchange.failure !== undefined) {
    body.cancel(exchange.failure).catch(() => {});
    sendWhole(exchange, parts, headText(parts) + lengthLine(length), "");
  } else {
    stream(exchange, parts, length, body.getReader());
  }
}

function stream(
  exchange: Exchange,
  parts: ResponseParts,
  length: number | undefined,
  reader: ChunkReader,
): void {
  if (exchange.failure !== undefined) return;
  const text = headText(parts) + lengthLine(length);
  const head = { status: parts.status, flags: typeFlag(parts.impliedType), text, length };
  exchange.download = new Download(exchange, head, reader);
  void exchange.download.run();
}

function declaredLength({ headers }: ResponseParts): number | undefined {
  const text = headers?.get("content-length") ?? undefined;
  if (text === undefined || /^\d{1,15}$/.test(text))
    return text === undefined ? text : Number(text);
  throw new TypeError(`the response's Content-Length is not a number: ${JSON.stringify(text)}`);
}

/** The core takes the last length that it is given. */
function lengthLine(length: number | undefined): string {
  return length === undefined ? "" : `content-length:${length}\n`;
}
