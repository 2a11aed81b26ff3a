// The fetch face: runs the app for each request, and answers for it when it fails.

import { inspect } from "node:util";
import { isThenable, type Payload } from "#pipe";
import type { PeerCertificate } from "../api/production.js";
import { type Caller, enterCaller, runForRoute } from "../client/caller.js";
import type { Exchange } from "../exchange/exchange.js";
import type { Face } from "../exchange/table.js";
import { escapeByte } from "../log/events.js";
import { activeTraceId, findOpenTelemetry, REQUEST_STARTS, reportUnhandled } from "../monitors.js";
import type { ProxySettings } from "../settings/production.js";
import { fastGlobalsInstalled } from "../web/globals.js";
import { nativeRequest } from "../web/native-request.js";
import { fastRequest } from "../web/request.js";
import { Response } from "../web/response.js";
import { Flag } from "../wire/layout.js";
import { readOpenText } from "../wire/open-text.js";
import { routeOf } from "../wire/request-text.js";
import { RequestContext } from "./context.js";
import { endAllNow } from "./due-endings.js";
import { TRACE_ID_FIELD } from "./log-fields.js";
import { underMonitors } from "./node-monitors.js";
import { believeProxies } from "./proxies.js";
import { respond } from "./respond.js";
import { routedRequest } from "./routed-request.js";
import { type JsRoute, Router } from "./router.js";
import type { InSpan } from "./spans.js";

/**
 * The timeouts that no option sets, in seconds. `halfClose` is how long a handler may take after
 * its client has shut its sending side. `abandoned` is how long a handler whose client has left
 * still counts against the limit on requests.
 */
export const FETCH_TIMEOUTS = { halfClose: 0.1, abandoned: 30 };

/** The handlers and settings by which a `FetchFace` serves. The face reads them at each request. */
export interface App {
  /** The value that handlers get as `this`, and as their second argument. */
  server?: unknown;
  fetch?(request: Request, server: unknown): unknown;
  error?(error: unknown): unknown;
  development?: boolean;
  trustProxy?: ProxySettings;
  inSpan?: InSpan;
  logsTraceIds?: boolean;
  /** The server's core, metrics and spans, for the outbound calls that the handlers make. */
  caller?: Caller;
}

/**
 * Turns the core's requests into calls of one app's handlers, and sends their responses. When a
 * handler fails, it asks the app's `error` for a response, and otherwise answers 500.
 */
export class FetchFace implements Face {
  readonly router = new Router();
  /** The clients' certificates, by the slot of their connection. */
  readonly #certificates = new Map<number, PeerCertificate | undefined>();

  constructor(readonly app: App) {}

  onOpen(slot: number, text: string): void {
    this.#certificates.set(slot, readOpenText(text));
  }

  onClose(slot: number): void {
    this.#certificates.delete(slot);
  }

  onExit(): void {
    endAllNow();
  }

  onRerouted(mark: number): void {
    this.router.forgetBelow(mark);
  }

  onRequest(
    exchange: Exchange,
    flags: number,
    value: number,
    text: string,
    body: Payload,
  ): boolean {
    const context = new RequestContext(exchange, flags, value, text, body);
    const { trustProxy } = this.app;
    if (this.#certificates.size > 0)
      context.certificate = this.#certificates.get(context.sender.slot);
    const hasUrl = flags & Flag.PLAIN_URL || normaliseUrl(context);
    if (hasUrl && (trustProxy === undefined || believeProxies(trustProxy, context))) {
      const route = flags & Flag.ROUTED ? this.router.get(routeOf(text)) : undefined;
      if (exchange.activity !== undefined) exchange.activity.pattern = route?.pattern;
      this.#begin(context, route);
    } else {
      respond(context, new Response("The URL is invalid", { status: 400 }));
    }
    // A handler that needs only promise jobs to answer does so before the next one starts.
    return exchange.isWritable;
  }

  callFetch(request: Request): unknown {
    const { fetch, server } = this.app;
    return fetch ? fetch.call(server, request, server) : new Response("Not Found", { status: 404 });
  }

  #begin(context: RequestContext, route: JsRoute | undefined): void {
    const { caller } = this.app;
    context.caller = caller;
    enterCaller(caller);
    if (!caller?.keepsMetrics) this.#beginSpan(context, route);
    else
      runForRoute(caller, route?.pattern ?? "", context.exchange, () =>
        this.#beginSpan(context, route),
      );
  }

