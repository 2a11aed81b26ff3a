// The outbound `fetch`. A call goes by the core, or by Node's own `fetch` if the core could not
// behave exactly as Node would.

import { AsyncLocalStorage } from "node:async_hooks";
import type { FallbackCause, FetchInit } from "../api/fetch.js";
import { changed } from "../web/forwarding.js";
import { defineGlobal, type Fetch, replacedFetches } from "../web/globals.js";
import { NativeHeaders, NativeRequest, type NativeResponse } from "../web/native.js";
import { Call } from "./call.js";
import { type Connection, connectionOf } from "./connection-options.js";
import { FetchTiming } from "./diagnostics.js";
import { type Meter, startMeter } from "./meter.js";
import { defaultsFor } from "./node-defaults.js";
import { callNode } from "./node-path.js";
import { findObstacle } from "./obstacles.js";
import { type Plan, planOf } from "./plan.js";
import { Journey } from "./redirects.js";
import { measure, needsMeasuring } from "./request-body.js";
import { resultOf } from "./result.js";
import { note, noteAnswer, send, sendByNode } from "./send.js";

type Input = Parameters<Fetch>[0];

const NO_INIT: FetchInit = {};
const fetchAtLoad = beneath(globalThis.fetch);
/**
 * This is set while the app's wrapper of the global `fetch` handles a call from this module, since
 * the wrapper may pass the call back here.
 */
const withinWrapper = new AsyncLocalStorage<{ isOpen: boolean }>();

function beneath(global: Fetch): Fetch {
  return replacedFetches.get(global) ?? global;
}

/**
 * Runs `call` with the `fetch` that must not be bypassed: Node's own, or a mock or a wrapper that
 * the app has made the global.
 */
export function withGlobalFetch(
  call: (nodeFetch: Fetch) => Promise<NativeResponse>,
): Promise<NativeResponse> {
  const global = globalThis.fetch;
  const nodeFetch = beneath(global);
  if (nodeFetch === fetchAtLoad || nodeFetch !== global) return call(nodeFetch);
  if (withinWrapper.getStore()?.isOpen) return call(fetchAtLoad);
  // The scope is closed afterwards, since a timer that the wrapper has started keeps this context,
  // and the timer's calls are the app's own.
  const scope = { isOpen: true };
  return withinWrapper.run(scope, call, nodeFetch).finally(() => {
    scope.isOpen = false;
  });
}

/**
 * The standard `fetch`, on Handoff's core. It also takes Bun's `unix`, `tls`, `protocol` and
 * `decompress` options.
 *
 * @example
 * const response = await fetch("http://localhost:4000/users/7");
 * console.log(await response.json());
 */
export function fetch(input: Input, init?: FetchInit): Promise<NativeResponse> {
  return withGlobalFetch((nodeFetch) => fetchBeside(nodeFetch, input, init));
}
replacedFetches.set(fetch, fetchAtLoad);

/**
 * Makes Handoff's `fetch` the global one, for this thread. Call it before any library wraps the
 * global.
 *
 * @example
 * installFetch();
 * await globalThis.fetch("http://localhost:4000/"); // This call goes by Handoff's core.
 */
export function installFetch(): void {
  const nodeFetch = beneath(globalThis.fetch);
  const own = {
    fetch: (input: Input, init: FetchInit | undefined = undefined) =>
      fetchBeside(nodeFetch, input, init),
  };
  replacedFetches.set(own.fetch, nodeFetch);
  defineGlobal("fetch", own.fetch);
}

function fetchBeside(nodeFetch: Fetch, input: Input, init?: FetchInit): Promise<NativeResponse> {
  try {
    const options = init ?? NO_INIT;
    const connection = connectionOf(options);
    const obstacle = typeof options === "object" ? findObstacle(nodeFetch) : "argument";
    const plan = obstacle ?? planOf(input, options, connection, nodeFetch);
    const meter = startMeter();
    const result =
      typeof plan === "string"
        ? leaveToNode(nodeFetch, input, init, connection, plan, meter)
        : follow(nodeFetch, plan, meter);
    return meter?.until(result) ?? result;
  } catch (error) {
    return Promise.reject(error);
  }
}

async function leaveToNode(
  nodeFetch: Fetch,
  input: Input,
  init: FetchInit | undefined,
  connection: Connection,
  cause: FallbackCause,
  meter: Meter | undefined,
): Promise<NativeResponse> {
  note(cause, meter);
  const request = input instanceof NativeRequest ? input : undefined;
  const url = meter && (request?.url ?? `${input}`);
  if (url !== undefined && URL.canParse(url)) {
    const method = `${init?.method ?? request?.method ?? "GET"}`.toUpperCase();
    const added = meter?.aim(method, new URL(url), connection.unix) ?? [];
    if (added.length > 0) {
      const headers = new NativeHeaders(init?.headers ?? request?.headers);
      for (const [name, value] of added) headers.set(name, value);
      init = changed(init, { headers });
    }
  }
  return callNode(nodeFetch, input, init, connection);
}

/** Sends a request, and those that its redirects lead to. */
async function follow(
  nodeFetch: Fetch,
  plan: Plan,
  meter: Meter | undefined,
): Promise<NativeResponse> {
  const timing = new FetchTiming(plan.url.href);
  const journey = new Journey();
  meter?.aimAt(plan);
  if (needsMeasuring(plan)) await measure(plan);
  for (;;) {
    const defaults = defaultsFor(nodeFetch, plan.origin);
    const call = await (defaults === null
      ? sendByNode(nodeFetch, plan, "argument", meter)
      : send(nodeFetch, plan, defaults, meter));
    if (!(call instanceof Call)) return journey.redirects > 0 ? asRedirected(call) : call;
    noteAnswer(call, meter);
    timing.onAnswer();
    try {
      if (!journey.goesOn(plan, call.head)) return resultOf(call, plan, journey, timing);
    } catch (error) {
      call.discard();
      throw error;
    }
    call.discard();
    if (journey.redirects > 0) timing.onRedirect();
  }
}

function asRedirected(response: NativeResponse): NativeResponse {
  return Object.defineProperty(response, "redirected", { value: true });
}
