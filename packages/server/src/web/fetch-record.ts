// Records what `fetch` has lately received on this thread. A copy of a response's headers or bytes
// keeps no link to that response, so this record is how a copy is recognised.

import { subscribe } from "node:diagnostics_channel";
import { isDecodedByFetch } from "./codings.js";
import { defineMethod } from "./define.js";
import { trimWhitespace } from "./header-syntax.js";
import { NativeResponse } from "./native.js";
import type { UpstreamFields } from "./source.js";
import { controllerOf, type Stream, type StreamFacts, streamFacts } from "./streams.js";

export const HOP_BY_HOP = [
  "connection",
  "keep-alive",
  "proxy-connection",
  "te",
  "trailer",
  "upgrade",
];
/** The fields that may be untrue of a response that is passed on. */
export const RECORDED_FIELDS = [...HOP_BY_HOP, "content-encoding", "content-length"];

/** A body is recognised by this many of its first bytes. */
export const START_BYTES = 64;
const MAX_GENERATION_ENTRIES = 4096;

interface Fields {
  get(lowerName: string): string | null | undefined;
}

/** A map that forgets its oldest entries, half of them at a time. */
class Recent<Value> {
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  get isEmpty(): boolean {
    return this.#young.size === 0;
  }

  get(key: string): Value | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#young.size >= MAX_GENERATION_ENTRIES)
      [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, value);
  }
}

type Author = "upstream" | "app";

/** Lengths have their own table, since they vary so much that they would push other fields out. */
const lengths = new Recent<Author>();
const otherFields = new Recent<Author>();
/** The Content-Length that came with each start of a decoded body, or an empty string. */
const starts = new Recent<string>();

/** Whether `fetch` has received this field, in a response with the same Date. */
export function wasReceived(fields: Fields, name: string): boolean {
  const key = keyOf(fields, name);
  if (key === undefined) return false;
  const author = tableOf(name).get(key);
  // A field that the app sends first is noted as the app's, since a test that fetches from its own
  // process must not make it an upstream's. Content-Encoding is left out, since an upstream may
  // well send the same coding in the same second.
  if (author === undefined && name !== "content-encoding" && fields.get("date"))
    tableOf(name).set(key, "app");
  return author === "upstream";
}

export function hasDecodedAny(): boolean {
  return !starts.isEmpty;
}

/** Whether `fetch` has decoded, from this encoding, a body that starts with these bytes. */
export function wasDecoded(encoding: string, start: Uint8Array): boolean {
  return starts.get(`${encoding}\n${textOf(start)}`) !== undefined;
}

/**
 * Does as `wasDecoded` does, but only for the response that had this Date and, if it is known, this
 * Content-Length.
 */
export function wasDecodedFrom(
  { encoding, date, length }: { encoding: string; date: string | null; length: string | null },
  start: Uint8Array,
): boolean {
  const received = starts.get(`${encoding}\n${date}\n${textOf(start)}`);
  return received !== undefined && (length === null || length === received);
}

/** Marks a stream as the body of a `fetch` result, and records its start if `fetch` decodes it. */
export function recordBody(stream: Stream, upstream: UpstreamFields): void {
  if (streamFacts.get(stream) === undefined && markBody(stream, upstream))
    watchStart(stream, upstream);
}

/**
 * Marks a stream as the body of a `fetch` result, for a caller that records the start itself.
 * Returns whether `fetch` decodes the body.
 */
export function markBody(stream: Stream, upstream: UpstreamFields): boolean {
  const isDecoded = isDecodedByFetch(upstream.get("content-encoding"));
  if (isDecoded || upstream.isUndecoded) follow(stream, { upstream });
  else streamFacts.set(stream, { upstream });
  return isDecoded;
}

/** Gives a function that must be shown each chunk of a decoded body. */
export function startRecorder(upstream: UpstreamFields): (chunk: Uint8Array) => void {
  const [encoding, date, length] = ["content-encoding", "date", "content-length"].map((name) =>
    upstream.get(name),
  );
  let text = "";
  return (chunk) => {
    if (text.length >= START_BYTES) return;
    text = (text + textOf(chunk)).slice(0, START_BYTES);
    starts.set(`${encoding}\n${text}`, length ?? "");
    starts.set(`${encoding}\n${date}\n${text}`, length ?? "");
  };
}

/** Records the fields of a response that `fetch` has received. */
export function recordFields(fields: Fields): void {
  for (const name of RECORDED_FIELDS) recordField(fields, name);
}

