// OpenTelemetry's server spans, by its conventions for HTTP. An SDK registers itself under a global
// symbol, by which every copy of @opentelemetry/api finds it, so this needs no package.

import { METHODS } from "../wire/layout.js";
import type { Exchange } from "./exchange.js";

const [SERVER, ERROR] = [1, 2];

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
  context?: { active(): unknown };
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
  return (exchange, route, handle) => {
    const outer = api.context?.active();
    const parent = (outer && api.propagation?.extract(outer, exchange, GETTER)) ?? outer;
    const attributes = attributesOf(exchange, route);
    const method = attributes["http.request.method"];
    const name = [method === "_OTHER" ? "HTTP" : method, route].filter(Boolean).join(" ");
    tracer.startActiveSpan(name, { kind: SERVER, attributes }, parent, (span) => {
      exchange.extras.onEnd = () => end(span, exchange);
      handle();
    });
  };
}

/** The query is left out, as it may hold secrets. */
function attributesOf(exchange: Exchange, route: string | undefined): Record<string, unknown> {
  const { protocol, hostname, port, pathname } = new URL(exchange.url);
  const { method } = exchange;
  return {
    "http.request.method": METHODS.includes(method) ? method : "_OTHER",
    "http.route": route,
    "url.scheme": protocol.slice(0, -1),
    "url.path": pathname,
    "server.address": hostname,
    "server.port": Number(port || (protocol === "https:" ? 443 : 80)),
    "client.address": exchange.client?.address,
    "user_agent.original": exchange.fields.get("user-agent") ?? undefined,
  };
}

function end(span: Span, { extras: { status, thrown }, failure }: Exchange): void {
  if (status !== undefined) span.setAttribute("http.response.status_code", status);
  if (thrown ?? failure) span.recordException(thrown ?? failure);
  if (Number(status) >= 500 || failure !== undefined) {
    span.setAttribute("error.type", failure?.name ?? `${status}`);
    span.setStatus({ code: ERROR });
  }
  span.end();
}
