// Reads the arguments of `fetch`. Whatever is wrong or unusual in them is left to Node's `fetch`,
// which has the exact error or behaviour.

import type { FallbackCause, FetchInit } from "../api/fetch.js";
import type { Core } from "../core/core.js";
import { separatorOf } from "../field-names.js";
import { bodyBehind } from "../web/body.js";
import { extractBody, iterableOf } from "../web/extract.js";
import { encodeForm } from "../web/forms.js";
import { refusedByFetch } from "../web/forwarding.js";
import { type Fetch, fastGlobalsInstalled } from "../web/globals.js";
import { headerName, headerValue } from "../web/header-syntax.js";
import { fieldsOf, Headers } from "../web/headers.js";
import { NativeHeaders, NativeRequest } from "../web/native.js";
import { isIncoming, sourceOf } from "../web/request.js";
import { TEXT_TYPE } from "../web/response.js";
import { isPayload, type Payload } from "../web/source.js";
import { isDisturbed, type Stream, viewOf } from "../web/streams.js";
import type { Connection } from "./connection-options.js";
import { factsOf, spellingsOf } from "./request-facts.js";

/** How long a call waits for the response's head, which is undici's default. */
export const HEAD_TIMEOUT_MS = 300_000;
const METHODS = new Set(["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"]);
const REDIRECT_MODES: unknown[] = ["follow", "manual", "error"];
const CACHE_MODES: unknown[] = ["default", "no-store", "reload", "no-cache", "force-cache"];
const CREDENTIALS_MODES: unknown[] = [undefined, "same-origin", "include", "omit"];
const PRIORITIES: unknown[] = [undefined, "auto", "high", "low"];
const NO_REFERRER: unknown[] = [undefined, "", "about:client"];
const REFERRER_POLICY = /^$|^(no-referrer|(strict-)?origin(-when-cross-origin)?|same-origin)$/;
const CONDITION = /^if-((un)?modified-since|(none-)?match|range)$/;
/** The Fetch standard allows these characters in a field's value, but undici does not. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for.
const CONTROL_CHARACTER = /[\x01-\x08\x0b-\x1f\x7f]/;

/**
 * The body of a planned request. A promise stands for the body of a Request, which has a known
 * length but can be had only by reading it.
 */
export type PlannedBody = Payload | Blob | Stream | Promise<ArrayBuffer> | undefined;

/** The request that a `fetch` or `proxy()` will send next. Each redirect changes it in place. */
export class Plan {
  /** Whether `proxy()` made the plan. Such a call need not refuse what only Node's `fetch` does. */
  isProxied = false;
  method = "GET";
  /** The header fields by lower-case name, without those that frame the message. */
  readonly fields = new Map<string, string>();
  /** The app's spelling of each name that it did not write in lower case, by lower-case name. */
  spellings: Map<string, string> | undefined = undefined;
  body: PlannedBody = undefined;
  /** The Content-Length that the app has given. */
  length: number | undefined = undefined;
  host: string | undefined = undefined;
  /** The value of the Connection field. */
  persistence: "keep-alive" | "close" | "upgrade" | undefined = undefined;
  redirect: RequestRedirect = "follow";
  decompresses = true;
  headTimeoutMs = HEAD_TIMEOUT_MS;
  signal: AbortSignal | undefined = undefined;
  /** The core that the call must go by, if that is known. */
  core: Core | undefined = undefined;
  /**
   * The Request that was passed to `fetch`. The plan keeps it alive, since a Request's signal stops
   * following the app's once the Request is collected.
   */
  request: object | undefined = undefined;

  /** `url`, `origin` and `isSecure` change together, by `goTo`. */
  url!: URL;
  origin!: string;
  isSecure!: boolean;

  constructor(
    url: URL,
    readonly connection: Connection,
  ) {
    this.goTo(url);
  }

  goTo(url: URL): void {
    this.url = url;
    this.origin = url.origin;
    this.isSecure = url.protocol === "https:";
  }

