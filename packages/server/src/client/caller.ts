// Finds the server that a call is made for. The call goes by that server's core, which can then
// pass the call's body on to the server's client.

import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import { MessageChannel } from "node:worker_threads";
import type { Handoff } from "../api/server.js";
import { Core } from "../core/core.js";
import type { Exchange } from "../exchange/exchange.js";
import { DEFAULT_MODE } from "../modes.js";
import { settle } from "../settings/index.js";

/** The OpenTelemetry span of one outbound `fetch`. Whoever starts it must call `end` once. */
export interface CallSpan {
  /** The header fields that carry the span's context to the upstream. */
  fields: Record<string, string>;
  /** Ends the span. `status` is undefined if the call has failed. */
  end(status: number | undefined, error?: unknown): void;
}

/** What a server gives to the calls that its handlers make: its core, metrics and spans. */
export interface Caller {
  core: Core;
  keepsMetrics: boolean;
  /** Starts a call's span. Returns undefined if no span is active to be its parent. */
  startSpan?(method: string, url: URL): CallSpan | undefined;
}

interface Scope {
  caller: Caller;
  route: string;
}

/**
 * The server and route of the running handler. The scope costs a twentieth of a light request, so
 * handlers run in it only once the app has made a call.
 */
const routeScope = new AsyncLocalStorage<Scope>();
let hasMadeCalls = false;
let lastUnscoped: (Scope & { exchange: Exchange }) | undefined;

/** A core must not keep the async context of the request that happened to start it. */
const outerScope = new AsyncResource("HandoffClient", { requireManualDestroy: true });
// The destroyed resource still works, and Jest no longer takes it for an open handle.
outerScope.emitDestroy();

let lastCaller: Caller | undefined;
let ownCore: Core | undefined;
/** Keeps the process alive during calls. It is a port, since an app's tests may fake timers. */
let keeper: MessageChannel | undefined;
let holds = 0;

/**
 * Notes the server whose core later calls go by. Call it before each handler. With several servers
 * this is a guess, and a wrong guess costs only copies.
 */
export function enterCaller(caller: Caller | undefined): void {
  if (caller !== undefined) lastCaller = caller;
}

/** Runs a handler so that the metrics can count its calls under its route. */
export function runForRoute(
  caller: Caller,
  route: string,
  exchange: Exchange,
  handle: () => void,
): void {
  if (hasMadeCalls) routeScope.run({ caller, route }, handle);
  else {
    lastUnscoped = { caller, route, exchange };
    handle();
  }
}

/**
 * Returns the server and route that a call is made for, and turns on scopes for later handlers. A
 * request that began before the app's first call is known only if no other request is open.
 */
export function scopeOfCall(): Scope | undefined {
  hasMadeCalls = true;
  if (lastUnscoped?.exchange.isOver) lastUnscoped = undefined;
  const isAlone = (): boolean => lastUnscoped?.caller.core.stats().requestsInFlight === 1;
  return routeScope.getStore() ?? (isAlone() ? lastUnscoped : undefined);
}

export function currentCaller(): Caller | undefined {
  return lastCaller;
}

/**
 * Returns the core of the server that last ran a handler. If that is not open, the client starts a
 * core of its own.
 */
export function coreForCall(): Core {
  if (lastCaller?.core.isOpen) return lastCaller.core;
  lastCaller = undefined;
  if (!ownCore?.isOpen) ownCore = outerScope.runInAsyncScope(startCore);
  return ownCore;
}

/** Keeps the process alive until `releaseProcess`. The core's sockets are unknown to Node. */
export function holdProcess(): void {
  keeper ??= new MessageChannel();
  if (holds++ === 0) keeper.port1.ref();
}

export function releaseProcess(): void {
  if (--holds === 0) keeper?.port1.unref();
}

function startCore(): Core {
  const handoff = (process.env.HANDOFF?.trim().toLowerCase() || DEFAULT_MODE) as Handoff;
  const settings = settle({ fetch: () => new Response(), handoff, port: 0 }, {});
  // A failure needs no handling here: each open call rejects, and the next starts another core.
  const onFailure = (): void => {};
  const core = new Core({ ...settings, loggedPaths: [], timedPaths: [], onFailure }, {});
  core.release();
  // Without this, V8 collects its whole heap again and again to be rid of large bodies.
  core.pipe.collectsEarly = true;
  return core;
}
