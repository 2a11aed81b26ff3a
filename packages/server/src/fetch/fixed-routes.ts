// Reads the body of a fixed response, once, for the core to answer with.

import { createHash } from "node:crypto";
import { clearTimeout, setTimeout } from "node:timers";
import type { NativeRoute } from "../addon.js";
import { invalidOption } from "../errors.js";
import type { Route } from "../settings/routes.js";
import { toBytes } from "../web/convert.js";
import { Headers } from "../web/headers.js";
import { Outgoing, readResponse } from "../web/outgoing.js";
import type { ChunkReader } from "../web/readers.js";
import { Response } from "../web/response.js";
import { isPayload } from "../web/source.js";
import { Flag } from "../wire/layout.js";
import { contextOf, type RequestContext } from "./context.js";
import { fileOrder, headText } from "./respond.js";

/**
 * How long a fixed response's body may take to end. The limit matters because a starting server
 * accepts no connection until every route's body has been read.
 */
const READ_SECONDS = 5;

/** A route's response as status, head text and body bytes, which the core sends with no JS. */
export type FixedResponse = NonNullable<NativeRoute["response"]>;

/**
 * Reads a route's response for the core. Returns a promise only if there is a body to wait for, so
 * never for a file or a folder.
 */
export function readFixedResponse(
  route: Route,
  response: globalThis.Response,
): FixedResponse | Promise<FixedResponse> {
  const tooSlow = new AbortController();
  const { signal } = tooSlow;
  const outgoing = readResponse(response, { method: "GET", signal });
  if (outgoing instanceof Outgoing && isPayload(outgoing.content))
    return toFixedResponse(route, outgoing, toBytes(outgoing.content));

  const problem = `routes: the body of ${route.pattern} did not end within ${READ_SECONDS} s`;
  const timer = setTimeout(() => tooSlow.abort(invalidOption(problem)), READ_SECONDS * 1000);
  timer.unref();
  const read = async (outgoing: Outgoing): Promise<FixedResponse> => {
    const { content } = outgoing;
    const body = isPayload(content) ? toBytes(content) : await readAll(content, signal);
    return toFixedResponse(route, outgoing, body);
  };
  return Promise.resolve(outgoing)
    .then(read)
    .finally(() => clearTimeout(timer));
}

/**
 * Answers a request that came while the routes' bodies were being read. The core still applies the
 * request's conditions, so the answer is the same as it will be afterwards.
 */
export async function standIn(request: Request, reading: Promise<FixedResponse>): Promise<unknown> {
  const { status, head, body } = await reading;
  const context = contextOf(request) as RequestContext;
  const order = Buffer.concat([Buffer.from(`${context.head}\0`, "latin1"), body]);
  context.sendOrder(status, Flag.FIXED, Buffer.from(head).toString("latin1"), order);
  // A handler must return a Response. This one is not sent, since the request has its answer.
  return new Response();
}

function toFixedResponse(
  { file, folder }: Route,
  outgoing: Outgoing,
  body: Uint8Array,
): FixedResponse {
  const { status, statusText, impliedType } = outgoing;
  const headers = new Headers(outgoing.headers);
  if (impliedType !== undefined) headers.set("content-type", impliedType);
  if (file?.type && !headers.has("content-type")) headers.set("content-type", file.type);
  if (status === 200 && !file && !folder && !headers.has("etag"))
    headers.set("etag", `"${createHash("sha256").update(body).digest("hex").slice(0, 16)}"`);
  const head = Buffer.from(headText({ statusText, headers, impliedType: undefined }), "latin1");
  return { status, head, body: file ? fileOrder(file, "") : body, isFile: file !== undefined };
}

async function readAll(reader: ChunkReader, signal: AbortSignal): Promise<Uint8Array> {
  // Cancelling ends a read that is waiting.
  signal.addEventListener("abort", () => reader.cancel(signal.reason));
  const chunks: Uint8Array[] = [];
  let ended = false;
  const take = (chunk: Uint8Array | undefined): void => {
    if (chunk === undefined) ended = true;
    else chunks.push(new Uint8Array(chunk));
  };
  while (!ended && !signal.aborted) await reader.read(take);
  signal.throwIfAborted();
  return Buffer.concat(chunks);
}