  /** Throws if HTTP cannot carry the field. */
  append(name: string, given: unknown): void {
    const lower = headerName(name);
    const value = headerValue(given);
    if (CONTROL_CHARACTER.test(value)) throw new TypeError(`invalid ${name} header`);
    const earlier = this.fields.get(lower);
    this.fields.set(lower, earlier === undefined ? value : earlier + separatorOf(lower) + value);
    if (earlier === undefined) this.spell(lower, name);
  }

  spell(lowerName: string, name: string): void {
    if (name === lowerName) return;
    this.spellings ??= new Map();
    this.spellings.set(lowerName, name);
  }

  /** Removes a field, and returns the value that it had. */
  take(lowerName: string): string | undefined {
    const value = this.fields.get(lowerName);
    if (value !== undefined) this.fields.delete(lowerName);
    return value;
  }

  addUnlessPresent(lowerName: string, value: string): void {
    if (!this.fields.has(lowerName)) this.fields.set(lowerName, value);
  }
}

type RequestRedirect = NonNullable<RequestInit["redirect"]>;
type Init = FetchInit & { cache?: string; priority?: string; dispatcher?: unknown };

/**
 * Plans a call from the arguments of `fetch`. If Node's `fetch` must make the call, this returns
 * the cause, and leaves the arguments unused.
 */
export function planOf(
  input: unknown,
  init: Init,
  connection: Connection,
  nodeFetch: Fetch,
): Plan | FallbackCause {
  try {
    const request = input instanceof NativeRequest ? input : undefined;
    const facts = request && !isIncoming(request) ? factsOf(request, nodeFetch) : null;
    if (facts === undefined && request !== undefined) return "runtime";
    if (init.dispatcher || facts?.hasDispatcher) return "dispatcher";
    const plan = new Plan(new URL(request?.url ?? `${input}`), connection);
    const { headers = request?.headers } = init;
    // The field names of a request that a server has received are already in lower case.
    const isReceived = headers === request?.headers && sourceOf(request) !== undefined;
    if (headers?.constructor === NativeHeaders && !isReceived)
      for (const name of spellingsOf(headers as NativeHeaders))
        plan.spell(name.toLowerCase(), name);
    const isOrdinary =
      readOptions(plan, init, request) &&
      readHeaders(plan, headers) &&
      readBody(plan, init, request, facts?.isMeasured ?? false);
    if (!isOrdinary) return "argument";
    addCacheFields(plan, init.cache ?? request?.cache);
    return plan;
  } catch {
    return "argument";
  }
}

function readOptions(plan: Plan, init: Init, request: NativeRequest | undefined): boolean {
  const { method = request?.method ?? "GET", redirect = request?.redirect ?? "follow" } = init;
  const { signal = request?.signal, mode = request?.mode ?? "cors", referrerPolicy } = init;
  const { cache = request?.cache ?? "default", referrer = request?.referrer } = init;
  const { protocol, username, password } = plan.url;
  plan.method = METHODS.has(method) ? method : new NativeRequest(plan.url, { method }).method;
  plan.redirect = redirect;
  plan.signal = signal ?? undefined;
  plan.request = request;
  plan.decompresses = init.decompress !== false;
  return (
    (protocol === "http:" || protocol === "https:") &&
    username + password === "" &&
    mode === "cors" &&
    (plan.signal === undefined || signal instanceof AbortSignal) &&
    REDIRECT_MODES.includes(redirect) &&
    CACHE_MODES.includes(cache) &&
    NO_REFERRER.includes(referrer) &&
    CREDENTIALS_MODES.includes(init.credentials) &&
    PRIORITIES.includes(init.priority) &&
    (referrerPolicy === undefined || REFERRER_POLICY.test(referrerPolicy)) &&
    (init.duplex === undefined || init.duplex === "half") &&
    !(init.integrity ?? request?.integrity) &&
    (init.window ?? null) === null
  );
}

