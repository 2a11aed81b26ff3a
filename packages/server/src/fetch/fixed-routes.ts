// Reads the body of a fixed response, once, for the core to answer with.

import { createHash } from "node:crypto";
import { clearTimeout, setTimeout } from "node:timers";
import type { NativeRoute } from "../addon.js";
import { invalidOption } from "../errors.js";
import type { Route } from "../settings/routes.js";
import { toBytes } from "../web/convert.js";
import { Headers } from "../web/headers.js";
import { readResponse } from "../web/outgoing.js";
import type { ChunkReader } from "../web/readers.js";
import { isPayload } from "../web/source.js";
import { fileOrder, headText } from "./respond.js";

/** No connection is accepted until every route's body has been read. */
const READ_SECONDS = 5;

export async function readAnswer(
  { pattern, file, folder }: Route,
  response: Response,
): Promise<NativeRoute["response"]> {
  const tooSlow = new AbortController();
  const { signal } = tooSlow;
  const problem = `routes: the body of ${pattern} did not end within ${READ_SECONDS} s`;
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
    if (status === 200 && !file && !folder && !headers.has("etag"))
      headers.set("etag", `"${createHash("sha256").update(body).digest("hex").slice(0, 16)}"`);
    const head = Buffer.from(headText({ statusText, headers, impliedType: undefined }), "latin1");
    return { status, head, body: file ? fileOrder(file, "") : body, isFile: file !== undefined };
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
