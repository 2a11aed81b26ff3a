// Finds Sentry and OpenTelemetry if the app has them, and asks their public APIs about the request
// that is running.

import { channel } from "node:diagnostics_channel";
import type * as OpenTelemetry from "@opentelemetry/api";
import { copiesOf, requireBuiltIn } from "./optional-package.js";

/** The part of Sentry's API that is used here. Every copy of one version shares its state. */
export interface Sentry {
  getClient(): object | undefined;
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
  sentry ??= { api: initialisedSentry() };
  return sentry.api;
}

/** Call as a fetch app's server starts. Sentry 9 subscribes only once node:http has been required. */
export function wakeMonitors(): void {
  requireBuiltIn("http");
}

/** Reports an error that the app's code has thrown, and that nothing of the app's has dealt with. */
export function reportUnhandled(error: unknown): void {
  console.error(error);
  const mechanism = { type: "auto.http.handoff", handled: false };
  findSentry()?.captureException(error, { mechanism });
}

export function findOpenTelemetry(): typeof OpenTelemetry | undefined {
  openTelemetry ??= { api: first(copiesOf("@opentelemetry/api")) };
  return openTelemetry.api;
}

export function activeTraceId(): string | undefined {
  const span = findOpenTelemetry()?.trace.getActiveSpan();
  return span?.spanContext().traceId ?? findSentry()?.getTraceData()["sentry-trace"]?.split("-")[0];
}

function initialisedSentry(): Sentry | undefined {
  for (const name of ["@sentry/core", "@sentry/node"])
    for (const copy of copiesOf<Sentry>(name)) if (copy.getClient?.() !== undefined) return copy;
  return undefined;
}

function first<Item>([item]: Iterable<Item>): Item | undefined {
  return item;
}
