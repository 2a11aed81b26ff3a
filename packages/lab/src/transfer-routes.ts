// The downloads and uploads of `/api/{size}`, in which every byte crosses the handoff.
// crates/lab/src/transfer.rs does the same without JS.

import { gzipSync } from "node:zlib";
import type { UploadAnswer } from "./answers.js";
import { json, NO_STORE } from "./json.js";
import { BLOCK, streamOf } from "./pattern.js";
import { pathOf, type Route } from "./router.js";

const MAX_SIZE = 64 * 2 ** 30;
const EMPTY_GZIP = gzipSync("");

export const transferRoutes: Route<unknown>[] = [
  { method: "GET", path: "/api/*", handle: withSize(download) },
  { method: "PUT", path: "/api/*", handle: withSize(upload) },
];

function withSize(handle: (size: number, request: Request) => Response | Promise<Response>) {
  return (request: Request): Response | Promise<Response> => {
    const size = Number(/^\/api\/(\d+)$/.exec(pathOf(request.url))?.[1]);
    if (size <= MAX_SIZE) return handle(size, request);
    return json({ error: `The size must be a whole number of bytes, up to ${MAX_SIZE}` }, 400);
  };
}

/** `?discard` and `?cache` serve the controls in pages/src/transfer/strategies.ts. */
function download(size: number, { url }: Request): Response {
  const query = new URL(url).searchParams;
  const headers = {
    "content-type": "application/octet-stream",
    "content-length": `${size}`,
    ...(query.has("cache") ? { "cache-control": "private, max-age=600" } : NO_STORE),
  };
  if (query.has("discard")) return discarded(size, headers);
  return new Response(size <= BLOCK.length ? BLOCK.subarray(0, size) : streamOf(size), { headers });
}

/**
 * Returns a body that never reaches the page. A browser's decoder takes every byte that follows the
 * end of a gzip stream, and passes none on.
 */
function discarded(size: number, headers: Record<string, string>): Response {
  if (size < EMPTY_GZIP.length)
    return json({ error: `With ?discard, the size must be at least ${EMPTY_GZIP.length}` }, 400);
  const body = streamOf(size - EMPTY_GZIP.length, { first: EMPTY_GZIP });
  return new Response(body, { headers: { ...headers, "content-encoding": "gzip" } });
}

async function upload(size: number, request: Request): Promise<Response> {
  const started = performance.now();
  const checks = new URL(request.url).searchParams.has("check");
  let bytes = 0;
  let halfwayMs: number | undefined;
  const refuse = (error: string): Response => json({ error, bytes }, 400);
  for await (const chunk of request.body ?? []) {
    const offset = bytes;
    bytes += chunk.length;
    if (bytes > size) return refuse(`The upload is longer than ${size} bytes`);
    if (checks && !matchesPattern(offset, chunk))
      return refuse("The upload differs from the pattern");
    if (bytes * 2 >= size) halfwayMs ??= performance.now() - started;
  }
  if (bytes < size) return refuse(`The upload ended after ${bytes} of ${size} bytes`);
  const ms = performance.now() - started;
  return json({ bytes, ms, halfwayMs: halfwayMs ?? 0 } satisfies UploadAnswer);
}

function matchesPattern(offset: number, chunk: Uint8Array): boolean {
  for (let done = 0; done < chunk.length; ) {
    const start = (offset + done) % BLOCK.length;
    const expected = BLOCK.subarray(start, start + chunk.length - done);
    if (Buffer.compare(expected, chunk.subarray(done, done + expected.length)) !== 0) return false;
    done += expected.length;
  }
  return true;
}
