// Turns whatever a handler returned into a head and a body that fit each other.

import { type FileSlice, trueSize } from "./blobs.js";
import type { Body } from "./body.js";
import { fitToPayload, fitToStream, mayNotFit } from "./fetched.js";
import { foreignBody, foreignParts, refuseStringified } from "./foreign.js";
import { fieldsOf, Headers, headersFrom } from "./headers.js";
import type { NativeResponse } from "./native.js";
import { type ChunkReader, PayloadReader, StreamReader } from "./readers.js";
import { acceptsCodings, endToEndFields } from "./relay.js";
import { partsOf, type ResponseParts } from "./response.js";
import {
  type FieldSource,
  isPayload,
  type Payload,
  type RequestSource,
  type UpstreamBody,
} from "./source.js";
import { hasNoBody } from "./statuses.js";
import { type Stream, streamFacts } from "./streams.js";

/** A longer payload is given as a reader, so that it is not copied all at once. */
const MAX_PAYLOAD = 1024 * 1024;

interface Asker extends Pick<RequestSource, "method" | "signal"> {
  readonly fields?: FieldSource;
  readonly sendsTrailers?: boolean;
  /** Whether the core can send the body of this call as the response's. */
  canJoin?(call: object): boolean;
}

/** A response that is ready to send: its head, and a body that is content, a file or a call's. */
export class Outgoing {
  readonly status: number;
  readonly statusText: string;
  headers: Headers | undefined;
  /** The Content-Type that the body implies, if there are no headers to hold it. */
  readonly impliedType: string | undefined;
  /** The body. Whoever takes a reader from here must read it to its end, or cancel it. */
  content: Payload | ChunkReader = "";
  /** The length to declare in place of any in `headers`, for a reader or an answer to HEAD. */
  length: number | undefined = undefined;
  /** The file that the core is to send in place of `content`. */
  file: FileSlice | undefined = undefined;
  /** The exchange of the call whose body the core is to send in place of `content`. */
  call: object | undefined = undefined;
  readonly #body: Body | null;

  constructor(parts: ResponseParts) {
    this.status = parts.status;
    this.statusText = parts.statusText;
    this.headers = parts.headers;
    this.impliedType = parts.impliedType;
    this.#body = parts.body;
  }

  /** Lets the body's memory be reused. Call it once a payload has been sent. */
  release(): void {
    this.#body?.release();
  }
}

/**
 * Prepares a handler's result for sending. If `response` cannot be sent, this cancels its body and
 * throws. It returns a promise, which never rejects, only if the head depends on bytes that are
 * still to come.
 */
export function readResponse(response: unknown, request: Asker): Outgoing | Promise<Outgoing> {
  try {
    const own = typeof response === "object" && response !== null ? partsOf(response) : undefined;
    const parts = own ?? foreignParts(response);
    const outgoing = new Outgoing(parts);
    if (parts.body?.relay !== undefined && relayBody(outgoing, parts.body, request))
      return outgoing;
    const content = parts.body === null ? "" : parts.body.take();
    if (isPayload(content)) return withPayload(outgoing, content, request);
    return withStream(outgoing, content, request, own === undefined);
  } catch (error) {
    discardResponse(response, error);
    throw error;
  }
}

/** Cancels the body of a response that will not be sent. It takes any value. */
export function discardResponse(response: unknown, reason?: unknown): void {
  if (typeof response !== "object" || response === null || !("body" in response)) return;
  try {
    const content = (partsOf(response)?.body ?? foreignBody(response as NativeResponse))?.take();
    if (content !== undefined && !isPayload(content)) new StreamReader(content).cancel(reason);
  } catch {
    // The body has another reader, whose job it is to finish it.
  }
}

/**
 * Passes a fetched body on as it came. Returns false if the body has to be read instead, as when
 * the client could not decode it.
 */
