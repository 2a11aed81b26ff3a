import { type InspectOptions, inspect, types } from "node:util";
import { Body, byNode, consume, toArrayBuffer, toBytes, toJson, toText } from "./body.js";
import { headerValue } from "./header-syntax.js";
import { Headers } from "./headers.js";
import { LazyStream } from "./lazy-stream.js";
import { type BodyInit, borrowTheRest, NativeResponse, passFor } from "./native.js";

export const TEXT_TYPE = "text/plain;charset=UTF-8";
export const JSON_TYPE = "application/json";

const REASON_PHRASE = /^[\t\x20-\x7e\x80-\xff]*$/;
const NULL_BODY_STATUSES = [204, 205, 304];
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** A response as the server reads it. */
export class ResponseParts {
  status = 200;
  statusText = "";
  /** Made only when the app gives or reads any. */
  headers: Headers | undefined = undefined;
  /** The Content-Type that the body implies, until there are headers to hold it. */
  impliedType: string | undefined = undefined;
  body: Body | null = null;
}

/** The parts of one of our responses, unless a subclass may have changed what they mean. */
export let partsOf: (value: object) => ResponseParts | undefined;

export class Response {
  readonly #parts = new ResponseParts();

  constructor(body?: BodyInit, init?: ResponseInit | Response | null) {
    if (init !== undefined && init !== null) this.#applyInit(init);
    if (typeof body === "string") this.#setBody(new Body(body), TEXT_TYPE);
    else if (body !== undefined && body !== null) this.#extractBody(body);
  }

  static json(data: unknown, init?: ResponseInit): Response {
    const text = JSON.stringify(data);
    if (text === undefined) throw new TypeError("Value is not JSON serializable");
    const response = new Response(null, init);
    response.#setBody(new Body(text), JSON_TYPE);
    return response;
  }

  /** As in Bun, and unlike the standard, the URL may be relative and the headers can change. */
  static redirect(url: string | URL, status = 302): Response {
    if (!REDIRECT_STATUSES.includes(status)) throw new RangeError(`Invalid status code ${status}`);
    const text = `${url}`;
    const location = URL.canParse(text)
      ? new URL(text).href
      : headerValue(text.toWellFormed().replace(/[^\0-\x7f]+/g, encodeURIComponent));
    return new Response(null, { status, headers: { location } });
  }

  static error(): NativeResponse {
    return NativeResponse.error();
  }

  get status(): number {
    return this.#parts.status;
  }

  get ok(): boolean {
    return this.#parts.status < 300;
  }

  get statusText(): string {
    return this.#parts.statusText;
  }

  get headers(): Headers {
    const parts = this.#parts;
    if (parts.headers === undefined) {
      parts.headers = new Headers();
      if (parts.impliedType !== undefined) parts.headers.append("content-type", parts.impliedType);
      parts.impliedType = undefined;
    }
    return parts.headers;
  }

  get body(): ReadableStream<Uint8Array> | null {
    return this.#parts.body?.stream ?? null;
  }

  get bodyUsed(): boolean {
    return this.#parts.body?.used ?? false;
  }

  text(): Promise<string> {
    return consume(this.#parts.body, toText);
  }

  json(): Promise<unknown> {
    return consume(this.#parts.body, toJson);
  }

  bytes(): Promise<Uint8Array> {
    return consume(this.#parts.body, toBytes);
  }

  arrayBuffer(): Promise<ArrayBuffer> {
    return consume(this.#parts.body, toArrayBuffer);
  }

  blob(): Promise<Blob> {
    return consume(this.#parts.body, byNode("blob", this.headers.get("content-type")));
  }

  formData(): Promise<FormData> {
    return consume(this.#parts.body, byNode("formData", this.headers.get("content-type")));
  }

  clone(): Response {
    const copy = new Response(null, this);
    copy.#parts.body = this.#parts.body?.clone() ?? null;
    return copy;
  }

  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { status, statusText, headers, bodyUsed, ok } = this;
    return `Response ${inspect({ status, statusText, headers, bodyUsed, ok }, options)}`;
  }

  #applyInit(init: ResponseInit | Response): void {
    if (typeof init !== "object")
      throw new TypeError("a Response's second argument must be an object");
    const parts = this.#parts;
    const { status, statusText, headers } = init;
    if (status !== undefined) {
      parts.status = status & 0xffff;
      if (parts.status < 200 || parts.status > 599) {
        throw new RangeError(`a Response's status must be from 200 to 599, not ${status}`);
      }
    }
    if (statusText !== undefined && statusText !== "") {
      parts.statusText = `${statusText}`;
      if (!REASON_PHRASE.test(parts.statusText)) throw new TypeError("Invalid statusText");
    }
    if (headers !== undefined) parts.headers = new Headers(headers);
  }

  #extractBody(init: NonNullable<BodyInit>): void {
    const shared = typeof init === "object" ? LazyStream.bodyOf(init) : undefined;
    if (shared !== undefined) {
      shared.assertUsable();
      this.#setBody(shared, undefined);
    } else if (ArrayBuffer.isView(init)) {
      const view = new Uint8Array(init.buffer, init.byteOffset, init.byteLength);
      this.#setBody(Body.ofBytes(view), undefined);
    } else if (types.isArrayBuffer(init)) {
      this.#setBody(Body.ofBytes(new Uint8Array(init)), undefined);
    } else if (init instanceof ReadableStream) {
      const body = new Body(undefined, init);
      body.assertUsable();
      this.#setBody(body, undefined);
    } else {
      const native = new NativeResponse(init);
      const type = native.headers.get("content-type") ?? undefined;
      this.#setBody(new Body(undefined, native.body ?? undefined), type);
      if (init instanceof Blob && native.body !== null) knownLengths.set(native.body, init.size);
    }
  }

  #setBody(body: Body, type: string | undefined): void {
    const parts = this.#parts;
    if (parts.status !== 200 && NULL_BODY_STATUSES.includes(parts.status)) {
      throw new TypeError(`a Response with status ${parts.status} cannot have a body`);
    }
    parts.body = body;
    if (parts.headers === undefined) parts.impliedType = type;
    else if (type !== undefined && !parts.headers.has("content-type")) {
      parts.headers.append("content-type", type);
    }
  }

  static {
    partsOf = (value) =>
      #parts in value && value.constructor === Response ? value.#parts : undefined;
  }
}

/** The lengths of streams that were made from Blobs. */
export const knownLengths = new WeakMap<ReadableStream, number>();

passFor(Response, NativeResponse);
borrowTheRest(
  Response,
  NativeResponse,
  () => new NativeResponse(),
  (response) => new NativeResponse(response.body, response as ResponseInit),
);
