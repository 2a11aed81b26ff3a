import { type InspectOptions, inspect } from "node:util";
import type { Exchange } from "../exchange/exchange.js";
import {
  Body,
  byNode,
  consume,
  isPayload,
  streamOf,
  toArrayBuffer,
  toBytes,
  toJson,
  toText,
} from "./body.js";
import { fieldsOf, Headers, headersOfHead } from "./headers.js";
import { borrowTheRest, NativeRequest, passFor } from "./native.js";

type RequestInput = ConstructorParameters<typeof NativeRequest>[0];

/** Node's Request refuses to be made with these, though a server can receive them. */
const FORBIDDEN_METHODS = /^(trace|track|connect)$/i;

const nativeExchanges = new WeakMap<object, Exchange>();

/** Requests that apps construct are Node's own. This only lets one start from an incoming one. */
export class Request extends NativeRequest {
  constructor(input: RequestInput, init?: RequestInit) {
    super(toNativeInput(input, init), init);
  }
}
passFor(Request, NativeRequest);

/** The exchange that brought a request, if a server made it. */
export let exchangeOf: (request: object) => Exchange | undefined;
/** Turns an incoming request, as the first argument of `fetch` or `Request`, into Node's own. */
export let toNativeInput: (input: RequestInput, init?: RequestInit) => RequestInput;

/** What a handler gets when the fast globals are installed. It makes nothing until asked. */
export class IncomingRequest {
  readonly #exchange: Exchange;
  #headers: Headers | undefined;
  #body: Body | null;

  constructor(exchange: Exchange, body: Body | null) {
    this.#exchange = exchange;
    this.#body = body;
  }

  get method(): string {
    return this.#exchange.method;
  }

  get url(): string {
    return this.#exchange.url;
  }

  get headers(): Headers {
    this.#headers ??= headersOfHead(this.#exchange.head);
    return this.#headers;
  }

  get signal(): AbortSignal {
    return this.#exchange.signal;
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
    return consume(this.#body, byNode("blob", this.headers.get("content-type")));
  }

  formData(): Promise<FormData> {
    return consume(this.#body, byNode("formData", this.headers.get("content-type")));
  }

  clone(): IncomingRequest {
    const copy = new IncomingRequest(this.#exchange, this.#body?.clone() ?? null);
    copy.#headers = new Headers(this.headers);
    return copy;
  }

  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { method, url, headers, bodyUsed } = this;
    return `Request ${inspect({ method, url, headers, bodyUsed }, options)}`;
  }

  static {
    exchangeOf = (request) =>
      #exchange in request ? request.#exchange : nativeExchanges.get(request);
    toNativeInput = (input, init) => {
      if (typeof input !== "object" || input === null || !(#exchange in input)) return input;
      const request: IncomingRequest = input;
      // A body in `init` replaces this one, which then stays unread.
      const content = (init?.body ?? null) === null ? request.#body?.take() : undefined;
      const body = content !== undefined && isPayload(content) ? toBytes(content) : content;
      return makeNative(request.#exchange, request.headers, body);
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

export function fastRequest(exchange: Exchange): NativeRequest {
  const { source } = exchange;
  const request = new IncomingRequest(exchange, source === undefined ? null : new Body(source));
  return request as unknown as NativeRequest;
}

/**
 * What a handler gets without the fast globals. From Node 24, `fetch` and `new Request` read
 * private fields, so nothing short of a real Request works with them.
 */
export function nativeRequest(exchange: Exchange): NativeRequest {
  const { source } = exchange;
  const body =
    source === undefined ? source : isPayload(source) ? toBytes(source) : streamOf(source);
  const request = makeNative(exchange, headersOfHead(exchange.head), body);
  nativeExchanges.set(request, exchange);
  return request;
}

function makeNative(
  exchange: Exchange,
  headers: Headers,
  body: Uint8Array | ReadableStream | undefined,
): NativeRequest {
  const { url, method, signal } = exchange;
  const init = { method: FORBIDDEN_METHODS.test(method) ? "POST" : method, signal, body };
  const request = new NativeRequest(url, { ...init, duplex: "half" });
  if (init.method !== method) Object.defineProperty(request, "method", { value: method });
  const fields = fieldsOf(headers);
  for (let index = 0; index < fields.length; index += 2) {
    request.headers.append(fields[index], fields[index + 1]);
  }
  // Its signal follows ours only for as long as the request itself is alive.
  exchange.retain(request);
  return request;
}
