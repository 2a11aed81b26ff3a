// Reads the bodies of fixed responses, once, for the core to answer with.

import { clearTimeout, setTimeout } from "node:timers";
import type { NativeRoute } from "../addon.js";
import { invalidOption } from "../errors.js";
import type { Route } from "../settings/routes.js";
import { toBytes } from "../web/convert.js";
import { Headers } from "../web/headers.js";
import { readResponse } from "../web/outgoing.js";
import type { ChunkReader } from "../web/readers.js";
import { isPayload } from "../web/source.js";
import { headText } from "./respond.js";

/** No connection is accepted until every route's body has been read. */
const READ_SECONDS = 5;

export function readRoutes(routes: Route[]): Promise<NativeRoute[]> {
  return Promise.all(routes.map(readRoute));
}

async function readRoute({ response, ...route }: Route): Promise<NativeRoute> {
  const tooSlow = new AbortController();
  const { signal } = tooSlow;
  const problem = `routes: the body of ${route.path} did not end within ${READ_SECONDS} s`;
  const timer = setTimeout(
    () => tooSlow.abort(invalidOption(problem)),
    READ_SECONDS * 1000,
  ).unref();
  try {
    const outgoing = await readResponse(response, { method: "GET", signal });
    const { status, statusText, content, impliedType } = outgoing;
    const body = isPayload(content) ? toBytes(content) : await readAll(content, signal);
    const headers = new Headers(outgoing.headers);
    if (impliedType !== undefined) headers.set("content-type", impliedType);
    const head = Buffer.from(headText({ statusText, headers, impliedType: undefined }), "latin1");
    return { ...route, status, head, body };
  } finally {
    clearTimeout(timer);
  }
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