function readHeaders(plan: Plan, headers: unknown): boolean {
  if (headers === undefined) return true;
  // An iterator is left untouched for Node, which could not read it a second time.
  if (typeof headers !== "object" || typeof Object(headers).next === "function") return false;
  if (headers?.constructor === Headers) {
    const fields = fieldsOf(headers as Headers);
    for (let index = 0; index < fields.length; index += 2)
      plan.append(fields[index], fields[index + 1]);
  } else if (Symbol.iterator in (headers as object)) {
    for (const pair of headers as Iterable<unknown>) {
      if (!Array.isArray(pair) || pair.length !== 2) return false;
      plan.append(`${pair[0]}`, pair[1]);
    }
  } else {
    const record = headers as Record<string, unknown>;
    for (const name of Object.keys(record)) plan.append(name, record[name]);
  }
  return takeFraming(plan);
}

/**
 * Moves the framing fields out of `plan.fields`, and returns false if Node must judge them. Under
 * the fast globals, as in Bun, fields that were copied from another connection are dropped.
 */
function takeFraming(plan: Plan): boolean {
  for (const [name, value] of plan.fields) {
    if (!refusedByFetch(name, value)) continue;
    if (!fastGlobalsInstalled) return false;
    plan.fields.delete(name);
  }
  plan.take("host");
  plan.persistence = plan.take("connection")?.toLowerCase() === "close" ? "close" : undefined;
  const length = plan.take("content-length");
  if (length !== undefined) plan.length = Number(length);
  return length === undefined || /^\d{1,15}$/.test(length);
}

/** Plans the body. This must be the last check, since it uses up a Request's body. */
function readBody(
  plan: Plan,
  init: Init,
  request: NativeRequest | undefined,
  isMeasured: boolean,
): boolean {
  const given: unknown = init.body ?? request?.body ?? undefined;
  if (given === undefined) return fitsLength(plan, 0);
  if (plan.method === "GET" || plan.method === "HEAD") return false;
  const isInherited = given !== init.body;
  if (!(given instanceof ReadableStream) && iterableOf(given) === undefined)
    return readMeasuredBody(plan, given);
  const isHalfDuplex = isInherited || init.duplex !== undefined || fastGlobalsInstalled;
  if (!isHalfDuplex || (init.keepalive && !isInherited)) return false;
  const shared = bodyBehind(given as object);
  if (shared === undefined && isInherited && isMeasured) {
    if (isDisturbed(given) || (given as Stream).locked) return false;
    plan.body = (request as NativeRequest).arrayBuffer();
    return true;
  }
  plan.body = (shared ?? extractBody(given)[0]).take();
  if (isPayload(plan.body)) plan.length = undefined;
  return true;
}

function readMeasuredBody(plan: Plan, given: unknown): boolean {
  const bytes = viewOf(given);
  let type: string | undefined;
  if (bytes !== undefined) {
    if (bytes.buffer instanceof SharedArrayBuffer && !fastGlobalsInstalled) return false;
    plan.body = new Uint8Array(bytes);
  } else if (typeof given === "string") {
    [plan.body, type] = [given, TEXT_TYPE];
  } else if (given instanceof URLSearchParams) {
    [plan.body, type] = [`${given}`, "application/x-www-form-urlencoded;charset=UTF-8"];
  } else if (given instanceof FormData) {
    ({ blob: plan.body, type } = encodeForm(given));
  } else if (given instanceof Blob) {
    [plan.body, type] = [given, given.type];
  } else {
    return false;
  }
  if (type) plan.addUnlessPresent("content-type", type);
  const { body } = plan;
  return (
    plan.length === undefined ||
    fitsLength(plan, isPayload(body) ? Buffer.byteLength(body) : body.size)
  );
}

/**
 * Returns whether the app's Content-Length, if any, is acceptable for a body of this size. Under
 * the fast globals, a length that was copied from another body is dropped.
 */
function fitsLength(plan: Plan, bytes: number): boolean {
  const fits = plan.length === undefined || plan.length === bytes || fastGlobalsInstalled;
  plan.length = undefined;
  return fits;
}

function addCacheFields(plan: Plan, cache = "default"): void {
  if (cache === "default")
    for (const name of plan.fields.keys()) if (CONDITION.test(name)) cache = "no-store";
  if (cache === "no-cache") plan.addUnlessPresent("cache-control", "max-age=0");
  if (cache !== "no-store" && cache !== "reload") return;
  plan.addUnlessPresent("pragma", "no-cache");
  plan.addUnlessPresent("cache-control", "no-cache");
}
