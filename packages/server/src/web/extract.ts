// Makes a Body of each kind of value that Bun's Response takes, apart from a string.

import { types } from "node:util";
import { BlobSource, fileSliceOf } from "./blobs.js";
import { Body, bodyBehind } from "./body.js";
import { encodeForm } from "./forms.js";
import { NativeResponse } from "./native.js";
import { currentScope, streamFacts, streamOf, streamOfIterable, viewOf } from "./streams.js";

/** Gives the body, and the Content-Type that it implies. */
export function extractBody(init: unknown): [Body, string?] {
  const shared = typeof init === "object" ? bodyBehind(init as object) : undefined;
  if (shared !== undefined) {
    shared.assertUsable();
    return [shared];
  }
  const bytes = viewOf(init);
  if (bytes !== undefined) return [Body.ofBytes(bytes)];
  if (init instanceof ReadableStream) {
    const body = new Body(undefined, init);
    body.assertUsable();
    const facts = streamFacts.get(init);
    if (facts?.scope === undefined) streamFacts.set(init, { ...facts, scope: currentScope() });
    return [body, facts?.file?.type || undefined];
  }
  if (init instanceof Blob) return [bodyOfBlob(init), init.type || undefined];
  if (init instanceof FormData) {
    const { blob, type } = encodeForm(init);
    return [bodyOfBlob(blob), type];
  }
  if (Array.isArray(init) && init.every(isBlobPart)) return [bodyOfBlob(new Blob(init))];
  const iterable = iterableOf(init);
  if (iterable !== undefined) return [new Body(undefined, streamOfIterable(iterable))];
  const native = new NativeResponse(init as string);
  const type = native.headers.get("content-type") ?? undefined;
  return [new Body(undefined, native.body ?? undefined), type];
}

/**
 * Returns `body` as an async iterable, if it is one or is an async generator function, which is
 * then called. Throws for any other function, which would be sent as its source code.
 */
export function iterableOf(body: unknown): AsyncIterable<unknown> | undefined {
  if (typeof (body as AsyncIterable<unknown>)?.[Symbol.asyncIterator] === "function") {
    return body as AsyncIterable<unknown>;
  }
  if (typeof body !== "function") return undefined;
  // A bound generator function keeps only its tag.
  const isAsyncGenerator =
    (types.isAsyncFunction(body) && types.isGeneratorFunction(body)) ||
    Reflect.get(body, Symbol.toStringTag) === "AsyncGeneratorFunction";
  if (isAsyncGenerator) return body();
  throw new TypeError("a function cannot be a body, unless it is an async generator function");
}

function bodyOfBlob(blob: Blob): Body {
  if (fileSliceOf(blob) !== undefined) return new Body(undefined, blob.stream());
  const stream = streamOf(new BlobSource(blob));
  streamFacts.set(stream, { blob });
  return new Body(undefined, stream);
}

function isBlobPart(value: unknown): boolean {
  return typeof value === "string" || value instanceof Blob || viewOf(value) !== undefined;
}
