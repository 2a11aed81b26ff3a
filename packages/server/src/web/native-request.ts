// Makes Node's own Request from an incoming request. From Node 24, `fetch` and `new Request` read
// private fields, so nothing short of a real Request works with them.

import { Body } from "./body.js";
import { toArrayBuffer, toBlob, toBytes, toJson, toText } from "./convert.js";
import { defineMethod } from "./define.js";
import { toFormData } from "./forms.js";
import { refusedByFetch } from "./forwarding.js";
import { sortAndCombine } from "./header-order.js";
import { Headers } from "./headers.js";
import { hiddenField } from "./hidden-field.js";
import { NativeHeaders, NativeRequest } from "./native.js";
import { isPayload, type Payload, type RequestSource } from "./source.js";
import { type Stream, streamOf } from "./streams.js";

/** Node's Request refuses to be made with these methods, though a server can receive them. */
const FORBIDDEN_METHODS = /^(trace|track|connect)$/i;

/** The source of each real Request that is an incoming one, or a copy of one. */
export const linkedSources = hiddenField<RequestSource>();
/** The stream that an upload started as, which `clone` locks and replaces. */
export const firstStreams = hiddenField<Stream>();

/**
 * The facts about a request that Node's Request keeps private, and that Handoff's `fetch` needs.
 */
export interface RequestFacts {
  hasDispatcher: boolean;
  /** Whether the request has no body, or a body whose length Node knows. */
  isMeasured: boolean;
}

/** The facts of each request that this package has seen being made. */
export const requestFacts = hiddenField<RequestFacts>();

export function link(request: NativeRequest, source: RequestSource): void {
  linkedSources.set(request, source);
  // The request is kept alive, since its signal stops following the source's once it is collected.
  source.retain(request);
}

/**
 * Node's Request, as made from an incoming request. It keeps its source through `clone`, and reads
 * an upload in less memory than Node's methods do.
 */
export class LinkedRequest extends NativeRequest {}

type Convert = (content: Payload, contentType: string | null) => unknown;

const CONVERTERS: Record<string, Convert> = {
  text: toText,
  json: toJson,
  bytes: (content) => toBytes(content),
  arrayBuffer: (content) => toArrayBuffer(content),
  blob: toBlob,
  formData: toFormData,
};

export const BODY_METHODS = Object.keys(CONVERTERS);

for (const [name, convert] of Object.entries(CONVERTERS)) {
  const original = Reflect.get(NativeRequest.prototype, name);
  defineMethod(LinkedRequest.prototype, name, function (this: NativeRequest): unknown {
    // The current method differs if the app has patched Node's prototype, and the patch must run.
    const current = Reflect.get(NativeRequest.prototype, name);
    const upload = linkedSources.get(this)?.body;
    if (upload === undefined || isPayload(upload) || current !== original || this.body === null) {
      return current.call(this);
    }
    const type = this.headers.get("content-type");
    return new Body(undefined, this.body).consume((content) => convert(content, type));
  });
}

defineMethod(LinkedRequest.prototype, "constructor", NativeRequest);
defineMethod(LinkedRequest.prototype, "clone", function (this: NativeRequest): NativeRequest {
  return linkedClone(this, LinkedRequest.prototype);
});

/**
 * Clones a request with its source and facts. Node's `clone` always returns Node's own class, so
 * the copy is given `prototype`.
 */
export function linkedClone(request: NativeRequest, prototype: object): NativeRequest {
  const copy = Object.setPrototypeOf(NativeRequest.prototype.clone.call(request), prototype);
  const source = linkedSources.get(request);
  if (source !== undefined) link(copy, source);
  const facts = requestFacts.get(request);
  if (facts !== undefined) requestFacts.set(copy, facts);
  return copy;
}

let lastController: AbortController | undefined;

class NotedController extends AbortController {
  constructor() {
    super();
    lastController = this;
  }
}

