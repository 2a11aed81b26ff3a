// Makes OpenTelemetry's server spans, and the client spans below them, by its conventions for HTTP.
// The OpenTelemetry API is an optional peer dependency.

import type * as OpenTelemetry from "@opentelemetry/api";
import type { Caller, CallSpan } from "../client/caller.js";
import { portOf } from "../client/dialer.js";
import { findOpenTelemetry } from "../monitors.js";
import { withoutBrackets } from "../settings/checks.js";
import { listItems } from "../web/header-syntax.js";
import { AbortReason } from "../wire/layout.js";
import type { Outcome, RequestContext } from "./context.js";

type Api = typeof OpenTelemetry;

const TRACER_NAME = "handoff-http";
const KNOWN_METHODS = "CONNECT,DELETE,GET,HEAD,OPTIONS,PATCH,POST,PUT,QUERY,TRACE";

/** The status that the core answers with when it aborts an exchange that has no response yet. */
const REFUSALS: Record<number, number> = {
  [AbortReason.BodyTooLarge]: 413,
  [AbortReason.BodyMalformed]: 400,
  [AbortReason.BodyTimedOut]: 408,
};

const GETTER = {
  get: ({ fields }: RequestContext, name: string) => fields.get(name.toLowerCase()) ?? undefined,
  keys: ({ fields }: RequestContext) => [
    ...new Set(fields.list().filter((_, index) => index % 2 === 0)),
  ],
};

/** Runs `handle` inside a new server span, which ends when the response has ended or failed. */
export type InSpan = (
  context: RequestContext,
  route: string | undefined,
  handle: () => void,
) => void;

/** Returns the functions that make spans, or undefined if no SDK is registered. */
export function findSpanMakers():
  | { inSpan: InSpan; startCallSpan: Caller["startSpan"] }
  | undefined {
  const api = findOpenTelemetry();
  const tracer = api && registeredTracer(api);
  if (api === undefined || tracer === undefined) return undefined;
  const methods = listItems(process.env.OTEL_INSTRUMENTATION_HTTP_KNOWN_METHODS || KNOWN_METHODS);
  const inSpan: InSpan = (context, route, handle) => {
    // A span that was active when the server started is no parent of its requests.
    const outer = api.trace.deleteSpan(api.context.active());
    const parent = api.propagation.extract(outer, context, GETTER);
    const attributes = attributesOf(context, route, methods);
    const method = attributes["http.request.method"];
    const name = [method === "_OTHER" ? "HTTP" : method, route].filter(Boolean).join(" ");
    tracer.startActiveSpan(name, { kind: api.SpanKind.SERVER, attributes }, parent, (span) => {
      context.whenEnded((outcome) => end(api, span, context, outcome));
      handle();
    });
  };
  const startCallSpan = (method: string, url: URL): CallSpan | undefined => {
    if (api.trace.getActiveSpan() === undefined) return undefined;
    const isKnown = methods.includes(method);
    const attributes = {
      "http.request.method": isKnown ? method : "_OTHER",
      "url.full": url.origin + url.pathname,
      ...serverAttributes(url),
    };
    const options = { kind: api.SpanKind.CLIENT, attributes };
    return callSpan(api, tracer.startSpan(isKnown ? method : "HTTP", options));
  };
  return { inSpan, startCallSpan };
}

function callSpan(api: Api, span: OpenTelemetry.Span): CallSpan {
  const fields: Record<string, string> = {};
  api.propagation.inject(api.trace.setSpan(api.context.active(), span), fields);
  const end = (status: number | undefined, error: unknown): void => {
    if (status === undefined) span.recordException(error as OpenTelemetry.Exception);
    else span.setAttribute("http.response.status_code", status);
    if (status === undefined || status >= 400) {
      span.setAttribute("error.type", status?.toString() ?? errorType(error, undefined));
      span.setStatus({ code: api.SpanStatusCode.ERROR });
    }
    span.end();
  };
  return { fields, end };
}

function serverAttributes(url: URL): OpenTelemetry.Attributes {
  return {
    "server.address": withoutBrackets(url.hostname),
    "server.port": portOf(url),
  };
}

/** With no SDK, the API's provider is a proxy that has nothing behind it. */
function registeredTracer({ trace }: Api): OpenTelemetry.Tracer | undefined {
  const provider = trace.getTracerProvider() as Partial<OpenTelemetry.ProxyTracerProvider>;
  return (provider.getDelegateTracer ?? provider.getTracer)?.call(provider, TRACER_NAME);
}

/** Returns a server span's attributes. The query is left out, as it may hold secrets. */
function attributesOf(
  context: RequestContext,
  route: string | undefined,
  knownMethods: string[],
): OpenTelemetry.Attributes {
  const url = new URL(context.url);
  const { method, peer } = context;
  const isKnown = knownMethods.includes(method);
  return {
    "http.request.method": isKnown ? method : "_OTHER",
    "http.request.method_original": isKnown ? undefined : method,
    "http.route": route,
    "url.scheme": url.protocol.slice(0, -1),
    "url.path": url.pathname,
    ...serverAttributes(url),
    "client.address": context.client?.address,
    "network.peer.address": peer?.address,
    "network.peer.port": peer?.port,
    "network.protocol.version": context.httpVersion,
    "user_agent.original": context.fields.get("user-agent") ?? undefined,
  };
}

/**
 * Ends a server span. A client that leaves, as from an event stream, or that sends a bad body, does
 * not count as the server's error.
 */
function end(api: Api, span: OpenTelemetry.Span, context: RequestContext, outcome: Outcome): void {
  const { failure, thrown } = context;
  const { abortReason } = outcome;
  const status = outcome.status ?? (abortReason && REFUSALS[abortReason]);
  const isOwnFailure = abortReason === undefined || abortReason === AbortReason.InvalidResponse;
  const fault = isOwnFailure ? (failure?.cause ?? failure) : undefined;
  const error = fault ?? thrown;
  if (status !== undefined) span.setAttribute("http.response.status_code", status);
  if (error !== undefined) span.recordException(error as OpenTelemetry.Exception);
  if (Number(status) >= 500 || fault !== undefined) {
    span.setAttribute("error.type", errorType(error, status));
    span.setStatus({ code: api.SpanStatusCode.ERROR });
  }
  span.end();
}

function errorType(error: unknown, status: number | undefined): string {
  if (error instanceof Error) return error.name;
  return Number(status) >= 500 ? `${status}` : "_OTHER";
}
