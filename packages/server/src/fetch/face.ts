// The fetch face: runs the app for each request, and answers for it when it fails.

import { inspect } from "node:util";
import { afterMicrotasks, type Payload } from "handoff-pipe";
import type { Policy } from "../addon.js";
import type { PeerCertificate } from "../api/production.js";
import { escapeByte } from "../log/events.js";
import type { ProxySettings } from "../settings/production.js";
import type { Stream } from "../stream/stream.js";
import type { Face } from "../stream/table.js";
import { fastGlobalsInstalled } from "../web/globals.js";
import { nativeRequest } from "../web/native-request.js";
import { fastRequest } from "../web/request.js";
import { Response } from "../web/response.js";
import { Flag } from "../wire/layout.js";
import { readOpenText } from "../wire/open-text.js";
import { routeOf } from "../wire/request-text.js";
import { Exchange } from "./exchange.js";
import { believeProxies } from "./proxies.js";
import { respond } from "./respond.js";
import { routedRequest } from "./routed-request.js";
import { type JsRoute, Router } from "./router.js";
import { findSentry } from "./sentry.js";
import type { InSpan } from "./spans.js";

export const FETCH_POLICY: Policy = {
  allowedHosts: undefined,
  unaskedBytes: 64 * 1024,
  drainBytes: 1024 * 1024,
};

/** In seconds: the timeouts that are no option. */
export const FETCH_TIMEOUTS = { halfClose: 0.1, abandoned: 30 };

export interface App {
  /** What handlers get as `this`, and beside the request. */
  server?: unknown;
  fetch?(request: Request, server: unknown): unknown;
  error?(error: unknown): unknown;
  development?: boolean;
  trustProxy?: ProxySettings;
  inSpan?: InSpan;
}

export class FetchFace implements Face {
  readonly router = new Router();
  /** By the slot of their connection. */
  readonly #certificates = new Map<number, PeerCertificate | undefined>();

  constructor(readonly app: App) {}

  onOpen(slot: number, text: string): void {
    this.#certificates.set(slot, readOpenText(text));
  }

  onClose(slot: number): void {
    this.#certificates.delete(slot);
  }

  onRerouted(mark: number): void {
    this.router.forgetBelow(mark);
  }

  onRequest(stream: Stream, flags: number, value: number, text: string, body: Payload): boolean {
    const exchange = new Exchange(stream, flags, value, text, body);
    const { trustProxy } = this.app;
    if (this.#certificates.size > 0)
      exchange.extras.certificate = this.#certificates.get(exchange.sender.slot);
    const hasUrl = flags & Flag.PLAIN_URL || normaliseUrl(exchange);
    if (hasUrl && (trustProxy === undefined || believeProxies(trustProxy, exchange))) {
      const route = flags & Flag.ROUTED ? this.router.get(routeOf(text)) : undefined;
      if (stream.activity !== undefined) stream.activity.pattern = route?.pattern;
      const sentry = findSentry();
      if (sentry === undefined) this.#begin(exchange, route);
      else sentry.withIsolationScope(() => this.#begin(exchange, route));
    } else {
      respond(exchange, new Response("The URL is invalid", { status: 400 }));
    }
    // A handler that needs only promise jobs to answer does so before the next one starts.
    return stream.isWritable;
  }

  callFetch(request: Request): unknown {
    const { fetch, server } = this.app;
    return fetch ? fetch.call(server, request, server) : new Response("Not Found", { status: 404 });
  }

  #begin(exchange: Exchange, route: JsRoute | undefined): void {
    const { inSpan } = this.app;
    if (inSpan === undefined) this.#handle(exchange, route);
    else inSpan(exchange, route?.pattern, () => this.#handle(exchange, route));
  }

  #handle(exchange: Exchange, route: JsRoute | undefined): void {
    try {
      let request: Request;
      if (route?.handler) request = routedRequest(exchange, route.names);
      else request = fastGlobalsInstalled ? fastRequest(exchange) : nativeRequest(exchange);
      exchange.upload?.belongsTo(request);
      const { server } = this.app;
      const result = route?.handler
        ? route.handler.call(server, request, server)
        : this.callFetch(request);
      if (!isThenable(result)) this.#respond(exchange, result);
      else {
        exchange.stream.beginHandler();
        result.then(
          (response) => this.#respond(exchange, response),
          (error) => this.#recover(exchange, error),
        );
      }
    } catch (error) {
      void this.#recover(exchange, error);
    }
  }

  #respond(exchange: Exchange, response: unknown): void {
    // The core gives up on a body that has no reader when the response ends. A read that the
    // handler has set in train may begin only in a later promise job.
    if (exchange.upload?.isUnclaimed) afterMicrotasks(() => this.#send(exchange, response));
    else this.#send(exchange, response);
  }

  #send(exchange: Exchange, response: unknown): void {
    try {
      respond(exchange, response);
      exchange.stream.endHandler();
    } catch (error) {
      void this.#recover(exchange, error);
    }
  }

  async #recover(exchange: Exchange, error: unknown): Promise<void> {
    exchange.stream.beginHandler();
    exchange.extras.thrown = error;
    // A handler that fails because its client left has done nothing wrong.
    if (!isCausedBy(error, exchange.failure) && !(await this.#answerFor(exchange, error))) {
      console.error(error);
      // One of them may be what failed.
      exchange.extras.cookies = exchange.extras.trailers = undefined;
      const detail = this.app.development ? `\n\n${inspect(error)}` : "";
      respond(exchange, new Response(`Internal Server Error${detail}`, { status: 500 }));
    }
    exchange.stream.endHandler();
  }

  /** False unless the app's `error` gives a response. */
  async #answerFor(exchange: Exchange, error: unknown): Promise<boolean> {
    try {
      const response = exchange.upgraded
        ? undefined
        : await this.app.error?.call(this.app.server, error);
      if (response !== undefined) respond(exchange, response);
      return response !== undefined;
    } catch (second) {
      if (second !== error) console.error(second);
      return false;
    }
  }
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

function isCausedBy(error: unknown, cause: Error | undefined): boolean {
  if (cause === undefined) return false;
  return error === cause || (error instanceof Error && error.cause === cause);
}

/** False if the URL is not one. */
function normaliseUrl(exchange: Exchange): boolean {
  try {
    // Raw bytes are escaped as they came, or `URL` would take them for Latin-1 letters.
    exchange.url = new URL(exchange.url.replace(/[\x80-\xff]/g, escapeByte)).href;
    return true;
  } catch {
    return false;
  }
}
