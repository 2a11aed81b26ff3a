// Finds Sentry and OpenTelemetry if the app has them, and asks their public APIs about the request
// that is running.

import { channel } from "node:diagnostics_channel";
import type * as OpenTelemetry from "@opentelemetry/api";
import { loadIfInstalled } from "./optional-package.js";

/** The part of Sentry's API that is used here. Every copy of one version shares its state. */
export interface Sentry {
  getActiveSpan(): SentrySpan | undefined;
  getIsolationScope(): { setTransactionName(name: string): void };
  getTraceData(): { "sentry-trace"?: string };
  updateSpanName(span: SentrySpan, name: string): void;
  captureException(error: unknown, hint: object): void;
}

interface SentrySpan {
  setAttribute(name: string, value: string): void;
}

/**
 * The channel on which Node announces each request of a node:http server. Sentry subscribes to it
 * in its `init`.
 */
export const REQUEST_STARTS = channel("http.server.request.start");

let sentry: { api: Sentry | undefined } | undefined;
let openTelemetry: { api: typeof OpenTelemetry | undefined } | undefined;

/**
 * Returns Sentry's API, if it is in use. Sentry is slow to load, so it is looked for only once
 * `REQUEST_STARTS` has a subscriber.
 */
export function findSentry(): Sentry | undefined {
  if (!REQUEST_STARTS.hasSubscribers) return undefined;
  sentry ??= { api: loadIfInstalled("@sentry/core") ?? loadIfInstalled("@sentry/node") };
  return sentry.api;
}

export function findOpenTelemetry(): typeof OpenTelemetry | undefined {
  openTelemetry ??= { api: loadIfInstalled("@opentelemetry/api") };
  return openTelemetry.api;
}

export function activeTraceId(): string | undefined {
  const span = findOpenTelemetry()?.trace.getActiveSpan();
  return span?.spanContext().traceId ?? findSentry()?.getTraceData()["sentry-trace"]?.split("-")[0];
}
