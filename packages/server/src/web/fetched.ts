// `fetch()` decodes a body but keeps the headers that described it on the upstream's connection.
// Apps pass both on in many ways, so the headers are fitted to the bytes as they go out.

import { clearTimeout, setTimeout } from "node:timers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { cannotBe, decodedByFetch } from "./codings.js";
import { fieldsOf, type Headers, isFetched } from "./headers.js";
import type { StreamReader } from "./readers.js";
import type { Payload } from "./source.js";
import type { StreamFacts } from "./streams.js";

const HOP_BY_HOP = ["connection", "keep-alive", "proxy-connection", "te", "trailer", "upgrade"];
const OF_ENCODED_BYTES = ["content-encoding", "content-length", "content-digest", "content-md5"];

/** How long the head of an app's own compressed stream waits for bytes to check it against. */
const PATIENCE_MS = 100;

/** False for nearly every response, which then needs nothing from this file. */
export function mayNotFit(headers: Headers): boolean {
  const fields = fieldsOf(headers);
  for (let index = 0; index < fields.length; index += 2) {
    if (fields[index] === "date" || fields[index] === "content-encoding") return true;
  }
  return isFetched(headers);
}

/** A copy that was made field by field is known by its Date, which servers add and apps do not. */
function isRelayed(headers: Headers): boolean {
  return isFetched(headers) || headers.has("date");
}

export function fitToPayload(headers: Headers, status: number, content: Payload): void {
  const relayed = isRelayed(headers);
  if (relayed) dropHopByHop(headers);
  const coding = decodedByFetch(headers.get("content-encoding"));
  if (coding === undefined) return;
  // An answer to HEAD, or a 304, describes the body that a GET would have had decoded.
  if (content.length === 0) {
    if (isFetched(headers)) dropCoding(headers);
    return;
  }
  const start = typeof content === "string" ? Buffer.from(content.slice(0, 512)) : content;
  if (status !== 206 && cannotBe(coding, start, relayed)) dropCoding(headers);
}

/** Gives a promise if it must see the first bytes. That never rejects, and settles on a cancel. */
export function fitToStream(
  headers: Headers,
  status: number,
  reader: StreamReader,
  { upstream, blob, iterated }: StreamFacts,
): Promise<void> | undefined {
  const relayed = isRelayed(headers);
  if (relayed || upstream) dropHopByHop(headers);
  const coding = decodedByFetch(headers.get("content-encoding"));
  const asUpstream = (name: string): boolean => headers.get(name) === upstream?.get(name);

  if (upstream) {
    if (decodedByFetch(upstream.get("content-encoding"))) {
      if (asUpstream("content-length")) headers.delete("content-length");
      if (relayed && asUpstream("content-encoding")) return void dropCoding(headers);
    }
  } else if (relayed && !blob && !iterated) {
    // The body of a fetch is a byte stream, and what comes out of a transform is not.
    if (coding !== undefined || !reader.ownsChunks) headers.delete("content-length");
    else if (headers.has("content-length")) return measureIfAtHand(headers, reader);
  }
  // A range of an encoded body starts anywhere in it.
  if (coding === undefined || status === 206) return undefined;
  return checkCoding(headers, coding, reader, relayed || upstream !== undefined);
}

function checkCoding(
  headers: Headers,
  coding: string,
  reader: StreamReader,
  suspect: boolean,
): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Uint8Array | undefined>((resolve) => {
    if (!suspect) timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    reader.peek().then(resolve, () => resolve(undefined));
  }).then((start) => {
    clearTimeout(timer);
    if (start?.length && cannotBe(coding, start, suspect)) dropCoding(headers);
  });
}

/** Node's Response shows a string or bytes as a stream of one chunk, with no length. */
async function measureIfAtHand(headers: Headers, reader: StreamReader): Promise<void> {
  const measure = async (): Promise<number | undefined> => {
    const first = await reader.peek();
    if (first === undefined) return 0;
    return late || (await reader.peek()) !== undefined ? undefined : first.length;
  };
  let late = false;
  const length = await Promise.race([measure().catch(() => undefined), nextTurn(undefined)]);
  late = true;
  if (length) headers.set("content-length", `${length}`);
}

function dropCoding(headers: Headers): void {
  for (const name of OF_ENCODED_BYTES) headers.delete(name);
}

function dropHopByHop(headers: Headers): void {
  const listed = headers.get("connection")?.match(/[\w-]+/g) ?? [];
  for (const name of [...listed, ...HOP_BY_HOP]) headers.delete(name);
}
