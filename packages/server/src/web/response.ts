// The fast `Response` class, and the functions by which this package reaches its private state.

import { type InspectOptions, inspect } from "node:util";
import { Body, consume } from "./body.js";
import { toArrayBuffer, toBlob, toBytes, toJson, toText } from "./convert.js";
import { extractBody } from "./extract.js";
import { recordBody } from "./fetch-record.js";
import { toFormData } from "./forms.js";
import { headerValue } from "./header-syntax.js";
import { Headers, makeImmutable, markFetched } from "./headers.js";
import { type BodyInit, borrowTheRest, NativeResponse, passFor } from "./native.js";
import { REDIRECT_STATUSES } from "./statuses.js";

export const TEXT_TYPE = "text/plain;charset=UTF-8";
export const JSON_TYPE = "application/json";

const REASON_PHRASE = /^[\t\x20-\x7e\x80-\xff]*$/;

/** A response as the server reads it. */
export class ResponseParts {
  status = 200;
  statusText = "";
  /** The headers, which are made only when the app gives or reads any. */
  headers: Headers | undefined = undefined;
  /** The Content-Type that the body implies, until there are headers to hold it. */
  impliedType: string | undefined = undefined;
  body: Body | null = null;
}

/**
 * Returns the parts of a fast Response. It returns undefined for any other object, including an
 * instance of a subclass, which may have changed what the parts mean.
 */
export let partsOf: (value: object) => ResponseParts | undefined;
/** Wraps a result of Node's `fetch` in a fast Response, whose headers can be changed. */
export let adoptFetched: (fetched: NativeResponse) => Response;
/** Makes the Response for a call that the core has made. */
export let fetchedResponse: (parts: ResponseParts, provenance: Provenance) => Response;

/** Where a `fetch` result came from. */
export type Provenance = Pick<NativeResponse, "type" | "url" | "redirected">;

/**
 * A `Response` that passes for Node's, and also takes what Bun's takes. A string or bytes get no
 * stream until the app needs one, and headers are made only if the app gives or reads any.
 */
export class Response {
  #parts = new ResponseParts();
  /**
   * Where a `fetch` result came from. For a result of Node's `fetch` this is Node's own Response,
   * which must stay alive since Node cancels the body when that Response is collected.
   */
  #fetched: Provenance | undefined;

  constructor(body?: BodyInit, init?: ResponseInit | Response | null) {
    if (init !== undefined && init !== null) this.#applyInit(init);
    if (typeof body === "string") this.#setBody(new Body(body), TEXT_TYPE);
    else if (body !== undefined && body !== null) this.#setBody(...extractBody(body));
  }

  /** As in Bun, `init` may be just a status. */
  static json(data: unknown, init?: ResponseInit | number): Response {
    let text = JSON.stringify(data);
    if (text === "{}" && (data instanceof URLSearchParams || data instanceof FormData)) {
      text = JSON.stringify(fieldsByName(data));
    }
    if (text === undefined) throw new TypeError("Value is not JSON serializable");
    const response = new Response(null, typeof init === "number" ? { status: init } : init);
    response.#setBody(new Body(text), JSON_TYPE);
    return response;
  }

  /** As in Bun, and unlike the standard, the URL may be relative and `init` an object. */
  static redirect(url: string | URL, init?: ResponseInit | number): Response {
    const options = typeof init === "object" ? init : { status: init };
    const status = Number(options?.status ?? 302);
    if (!REDIRECT_STATUSES.includes(status)) throw new RangeError(`Invalid status code ${status}`);
    const text = `${url}`;
    const location = URL.canParse(text)
      ? new URL(text).href
      : headerValue(text.toWellFormed().replace(/[^\0-\x7f]+/g, encodeURIComponent));
    const { statusText, headers } = options ?? {};
    const response = new Response(null, { status, statusText, headers });
    response.headers.set("location", location);
    return response;
  }

  static error(): NativeResponse {
    return NativeResponse.error();
  }

  get type(): NativeResponse["type"] {
    return this.#fetched?.type ?? "default";
  }

  get url(): string {
    return this.#fetched?.url ?? "";
  }

  get redirected(): boolean {
    return this.#fetched?.redirected ?? false;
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
    return consume(this.#parts.body, (all) => toBlob(all, this.headers.get("content-type")));
  }

  formData(): Promise<FormData> {
    return consume(this.#parts.body, (all) => toFormData(all, this.headers.get("content-type")));
  }

  clone(): Response {
    this.#parts.body?.assertUsable("Response.clone: Body has already been consumed.");
    const copy = new Response();
    const body = this.#parts.body?.clone() ?? null;
    const { status, statusText } = this;
    Object.assign(copy.#parts, { status, statusText, headers: new Headers(this.headers), body });
    makeImmutable(copy.headers, this.headers);
    copy.#fetched = this.#fetched;
    return copy;
  }

  [inspect.custom](_depth: number, options: InspectOptions): string {
    const { status, statusText, headers, bodyUsed, ok, url } = this;
    return `Response ${inspect({ status, statusText, headers, bodyUsed, ok, url }, options)}`;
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

  /** As in Bun, a status such as 204 may have a body, which is then not sent. */
  #setBody(body: Body, type?: string): void {
    const parts = this.#parts;
    parts.body = body;
    if (parts.headers === undefined) parts.impliedType = type;
    else if (type !== undefined && !parts.headers.has("content-type")) {
      parts.headers.append("content-type", type);
    }
  }

  static {
    partsOf = (value) =>
      #parts in value && value.constructor === Response ? value.#parts : undefined;
    fetchedResponse = (parts, provenance) => {
      const response = new Response();
      response.#parts = parts;
      response.#fetched = provenance;
      return response;
    };
    adoptFetched = (fetched) => {
      const response = new Response();
      const { status, statusText, body: stream } = fetched;
      const headers = new Headers(fetched.headers);
      markFetched(headers, fetched.headers);
      if (stream) recordBody(stream, fetched.headers);
      const body = stream && new Body(undefined, stream);
      Object.assign(response.#parts, { status, statusText, headers, body });
      response.#fetched = fetched;
      return response;
    };
  }
}

/** Converts a form to an object, in which a repeated name gets an array of values. */
function fieldsByName(form: URLSearchParams | FormData): object {
  const groups = new Map<string, unknown[]>();
  for (const [name, value] of form) {
    if (groups.has(name)) groups.get(name)?.push(value);
    else groups.set(name, [value]);
  }
  return Object.fromEntries(
    [...groups].map(([name, all]) => [name, all.length > 1 ? all : all[0]]),
  );
}

passFor(Response, NativeResponse);
borrowTheRest(
  Response,
  NativeResponse,
  () => new NativeResponse(),
  (response) => new NativeResponse(response.body, response as ResponseInit),
);
