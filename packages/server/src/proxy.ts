// A reverse proxy for one request. Unlike `fetch`, it follows no redirect, decodes no body and adds
// no default field.

import type { ProxyOptions } from "./api/fetch.js";
import { Call } from "./client/call.js";
import { connectionOf } from "./client/connection-options.js";
import { withGlobalFetch } from "./client/fetch.js";
import { type Meter, startMeter } from "./client/meter.js";
import { findObstacle } from "./client/obstacles.js";
import { Plan } from "./client/plan.js";
import { markUndecoded, responseOf } from "./client/result.js";
import { noteAnswer, send, sendByNode } from "./client/send.js";
import { invalidOption } from "./errors.js";
import { contextOf, type RequestContext } from "./fetch/context.js";
import { headText } from "./fetch/respond.js";
import { seconds, typed } from "./settings/checks.js";
import { extractBody } from "./web/extract.js";
import { type Fetch, fastGlobalsInstalled } from "./web/globals.js";
import { headerName } from "./web/header-syntax.js";
import { fieldsOf, Headers, headersFrom } from "./web/headers.js";
import { NativeRequest, NativeResponse } from "./web/native.js";
import { endToEndFields } from "./web/relay.js";
import { Response } from "./web/response.js";
import { isPayload } from "./web/source.js";
import { streamOf } from "./web/streams.js";

const DEFAULT_TIMEOUT_SECONDS = 60;
const NO_DEFAULTS = { fields: [], keepsEmptyQuery: true };
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
/**
 * The fields that are never copied from the client. An upstream trusts them, and a client can write
 * anything in them.
 */
const FORWARDING_FIELD = /^(x[-_]forwarded[-_]|(forwarded|x[-_]real[-_]ip|proxy-authorization)$)/;
const HIDDEN_DOTS = /(\/|%2f|%5c)(\.|%2e){2}($|[/;]|%2f|%5c)/i;
const TIMEOUT_CODES = ["UND_ERR_CONNECT_TIMEOUT", "UND_ERR_HEADERS_TIMEOUT", "ETIMEDOUT"];

/**
 * Passes a request on to `target`, and returns the upstream's response. The target's path is put
 * before the request's own. The response is a 502 if the upstream is down, and a 504 if it times
 * out.
 *
 * @example
 * export default { fetch: (request) => proxy(request, "http://localhost:4000") };
 */
export async function proxy(
  request: Request,
  target: string | URL,
  options: ProxyOptions = {},
): Promise<NativeResponse> {
  if (!(request instanceof NativeRequest)) throw new TypeError("proxy() takes a Request first");
  const context = contextOf(request);
  const plan = planOf(request, context, target, options);
  if (mayClimbOut(plan, target)) return plainResponse("The path is invalid", 400);
  const meter = startMeter();
  meter?.aimAt(plan);
  try {
    const result = withGlobalFetch((nodeFetch) => forward(nodeFetch, plan, context, meter));
    return await (meter?.until(result) ?? result);
  } catch (error) {
    if (plan.signal?.aborted) throw error;
    return gatewayError(plan, error);
  }
}