  #beginSpan(context: RequestContext, route: JsRoute | undefined): void {
    if (REQUEST_STARTS.hasSubscribers) this.#beginMonitored(context, route);
    else this.#beginOwnSpan(context, route);
  }

  /** A monitor that is built on OpenTelemetry makes the request's span itself. */
  #beginMonitored(context: RequestContext, route: JsRoute | undefined): void {
    const trace = this.app.inSpan && findOpenTelemetry()?.trace;
    const outerSpan = trace?.getActiveSpan();
    underMonitors(context, route?.pattern, () => {
      if (trace?.getActiveSpan() === outerSpan) this.#beginOwnSpan(context, route);
      else this.#handle(context, route);
    });
  }

  #beginOwnSpan(context: RequestContext, route: JsRoute | undefined): void {
    const { inSpan } = this.app;
    if (inSpan === undefined) this.#handle(context, route);
    else inSpan(context, route?.pattern, () => this.#handle(context, route));
  }

  #handle(context: RequestContext, route: JsRoute | undefined): void {
    if (this.app.logsTraceIds) context.traceIdLine = `${TRACE_ID_FIELD}:${activeTraceId() ?? ""}\n`;
    try {
      let request: Request;
      if (route?.handler) request = routedRequest(context, route.names);
      else request = fastGlobalsInstalled ? fastRequest(context) : nativeRequest(context);
      context.upload?.belongsTo(request);
      const { server } = this.app;
      const result = route?.handler
        ? route.handler.call(server, request, server)
        : this.callFetch(request);
      if (!isThenable(result)) this.#respond(context, result);
      else {
        context.exchange.beginHandler();
        result.then(
          (response) => this.#respond(context, response),
          (error) => this.#recover(context, error),
        );
      }
    } catch (error) {
      void this.#recover(context, error);
    }
  }

  #respond(context: RequestContext, response: unknown): void {
    try {
      respond(context, response, this.#recover);
      context.exchange.endHandler();
    } catch (error) {
      void this.#recover(context, error);
    }
  }

  readonly #recover = async (context: RequestContext, error: unknown): Promise<void> => {
    context.exchange.beginHandler();
    context.thrown = error;
    // A handler that fails because its client left has done nothing wrong.
    if (!isCausedBy(error, context.failure) && !(await this.#askApp(context, error)))
      this.#respondWith500(context, error);
    context.exchange.endHandler();
  };

  readonly #respondWith500 = (context: RequestContext, error: unknown): void => {
    reportUnhandled(error);
    context.forgetAdditions();
    const detail = this.app.development ? `\n\n${inspect(error)}` : "";
    respond(context, new Response(`Internal Server Error${detail}`, { status: 500 }));
  };

  /** Offers an error to the app's `error` handler. Returns whether that gave a response. */
  async #askApp(context: RequestContext, error: unknown): Promise<boolean> {
    try {
      const response = context.upgraded
        ? undefined
        : await this.app.error?.call(this.app.server, error);
      if (response !== undefined) respond(context, response, this.#respondWith500);
      return response !== undefined;
    } catch (second) {
      if (second !== error) reportUnhandled(second);
      return false;
    }
  }
}

function isCausedBy(error: unknown, cause: Error | undefined): boolean {
  if (cause === undefined) return false;
  return error === cause || (error instanceof Error && error.cause === cause);
}

/** Normalises the request's URL as `URL` does. Returns false if the URL is invalid. */
function normaliseUrl(context: RequestContext): boolean {
  try {
    // Raw bytes are escaped as they came, or `URL` would take them for Latin-1 letters.
    context.url = new URL(context.url.replace(/[\x80-\xff]/g, escapeByte)).href;
    return true;
  } catch {
    return false;
  }
}
