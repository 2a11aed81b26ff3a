// The fast `Request` class, and the lazy request that handlers get under the fast globals.

import { type InspectOptions, inspect } from "node:util";
import { Body, consume } from "./body.js";
import { toArrayBuffer, toBlob, toBytes, toJson, toText } from "./convert.js";
import { defineMethod } from "./define.js";
import { toFormData } from "./forms.js";
import { withNodeBody } from "./forwarding.js";
import { fieldsOf, Headers, headersOf } from "./headers.js";
import { borrowTheRest, NativeRequest, passFor } from "./native.js";
import {
  BODY_METHODS,
  firstStreams,
  LinkedRequest,
  link,
  linkedClone,
  linkedSources,
  makeNative,
  requestFacts,
} from "./native-request.js";
import type { RequestSource } from "./source.js";
import { isDisturbed } from "./streams.js";

type RequestInput = ConstructorParameters<typeof NativeRequest>[0];

/**
 * The global `Request` under the fast globals. A request that the app constructs is a real one of
 * Node's, and this subclass lets it start from a lazy incoming request.
 */
export class Request extends LinkedRequest {
  constructor(input: RequestInput, init?: RequestInit) {
    const nodeInit = withNodeBody(init);
    const nodeInput = toNativeInput(input, nodeInit);
    super(nodeInput, nodeInit);
    const source = sourceOf(input) ?? sourceOf(init);
    if (source !== undefined) link(this, source);
    const inherited = requestFacts.get(nodeInput);
    if (inherited === undefined && nodeInput instanceof NativeRequest) return;
    requestFacts.set(this, {
      hasDispatcher: Boolean(Reflect.get(init ?? {}, "dispatcher") || inherited?.hasDispatcher),
      isMeasured: !hasStreamBody(nodeInput, nodeInit),
    });
  }
}
passFor(Request, NativeRequest);

/** Whether the request that these arguments make has a body that Node cannot measure. */
export function hasStreamBody(input: RequestInput, init: RequestInit | undefined): boolean {
  if ((init?.body ?? null) !== null) return init?.body instanceof ReadableStream;
  return (
    input instanceof NativeRequest && input.body !== null && !requestFacts.get(input)?.isMeasured
  );
}

/**
 * Returns the source of a request that a server received, or of a copy of such a request. It
 * returns undefined for any other value.
 */
export let sourceOf: (request: unknown) => RequestSource | undefined;
/**
 * Returns whether the upload of a handler's request has a reader: its stream is locked, or `text()`
 * or the like is collecting it. This is true even before the reader has asked for any bytes.
 */
export let uploadHasReader: (request: object) => boolean;
/** Turns an incoming request, as the first argument of `fetch` or `Request`, into Node's own. */
export let toNativeInput: (input: RequestInput, init?: RequestInit) => RequestInput;
/** Returns whether `value` is a lazy request, as a handler gets under the fast globals. */
export let isIncoming: (value: unknown) => value is IncomingRequest;

/**
 * The request that a handler gets when the fast globals are installed. It passes for a `Request`,
 * but makes its headers, signal and stream only when they are asked for.
 */
export class IncomingRequest {
  readonly #source: RequestSource;
  #headers: Headers | undefined;
  #body: Body | null;

  constructor(source: RequestSource, body: Body | null) {
    this.#source = source;
    this.#body = body;
  }

  get method(): string {
    return this.#source.method;
  }

  get url(): string {
    return this.#source.url;
  }

  get headers(): Headers {
    this.#headers ??= headersOf(this.#source.fields);
    return this.#headers;
  }

  get signal(): AbortSignal {
    return this.#source.signal;
  }

  get body(): ReadableStream<Uint8Array> | null {
    return this.#body?.stream ?? null;
  }

  get bodyUsed(): boolean {
    return this.#body?.used ?? false;
  }

  text(): Promise<string> {
    return consume(this.#body, toText);
  }

  json(): Promise<unknown> {
    return consume(this.#body, toJson);
  }

  bytes(): Promise<Uint8Array> {
    return consume(this.#body, toBytes);
  }

  arrayBuffer(): Promise<ArrayBuffer> {
    return consume(this.#body, toArrayBuffer);
  }

  blob(): Promise<Blob> {
    return consume(this.#body, (all) => toBlob(all, this.headers.get("content-type")));
  }

  formData(): Promise<FormData> {
    return consume(this.#body, (all) => toFormData(all, this.headers.get("content-type")));
  }

  clone(): IncomingRequest {
    const copy = new IncomingRequest(this.#source, this.#body?.clone() ?? null);
    copy.#headers = new Headers(this.headers);
    return copy;
  }

  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { method, url, headers, bodyUsed } = this;
    return `Request ${inspect({ method, url, headers, bodyUsed }, options)}`;
  }

  static {
    isIncoming = (value): value is IncomingRequest =>
      typeof value === "object" && value !== null && #source in value;
    sourceOf = (request) => (isIncoming(request) ? request.#source : linkedSources.get(request));
    uploadHasReader = (request) => {
      if (isIncoming(request)) return request.#body?.hasReader ?? false;
      const stream = firstStreams.get(request);
      return stream !== undefined && (stream.locked || isDisturbed(stream));
    };
    toNativeInput = (input, init) => {
      const request: unknown = input;
      if (!isIncoming(request)) return input;
      // A body in `init` replaces this one, which then stays unread.
      const content = (init?.body ?? null) === null ? request.#body?.take() : undefined;
      return makeNative(request.#source, fieldsOf(request.headers), content);
    };
  }
}

Object.setPrototypeOf(IncomingRequest.prototype, Request.prototype);
Object.defineProperty(IncomingRequest.prototype, "constructor", { value: Request });
borrowTheRest(
  IncomingRequest,
  NativeRequest,
  () => new NativeRequest("http://localhost/"),
  (request) => toNativeInput(request as unknown as NativeRequest) as NativeRequest,
);

// Lazy and real requests both get these methods from Request.prototype, so that a patch there
// reaches both.
for (const name of [...BODY_METHODS, "clone"]) {
  const lazy = Reflect.get(IncomingRequest.prototype, name);
  const linked = name === "clone" ? cloneReal : Reflect.get(LinkedRequest.prototype, name);
  Reflect.deleteProperty(IncomingRequest.prototype, name);
  defineMethod(Request.prototype, name, function (this: object): unknown {
    return isIncoming(this) ? lazy.call(this) : linked.call(this);
  });
}

function cloneReal(this: NativeRequest): NativeRequest {
  return linkedClone(this, Request.prototype);
}

export function fastRequest(source: RequestSource): NativeRequest {
  const { body } = source;
  const request = new IncomingRequest(source, body === undefined ? null : new Body(body));
  return request as unknown as NativeRequest;
}