/**
 * Makes a request, and leaves the controller of its signal in `lastController`. Giving Node a
 * signal to follow would cost five times the rest of the request, and would add weak references
 * that keep it alive until a full collection. None of the app's code runs while the global is
 * replaced.
 */
function makeNotingController(url: string, init: RequestInit): NativeRequest {
  const usual = globalThis.AbortController;
  globalThis.AbortController = NotedController;
  try {
    return new LinkedRequest(url, init);
  } finally {
    globalThis.AbortController = usual;
  }
}

/** Returns false if the global `AbortController` cannot be set, or Node's Request ignores it. */
function controllerCanBeNoted(): boolean {
  try {
    return makeNotingController("http://localhost/", {}).signal === lastController?.signal;
  } catch {
    return false;
  }
}

let notesController: boolean | undefined;

function makeAbortedWith(source: RequestSource, init: RequestInit): NativeRequest {
  notesController ??= controllerCanBeNoted();
  if (!notesController) return new LinkedRequest(source.url, { ...init, signal: source.signal });
  const request = makeNotingController(source.url, init);
  source.abortWith(lastController as AbortController);
  return request;
}

export function makeNative(
  source: RequestSource,
  fields: string[],
  content: Payload | Stream | undefined,
): NativeRequest {
  const { method } = source;
  const body = content !== undefined && isPayload(content) ? toBytes(content) : content;
  const isForbidden = FORBIDDEN_METHODS.test(method);
  const init = { method: isForbidden ? "POST" : method, body, duplex: "half" } as const;
  const request = makeAbortedWith(source, init);
  if (isForbidden) Object.defineProperty(request, "method", { value: method });
  const { headers } = request;
  for (let index = 0; index < fields.length; index += 2) {
    headers.append(fields[index], fields[index + 1]);
  }
  link(request, source);
  requestFacts.set(request, {
    hasDispatcher: false,
    isMeasured: !(body instanceof ReadableStream),
  });
  return request;
}

/** Makes the request that a handler gets without the fast globals. */
export function nativeRequest(source: RequestSource): NativeRequest {
  const { body } = source;
  const content = body === undefined || isPayload(body) ? body : streamOf(body);
  const fields = sortAndCombine(source.fields.list());
  const unlisted = takeRefused(fields);
  const request = makeNative(source, fields, content);
  if (content !== undefined && !isPayload(content)) firstStreams.set(request, content);
  defineMethod(request.headers, "toJSON", headersToJson);
  if (unlisted !== undefined) answerFor(request.headers, unlisted);
  return request;
}

function headersToJson(this: NativeHeaders): object {
  return new Headers(this).toJSON();
}

/**
 * Removes and returns the fields that would make Node's `fetch` refuse to forward the request. A
 * WebSocket's handshake keeps them, since it cannot be forwarded, and its copies are routed by
 * them.
 */
function takeRefused(fields: string[]): Map<string, string> | undefined {
  let taken: Map<string, string> | undefined;
  for (let index = fields.length - 2; index >= 0; index -= 2) {
    if (!refusedByFetch(fields[index], fields[index + 1])) continue;
    taken ??= new Map();
    taken.set(fields[index], fields[index + 1]);
    fields.splice(index, 2);
  }
  if (!/websocket/i.test(taken?.get("upgrade") ?? "")) return taken;
  for (const field of taken ?? []) fields.push(...field);
  return undefined;
}

/** Lets `get` and `has` find fields that a copy of `headers` does not get. */
function answerFor(headers: NativeHeaders, unlisted: Map<string, string>): void {
  const { get, delete: remove } = NativeHeaders.prototype;
  defineMethod(headers, "get", (name: string) => {
    return get.call(headers, name) ?? unlisted.get(`${name}`.toLowerCase()) ?? null;
  });
  defineMethod(headers, "has", (name: string) => headers.get(name) !== null);
  defineMethod(headers, "delete", (name: string) => {
    remove.call(headers, name);
    unlisted.delete(`${name}`.toLowerCase());
  });
}