function planOf(
  request: Request,
  context: RequestContext | undefined,
  target: string | URL,
  options: ProxyOptions,
): Plan {
  const own = new URL(request.url);
  const isWebSocket = context !== undefined && asksForWebSocket(context);
  if (context === undefined && request.headers.get("upgrade")?.toLowerCase() === "websocket")
    throw new TypeError(
      "proxy() cannot find this WebSocket's connection: give it the request that the handler got, or call installFastGlobals()",
    );
  const connection = connectionOf(isWebSocket ? { ...options, protocol: "http1.1" } : options);
  const plan = new Plan(urlOf(target, typed("path", options.path, "string"), own), connection);
  const { timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  plan.isProxied = true;
  plan.method = request.method;
  plan.redirect = "manual";
  plan.signal = request.signal;
  plan.request = request;
  plan.persistence = isWebSocket ? "upgrade" : "keep-alive";
  plan.headTimeoutMs =
    Math.min(Math.ceil(1000 * seconds("timeout", timeout)), MAX_TIMEOUT_MS) || MAX_TIMEOUT_MS;
  if (options.preserveHost) plan.host = own.host;
  copyFields(plan, request, context);
  addForwardingFields(plan, own, context);
  if (isWebSocket) plan.fields.set("upgrade", "websocket");
  setOwnFields(plan, typed("headers", options.headers, "object") ?? {});
  plan.host = plan.take("host") ?? plan.host;
  const length = plan.take("content-length");
  for (const name of ["connection", "transfer-encoding", "expect"]) plan.take(name);
  plan.body = bodyOf(request, context);
  if (plan.body !== undefined && !isPayload(plan.body) && /^\d{1,15}$/.test(length ?? ""))
    plan.length = Number(length);
  return plan;
}

function setOwnFields(plan: Plan, fields: object): void {
  const entries =
    Symbol.iterator in fields ? [...new Headers(fields as Headers)] : Object.entries(fields);
  for (const [name] of entries) plan.take(headerName(name));
  for (const [name, value] of entries)
    if (value !== null && value !== undefined) plan.append(name, value);
}

/**
 * Returns the body to send. A Request hides the body of a GET, but an upstream such as
 * Elasticsearch reads it, so that body is sent too.
 */
function bodyOf(request: Request, context: RequestContext | undefined): Plan["body"] {
  if (request.body !== null) return extractBody(request.body)[0].take();
  const hidden = request.method === context?.method ? context.hiddenBody : undefined;
  return hidden === undefined || isPayload(hidden) ? hidden : streamOf(hidden);
}

/**
 * Returns whether the path could escape from the target's path at the upstream. Some servers decode
 * a slash, or drop what follows a semicolon, before they resolve dots.
 */
function mayClimbOut({ url }: Plan, target: string | URL): boolean {
  return HIDDEN_DOTS.test(url.pathname) && new URL(target).pathname !== "/";
}

/** Returns the upstream's URL. Only `target` can name the host, whatever the path is. */
function urlOf(target: string | URL, path: string | undefined, own: URL): URL {
  const base = URL.canParse(`${target}`) ? new URL(target) : undefined;
  if (base === undefined || !/^(http|ws)s?:$/.test(base.protocol))
    throw invalidOption(
      `proxy()'s target must be an http: or https: URL, not ${JSON.stringify(`${target}`)}`,
    );
  if (base.username || base.password || base.search)
    throw invalidOption(
      "proxy()'s target takes no credentials or query: use its headers and path options",
    );
  if (path !== undefined && !path.startsWith("/"))
    throw invalidOption(`proxy()'s path must start with a slash, not ${JSON.stringify(path)}`);
  // Dots are resolved first, so that they cannot climb out of the target's path.
  const { href, origin } = path === undefined ? own : new URL(own.origin + path);
  const start = base.origin.replace(/^ws/, "http") + base.pathname.replace(/\/$/, "");
  return new URL(start + href.slice(origin.length));
}

function asksForWebSocket({ method, fields, head, body }: RequestContext): boolean {
  return (
    method === "GET" &&
    fields.get("upgrade")?.toLowerCase() === "websocket" &&
    /\bupgrade\b/i.test(fields.get("connection") ?? "") &&
    /^[^\n]* HTTP\/1\.1\r?\n/.test(head) &&
    body === undefined
  );
}

function copyFields(plan: Plan, request: Request, context: RequestContext | undefined): void {
  const headers = new Headers(request.headers);
  const fields = endToEndFields(fieldsOf(headers), context?.fields ?? headers);
  for (let index = 0; index < fields.length; index += 2) {
    const name = fields[index];
    if (name !== "host" && !FORWARDING_FIELD.test(name)) plan.append(name, fields[index + 1]);
  }
  // gRPC needs `TE: trailers`, and the core does pass trailers on.
  if (headers.get("te") === "trailers") plan.fields.set("te", "trailers");
}

/** Sets the X-Forwarded fields, from the client and the URL that `trustProxy` has settled. */
function addForwardingFields(plan: Plan, own: URL, context: RequestContext | undefined): void {
  const { protocol, host } =
    context === undefined || context.url === own.href ? own : new URL(context.url);
  const [client, peer] = [context?.client?.address, context?.peer?.address];
  const addresses = client === peer ? peer : [client ?? "unknown", peer].filter(Boolean).join(", ");
  // With no X-Forwarded-For, an upstream would take the proxy for the client.
  if (addresses || !context) plan.fields.set("x-forwarded-for", addresses ?? "unknown");
  plan.fields.set("x-forwarded-proto", protocol.slice(0, -1));
  plan.fields.set("x-forwarded-host", host);
}

async function forward(
  nodeFetch: Fetch,
  plan: Plan,
  context: RequestContext | undefined,
  meter: Meter | undefined,
): Promise<NativeResponse> {
  const obstacle = findObstacle(nodeFetch);
  plan.core = context?.caller?.core;
  const call = await (obstacle
    ? sendByNode(nodeFetch, plan, obstacle, meter)
    : send(nodeFetch, plan, NO_DEFAULTS, meter));
  if (!(call instanceof Call)) return call;
  noteAnswer(call, meter);
  const { status, fields } = call.head;
  const headers = headersFrom(endToEndFields(fields.list(), fields));
  if (!/^(chunked)?$/i.test(fields.get("transfer-encoding") ?? "")) {
    call.discard();
    throw new Error("its Transfer-Encoding cannot be passed on");
  }
  headers.delete("proxy-authenticate");
  markUndecoded(headers, fields);
  if (status === 101) return switchProtocols(call, headers, context as RequestContext);
  const provenance = { type: "default", url: "", redirected: false } as const;
  return responseOf(call, plan, { headers, codings: [], provenance });
}

/**
 * Joins the client's connection to the upstream's WebSocket. The handler's response is then
 * ignored, as after `server.upgrade`.
 */
function switchProtocols(call: Call, headers: Headers, context: RequestContext): NativeResponse {
  const isWebSocket = call.head.fields.get("upgrade")?.toLowerCase() === "websocket";
  if (!isWebSocket || !context.canRespond || !context.canJoin(call.exchange)) {
    call.discard();
    throw new Error("the upstream's 101 cannot be passed on");
  }
  headers.set("upgrade", "websocket");
  call.isClaimed = true;
  const text = headText({ statusText: "", headers, impliedType: undefined }) + context.cookieText();
  context.sendJoined(101, 0, text, call.exchange);
  context.upgraded = true;
  return plainResponse(null, 200);
}

function isTimeout(error: unknown): boolean {
  const { name, cause } = Object(error);
  return name === "TimeoutError" || TIMEOUT_CODES.includes(cause?.code);
}

/**
 * Logs the failure and returns a 502 or 504. The client is not told the cause, which names an
 * internal address.
 */
function gatewayError({ url }: Plan, error: unknown): NativeResponse {
  const { message, code } = Object(Object(error).cause ?? error);
  console.error(
    `handoff: proxy() had no answer from ${url.origin}: ${JSON.stringify(message || code)}`,
  );
  return isTimeout(error)
    ? plainResponse("Gateway Timeout", 504)
    : plainResponse("Bad Gateway", 502);
}

function plainResponse(text: string | null, status: number): NativeResponse {
  return new (fastGlobalsInstalled ? Response : NativeResponse)(text, { status }) as NativeResponse;
}
