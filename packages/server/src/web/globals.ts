// Installs the fast `Request`, `Response` and `Headers` as globals, and adapts `fetch` to them.

import { defineMethod } from "./define.js";
import { leaveNodeResponsesAlone } from "./fetch-record.js";
import { withNodeBody, withNodeHeaders } from "./forwarding.js";
import { Headers } from "./headers.js";
import { NativeRequest, NativeResponse } from "./native.js";
import { hasStreamBody, Request, toNativeInput } from "./request.js";
import { adoptFetched, Response } from "./response.js";

/** The signature of the global `fetch`, whether it is Node's, a mock or this package's. */
export type Fetch = typeof globalThis.fetch;

export let fastGlobalsInstalled = false;

/** This package's stand-ins for the global `fetch`, each with the one that it has replaced. */
export const replacedFetches = new WeakMap<Fetch, Fetch>();

export function defineGlobal(name: string, value: unknown): void {
  defineMethod(globalThis, name, value);
}

/** Calls a `fetch` that knows only Node's classes, for an app that has the fast ones. */
export async function fetchWithFastClasses(
  nodeFetch: Fetch,
  ...[input, init]: Parameters<Fetch>
): Promise<NativeResponse> {
  const withBody = withNodeBody(init);
  const inherited = input instanceof NativeRequest ? input.headers : undefined;
  const nodeInit = withNodeHeaders(withBody, inherited, hasStreamBody(input, withBody));
  const response = await nodeFetch(toNativeInput(input, nodeInit), nodeInit);
  // A `fetch` that was mocked can give anything.
  if (response?.constructor !== NativeResponse) return response;
  return adoptFetched(response) as unknown as NativeResponse;
}

/**
 * Replaces the global `Request`, `Response` and `Headers` with lazy versions that pass for them,
 * and lets `fetch` take a lazy request. It affects the whole thread, and cannot be undone. Call it
 * before importing libraries that keep those classes.
 *
 * @example
 * installFastGlobals();
 * const { default: app } = await import("./app.mjs");
 * serve({ port: 3000, fetch: app.fetch });
 */
export function installFastGlobals(): void {
  if (fastGlobalsInstalled) return;
  fastGlobalsInstalled = true;
  leaveNodeResponsesAlone();
  for (const [name, value] of Object.entries({ Request, Response, Headers }))
    defineGlobal(name, value);
  const nodeFetch = globalThis.fetch;
  if (replacedFetches.has(nodeFetch)) return;
  const fetch: Fetch = (input, init) => fetchWithFastClasses(nodeFetch, input, init);
  replacedFetches.set(fetch, nodeFetch);
  defineGlobal("fetch", fetch);
}