/** Records the one field that can become untrue of a response that is passed on undecoded. */
export function recordLength(fields: Fields): void {
  recordField(fields, "content-length");
}

function recordField(fields: Fields, name: string): void {
  const key = keyOf(fields, name);
  if (key !== undefined && tableOf(name).get(key) !== "app") tableOf(name).set(key, "upstream");
}

/** Gives a stream these facts, and passes them on to the streams that are made from it. */
function follow(stream: Stream, facts: StreamFacts): Stream {
  const { tee, pipeThrough } = ReadableStream.prototype;
  const madeFrom = facts.upstream ?? facts.madeFrom;
  streamFacts.set(stream, facts);
  defineMethod(stream, "tee", () => tee.call(stream).map((branch) => follow(branch, facts)));
  defineMethod(stream, "pipeThrough", (...args: Parameters<Stream["pipeThrough"]>) =>
    follow(pipeThrough.apply(stream, args) as Stream, { madeFrom }),
  );
  return stream;
}

/**
 * Records the first bytes of a body by wrapping its controller's `enqueue`, through which the
 * chunks pass however the body is read.
 */
function watchStart(stream: Stream, upstream: UpstreamFields): void {
  const controller = controllerOf(stream) as ReadableByteStreamController | undefined;
  if (controller === undefined) return;
  const { enqueue } = controller;
  const record = startRecorder(upstream);
  defineMethod(controller, "enqueue", (chunk: Uint8Array) => {
    if (chunk instanceof Uint8Array) record(chunk);
    enqueue.call(controller, chunk);
  });
}

function textOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, START_BYTES));
}

function tableOf(name: string): Recent<Author> {
  return name === "content-length" ? lengths : otherFields;
}

/**
 * Returns the key under which a field is recorded, which includes the response's Date. A response
 * with no Date is told from the app's own by its framing.
 */
function keyOf(fields: Fields, name: string): string | undefined {
  const value = fields.get(name);
  const mark =
    fields.get("date") ?? fields.get("content-length") ?? fields.get("transfer-encoding");
  return value && (mark || name === "content-encoding")
    ? `${mark ?? ""}\n${name}\n${value}`
    : undefined;
}

let mayWatchNodeResponses = true;

/** Keeps Node's Response unpatched. The fast globals' `fetch` calls `recordBody` itself. */
export function leaveNodeResponsesAlone(): void {
  mayWatchNodeResponses = false;
}

/**
 * Node gives no hook between a `fetch` result and its reader. So from the first response that
 * `fetch` decodes, each member of Node's Response that hands out a body records it first.
 */
function watchNodeResponses(): void {
  mayWatchNodeResponses = false;
  const { prototype } = NativeResponse;
  const members = Object.getOwnPropertyDescriptors(prototype);
  for (const name of ["body", "clone", "arrayBuffer", "bytes", "blob", "text"]) {
    const member = members[name];
    const original = member?.get ?? member?.value;
    if (typeof original !== "function") continue;
    function recording(this: NativeResponse): unknown {
      const body = this?.url ? members.body.get?.call(this) : undefined;
      if (body) recordBody(body, this.headers);
      return original.call(this);
    }
    Reflect.defineProperty(prototype, name, { [member.get ? "get" : "value"]: recording });
  }
}

interface HeadersMessage {
  request: { headers: unknown };
  /** The names and values, alternating. On HTTP/2 they may be an object instead. */
  response: { headers: unknown[] | Record<string, unknown> };
}

function recordHead({ request, response: { headers } }: HeadersMessage): void {
  // undici's other clients decode nothing, and only `fetch` sends Sec-Fetch-Mode.
  if (!Array.isArray(request.headers) || !request.headers.includes("sec-fetch-mode")) return;
  const list = Array.isArray(headers) ? headers : Object.entries(headers ?? {}).flat();
  const fields = new Map<string, string>();
  for (let index = 0; index < list.length; index += 2) {
    const name = `${list[index]}`.toLowerCase();
    if (!RECORDED_FIELDS.includes(name) && name !== "date" && name !== "transfer-encoding")
      continue;
    const values = [fields.get(name) ?? [], list[index + 1]].flat();
    fields.set(name, values.map((value) => trimWhitespace(`${value}`)).join(", "));
  }
  recordFields(fields);
  if (mayWatchNodeResponses && isDecodedByFetch(fields.get("content-encoding")))
    watchNodeResponses();
}

// This starts at import, since an app may fetch the responses of its routes before it serves.
subscribe("undici:request:headers", (message) => recordHead(message as HeadersMessage));
