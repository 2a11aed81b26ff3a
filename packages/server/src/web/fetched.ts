// Corrects the headers of a fetched response that an app passes on.
//
// `fetch()` decodes a body but keeps the headers that described it on the upstream's connection.
// Apps pass both on in many ways, so the fields that came from an upstream are fitted to the bytes
// as they go out. An app's own fields for its own bytes are left as they are.

import { setImmediate as nextTurn } from "node:timers/promises";
import { isToken } from "../field-names.js";
import { decoderAccepts, isDecodedByFetch } from "./codings.js";
import {
  HOP_BY_HOP,
  hasDecodedAny,
  RECORDED_FIELDS,
  START_BYTES,
  wasDecoded,
  wasDecodedFrom,
  wasReceived,
} from "./fetch-record.js";
import { listItems } from "./header-syntax.js";
import { fieldsOf, type Headers, upstreamOf } from "./headers.js";
import type { StreamReader } from "./readers.js";
import type { Payload, UpstreamFields } from "./source.js";
import type { StreamFacts } from "./streams.js";

const DIGESTS = ["content-digest", "repr-digest", "digest", "content-md5"];
const RECORDED = new Set(RECORDED_FIELDS);

/**
 * Returns whether `headers` may hold an upstream's stale fields. It is false for nearly every
 * response, which then needs nothing from this file.
 */
export function mayNotFit(headers: Headers): boolean {
  const fields = fieldsOf(headers);
  for (let index = 0; index < fields.length; index += 2) {
    if (RECORDED.has(fields[index])) return true;
  }
  return upstreamOf(headers) !== undefined;
}

export function fitToPayload(headers: Headers, content: Payload): void {
  const copied = dropWhatIsStale(headers, upstreamOf(headers));
  // An answer to HEAD, or a 304, describes the body that a GET would have had decoded. A string
  // body is never compressed.
  if (copied.encoding !== undefined && (content.length === 0 || typeof content === "string")) {
    dropEncoding(headers);
  } else if (mayBeDecoded(headers, copied)) {
    const start =
      typeof content === "string" ? Buffer.from(content.slice(0, START_BYTES)) : content;
    fitEncoding(headers, copied, start);
  }
}

/**
 * Fits `headers` to a streamed body. Returns a promise if it must see the first bytes. That promise
 * never rejects, and resolves if the reader is cancelled.
 */
export function fitToStream(
  headers: Headers,
  reader: StreamReader,
  { upstream, madeFrom, blob, iterated }: StreamFacts,
): Promise<void> | undefined {
  if (!mayNotFit(headers)) return undefined;
  const copied = dropWhatIsStale(headers, upstreamOf(headers) ?? upstream ?? madeFrom);
  if (copied.encoding !== undefined && copied.encoding === upstream?.get("content-encoding")) {
    dropEncoding(headers);
    return undefined;
  }
  const fitToStart = (start: Uint8Array | undefined): void => {
    if (start !== undefined) fitEncoding(headers, copied, start);
    else if (copied.encoding !== undefined) dropEncoding(headers);
  };
  // Node's Response shows a string or bytes as a byte stream of one chunk. The output of a
  // transform is never a byte stream.
  const mayHidePayload = reader.ownsChunks && !upstream && !blob && !iterated;
  if (copied.length !== null && !reader.ownsChunks && !upstream) headers.delete("content-length");
  if (copied.encoding !== undefined || (blob && mayBeDecoded(headers, copied))) {
    return firstBytes(reader).then(fitToStart, () => {});
  }
  if (mayHidePayload && (copied.length !== null || mayBeDecoded(headers, copied))) {
    return payloadAtHand(reader).then((payload) => {
      if (!payload?.length) return;
      if (copied.length !== null) headers.set("content-length", `${payload.length}`);
      if (mayBeDecoded(headers, copied)) fitEncoding(headers, copied, payload);
    });
  }
  return undefined;
}

/** What a response's headers have taken from an upstream's. */
interface Copied {
  /** The copied Content-Encoding, if it is one that `fetch` has undone. */
  encoding: string | undefined;
  length: string | null;
}

/** Drops the upstream's fields that are untrue whatever the body now is. */
function dropWhatIsStale(headers: Headers, upstream: UpstreamFields | undefined): Copied {
  const copies = new Map<string, string>();
  for (const name of RECORDED_FIELDS) {
    const value = headers.get(name);
    if (value === null || (upstream?.isUndecoded && name === "content-encoding")) continue;
    if (value === upstream?.get(name) || wasReceived(headers, name)) copies.set(name, value);
  }
  const named = listItems(
    (upstream?.get("connection") ?? copies.get("connection") ?? "").toLowerCase(),
  );
  for (const name of named.filter(isToken)) {
    if (upstream === undefined || headers.get(name) === upstream.get(name)) headers.delete(name);
  }
  for (const name of HOP_BY_HOP) if (copies.has(name)) headers.delete(name);

  const given = copies.get("content-encoding");
  const encoding = isDecodedByFetch(given) ? given : undefined;
  if (encoding !== undefined || isDecodedByFetch(upstream?.get("content-encoding"))) {
    if (copies.has("content-length")) headers.delete("content-length");
    for (const name of DIGESTS) {
      if (upstream === undefined || headers.get(name) === upstream.get(name)) headers.delete(name);
    }
  }
  return { encoding, length: copies.get("content-length") ?? null };
}

/**
 * Returns whether the body may have been decoded from its Content-Encoding. An app may also have
 * set an upstream's Content-Encoding by itself, with none of the other fields.
 */
function mayBeDecoded(headers: Headers, copied: Copied): boolean {
  if (copied.encoding !== undefined) return true;
  return hasDecodedAny() && isDecodedByFetch(headers.get("content-encoding"));
}

/**
 * Drops Content-Encoding if the body, which begins with `start`, is not encoded. The bytes that
 * `fetch` gave under these headers are decoded, whatever they look like. If the app has made other
 * bytes, it may have edited the body or compressed it again, and only a decoder can tell which.
 */
function fitEncoding(headers: Headers, copied: Copied, start: Uint8Array): void {
  const encoding = headers.get("content-encoding") as string;
  const head = { encoding, date: headers.get("date"), length: copied.length };
  const isPlain =
    copied.encoding === undefined
      ? wasDecoded(encoding, start) && !decoderAccepts(encoding, start)
      : wasDecodedFrom(head, start) || !decoderAccepts(encoding, start);
  if (isPlain) dropEncoding(headers);
}

function dropEncoding(headers: Headers): void {
  headers.delete("content-encoding");
}

/** Peeks at the first chunk that has any bytes. Resolves with undefined if the body is empty. */
async function firstBytes(reader: StreamReader): Promise<Uint8Array | undefined> {
  for (;;) {
    const chunk = await reader.peek();
    if (chunk?.length !== 0) return chunk;
    await nextTurn();
  }
}

/** Resolves with the whole body if it is one chunk and needs no wait, and else with undefined. */
async function payloadAtHand(reader: StreamReader): Promise<Uint8Array | undefined> {
  let isLate = false;
  const read = async (): Promise<Uint8Array | undefined> => {
    const first = await reader.peek();
    return first === undefined || isLate || (await reader.peek()) !== undefined ? undefined : first;
  };
  const payload = await Promise.race([read().catch(() => undefined), nextTurn(undefined)]);
  isLate = true;
  return payload;
}
