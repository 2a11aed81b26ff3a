// OpenTelemetry's server spans, by its conventions for HTTP. An SDK registers itself under a global
// symbol, by which every copy of @opentelemetry/api finds it, so this needs no package.

import { listItems } from "../web/header-syntax.js";
import { AbortReason } from "../wire/layout.js";
import type { Exchange } from "./exchange.js";

const [SERVER, ERROR] = [1, 2];
const ACTIVE_SPAN = Symbol.for("OpenTelemetry Context Key SPAN");
const KNOWN_METHODS = "CONNECT,DELETE,GET,HEAD,OPTIONS,PATCH,POST,PUT,QUERY,TRACE";

/** What the core answers when it ends an exchange that has no head yet. */
const REFUSALS: Record<number, number> = {
  [AbortReason.BodyTooLarge]: 413,
  [AbortReason.BodyMalformed]: 400,
  [AbortReason.BodyTimedOut]: 408,
};

interface Span {
  setAttribute(name: string, value: unknown): void;
  setStatus(status: { code: number }): void;
  recordException(error: unknown): void;
  end(): void;
}

interface Tracer {
  startActiveSpan(name: string, options: object, parent: unknown, run: (span: Span) => void): void;
}

interface Registered {
  trace?: { getTracer(name: string): Tracer };
  context?: { active(): { deleteValue(key: symbol): unknown } };
  propagation?: { extract(context: unknown, carrier: Exchange, getter: typeof GETTER): unknown };
}

const GETTER = {
  get: ({ fields }: Exchange, name: string) => fields.get(name.toLowerCase()) ?? undefined,
  keys: ({ fields }: Exchange) => fields.list().filter((_, index) => index % 2 === 0),
};

export type InSpan = (exchange: Exchange, route: string | undefined, handle: () => void) => void;

/** Undefined if no SDK is registered. */
export function findSpanMaker(): InSpan | undefined {
  const api: Registered | undefined = Reflect.get(globalThis, Symbol.for("opentelemetry.js.api.1"));
  const tracer = api?.trace?.getTracer("handoff-http");
  if (api === undefined || tracer === undefined) return undefined;
  const methods = listItems(process.env.OTEL_INSTRUMENTATION_HTTP_KNOWN_METHODS || KNOWN_METHODS);
  return (exchange, route, handle) => {
    // A span that was active when the server started is no parent of its requests.
    const outer = api.context?.active().deleteValue(ACTIVE_SPAN);
    const parent = (outer && api.propagation?.extract(outer, exchange, GETTER)) ?? outer;
    const attributes = attributesOf(exchange, route, methods);
    const method = attributes["http.request.method"];
    const name = [method === "_OTHER" ? "HTTP" : method, route].filter(Boolean).join(" ");
    tracer.startActiveSpan(name, { kind: SERVER, attributes }, parent, (span) => {
      exchange.extras.onEnd = () => end(span, exchange);
      handle();
    });
  };
}

/** The query is left out, as it may hold secrets. */
function attributesOf(
  exchange: Exchange,
  route: string | undefined,
  knownMethods: string[],
): Record<string, unknown> {
  const { protocol, hostname, port, pathname } = new URL(exchange.url);
  const { method, peer, head } = exchange;
  const isKnown = knownMethods.includes(method);
  return {
    "http.request.method": isKnown ? method : "_OTHER",
    "http.request.method_original": isKnown ? undefined : method,
    "http.route": route,
    "url.scheme": protocol.slice(0, -1),
    "url.path": pathname,
    "server.address": hostname.replace(/^\[|\]$/g, ""),
    "server.port": Number(port || (protocol === "https:" ? 443 : 80)),
    "client.address": exchange.client?.address,
    "network.peer.address": peer?.address,
    "network.peer.port": peer?.port,
    "network.protocol.version": / HTTP\/([\d.]+)\r?\n/.exec(head)?.[1],
    "user_agent.original": exchange.fields.get("user-agent") ?? undefined,
  };
}

/** A client that leaves, as from an event stream, or that sends a bad body, is no fault of the server's. */
function end(span: Span, { extras, failure }: Exchange): void {
  const { abortReason, thrown } = extras;
  const status = extras.status ?? (abortReason && REFUSALS[abortReason]);
  const isOwnFailure = abortReason === undefined || abortReason === AbortReason.InvalidResponse;
  const fault = isOwnFailure ? (failure?.cause ?? failure) : undefined;
  const error = fault ?? thrown;
  if (status !== undefined) span.setAttribute("http.response.status_code", status);
  if (error !== undefined) span.recordException(error);
  if (Number(status) >= 500 || fault !== undefined) {
    span.setAttribute("error.type", errorType(error, status));
    span.setStatus({ code: ERROR });
  }
  span.end();
}

function errorType(error: unknown, status: number | undefined): string {
  if (error instanceof Error) return error.name;
  return Number(status) >= 500 ? `${status}` : "_OTHER";
}