function relayBody(outgoing: Outgoing, body: Body, request: Asker): boolean {
  const { upstream, codings } = body.relay as UpstreamBody;
  if (request.method === "HEAD" || request.sendsTrailers || hasNoBody(outgoing.status))
    return false;
  const headers = outgoing.headers ?? new Headers();
  const isCoded = codings.length > 0;
  const keepsCoding = (): boolean =>
    headers.get("content-encoding") === upstream.get("content-encoding") &&
    acceptsCodings(request.fields?.get("accept-encoding") ?? null, codings);
  if (isCoded && !keepsCoding()) return false;
  const content = body.relay?.take((call) => request.canJoin?.(call) ?? false);
  if (content === undefined) return false;
  body.markRelayed();
  outgoing.headers = headersFrom(endToEndFields(fieldsOf(headers), upstream));
  if (isCoded && !/accept-encoding|\*/i.test(headers.get("vary") ?? ""))
    outgoing.headers.append("vary", "Accept-Encoding");
  if (isPayload(content)) outgoing.content = content;
  else outgoing.call = content;
  return true;
}

function withPayload(outgoing: Outgoing, content: Payload, request: Asker): Outgoing {
  if (outgoing.headers !== undefined && mayNotFit(outgoing.headers)) {
    outgoing.headers = new Headers(outgoing.headers);
    fitToPayload(outgoing.headers, content);
  }
  if (hasNoBody(outgoing.status)) return outgoing;
  if (request.method === "HEAD") {
    outgoing.length = content.length > 0 ? Buffer.byteLength(content) : declaredLength(outgoing);
  } else if (content.length <= MAX_PAYLOAD) {
    outgoing.content = content;
  } else {
    outgoing.content = new PayloadReader(content);
    outgoing.length = Buffer.byteLength(content);
  }
  return outgoing;
}

function withStream(
  outgoing: Outgoing,
  stream: Stream,
  request: Asker,
  foreign: boolean,
): Outgoing | Promise<Outgoing> {
  const facts = streamFacts.get(stream) ?? {};
  // Node's Response gives a file's stream no type.
  if (foreign && facts.file?.type && !outgoing.headers?.has("content-type")) {
    outgoing.headers?.set("content-type", facts.file.type);
  }
  // The core cannot send trailers after a file, so a file with trailers goes as any other stream.
  if (facts.file !== undefined && !request.sendsTrailers) {
    stream.cancel().catch(() => {});
    if (!hasNoBody(outgoing.status)) outgoing.file = facts.file;
    return outgoing;
  }
  // A bad length throws here, while the stream can still be discarded.
  if (!facts.blob) declaredLength(outgoing);
  const check = (first: Uint8Array): void => refuseStringified(first, outgoing.headers);
  const reader = new StreamReader(stream, foreign ? check : undefined);
  if (hasNoBody(outgoing.status)) {
    reader.cancel(undefined);
    return withPayload(outgoing, "", request);
  }
  outgoing.headers &&= new Headers(outgoing.headers);
  const fitting = outgoing.headers && fitToStream(outgoing.headers, reader, facts);

  const finish = (length: number | undefined): Outgoing => {
    outgoing.headers?.delete("content-length");
    if (request.method === "HEAD") {
      reader.cancel(undefined);
      outgoing.length = length;
    } else {
      outgoing.content = reader;
      // A head that says 0 is a whole response, so nothing could show that more was to come.
      outgoing.length = length || undefined;
    }
    return outgoing;
  };
  if (!fitting && !facts.blob) return finish(declaredLength(outgoing));

  const { signal } = request;
  const cancel = (): void => reader.cancel(signal.reason);
  if (signal.aborted) cancel();
  else if (fitting) signal.addEventListener("abort", cancel);
  return Promise.all([facts.blob && trueSize(facts.blob), fitting]).then(([size]) => {
    signal.removeEventListener("abort", cancel);
    return finish(facts.blob ? size : declaredLength(outgoing));
  });
}

function declaredLength({ headers }: Outgoing): number | undefined {
  const text = headers?.get("content-length") ?? undefined;
  if (text === undefined) return undefined;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new TypeError(`the response's Content-Length is not a number: ${JSON.stringify(text)}`);
}
