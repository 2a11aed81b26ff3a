// Finds anything that a call by the core would bypass: a mock, a proxy, a filter, a permission or a
// tracer. Each of those can be set up at any time, so every call checks.

import { channel } from "node:diagnostics_channel";
import net from "node:net";
import { loadAddon } from "../addon.js";
import type { FallbackCause } from "../api/fetch.js";
import { OPENSSL_FLAG } from "../settings/tls-defaults.js";
import type { Fetch } from "../web/globals.js";
import { UNDICI_VERSION } from "./node-defaults.js";

const DISPATCHER = Symbol.for("undici.globalDispatcher.2");
const LEGACY_DISPATCHER = Symbol.for("undici.globalDispatcher.1");
const GLOBAL_ORIGIN = Symbol.for("undici.globalOrigin.1");
const slots = globalThis as unknown as Record<symbol, Dispatcher | undefined>;

/** These channels give their subscribers Node's own sockets and chunks, which the core lacks. */
const UNSERVED_CHANNELS = [
  ...["client:beforeConnect", "client:connected", "client:connectError"],
  ...["request:bodyChunkSent", "request:bodyChunkReceived"],
].map((name) => channel(`undici:${name}`));

/** The members of an undici dispatcher that are needed to wrap it, or to see if it was changed. */
export interface Dispatcher {
  dispatch(request: { headers: object }, handler: object): boolean;
  closed?: boolean;
  destroyed?: boolean;
  _eventsCount?: number;
}

type AgentClass = new (options: object) => object;

/** Wraps a test so that it remembers its last answer, since the value tested seldom changes. */
function remembering<Value>(test: (value: Value) => boolean): (value: Value) => boolean {
  let last: Value | undefined;
  let answer = false;
  return (value) => {
    if (value !== last) [last, answer] = [value, test(value)];
    return answer;
  };
}

/**
 * Makes a test for one of Node's own functions. The function may have been replaced before this
 * module loaded, so it is recognised by a private name in its source. If a later Node changes that
 * name, calls go to Node's `fetch`, and are still correct.
 */
function knownBy(mark: RegExp): (value: unknown) => boolean {
  return remembering(
    (value) => typeof value === "function" && mark.test(Function.prototype.toString.call(value)),
  );
}

const isNodeFetch = knownBy(/internal\/deps\/undici|lazyUndici/);
const isNetConnect = knownBy(/normalizeArgs\(args\)/);
const isSocketConnect = knownBy(/\blookupAndConnect\(this/);
const isTlsConnect = knownBy(/normalizeConnectArgs\(args\)/);
const isCreateSecureContext = knownBy(/configSecureContext\(/);
const isBaseDispatch = knownBy(/this\[kDispatch\]|this\[kInterceptedDispatch\]/);

/**
 * Tests whether a dispatcher is undici's default Agent. Loading undici fills its global slots, so
 * only the dispatcher itself shows whether the app has chosen it.
 */
const isDefaultAgent = remembering((agent: Dispatcher | undefined) => {
  if (agent?.constructor?.name !== "Agent") return false;
  const part = (name: string): Record<string, unknown> | undefined => {
    const key = Object.getOwnPropertySymbols(agent).find((it) => it.description === name);
    return key && Reflect.get(agent, key);
  };
  const isUnset = ([name, value]: [string, unknown]): boolean =>
    value === undefined || (name === "maxOrigins" && value === Number.POSITIVE_INFINITY);
  return (
    part("factory")?.name === "defaultFactory" &&
    !part("maxRedirections") &&
    Object.entries(part("options") ?? { missing: true }).every(isUnset)
  );
});

function isUntouched(agent: Dispatcher | undefined): boolean {
  if (!isDefaultAgent(agent)) return false;
  const { dispatch, closed, destroyed, _eventsCount } = agent as Dispatcher;
  return isBaseDispatch(dispatch) && !closed && !destroyed && !_eventsCount;
}

/**
 * Returns whether the app has set or changed the global dispatcher. From undici 8, the older slot
 * holds an adapter for the newer slot's dispatcher, unless an older undici has set it.
 */
export function hasOwnDispatcher(): boolean {
  const [newer, older] = [slots[DISPATCHER], slots[LEGACY_DISPATCHER]];
  if (newer === undefined) return !isUntouched(older);
  if (!isUntouched(newer)) return true;
  return (
    older !== newer && older?.constructor?.name !== "Dispatcher1Wrapper" && !isUntouched(older)
  );
}

/** Returns the class of Node's own dispatcher. Call it only if `hasOwnDispatcher` is false. */
export function agentClass(): AgentClass {
  return (slots[DISPATCHER] ?? slots[LEGACY_DISPATCHER])?.constructor as AgentClass;
}

/** Runs `work` while Node's `fetch` has no default dispatcher. */
export function withoutGlobalDispatcher<Result>(work: () => Result): Result {
  const key = slots[DISPATCHER] === undefined ? LEGACY_DISPATCHER : DISPATCHER;
  const [agent, older] = [slots[key], slots[LEGACY_DISPATCHER]];
  // Null or undefined would have undici look elsewhere.
  slots[key] = slots[LEGACY_DISPATCHER] = false as never;
  try {
    return work();
  } finally {
    slots[LEGACY_DISPATCHER] = older;
    slots[key] = agent;
  }
}

let fixedObstacle: FallbackCause | null | undefined;

function findFixedObstacle(): FallbackCause | null {
  // Node does not expose a socket's descriptor on Windows.
  if (process.platform === "win32") return "runtime";
  try {
    if (Reflect.has(process, "permission")) loadAddon();
    return null;
  } catch {
    return "permission";
  }
}

/**
 * Returns why a call must go to Node's `fetch`, or undefined if the core may make it. `nodeFetch`
 * is what the global `fetch` is, or was before this package replaced it.
 */
export function findObstacle(nodeFetch: Fetch): FallbackCause | undefined {
  if (!isNodeFetch(nodeFetch)) return process.versions.undici ? "wrapper" : "runtime";
  if (hasOwnDispatcher()) return "dispatcher";
  if (slots[GLOBAL_ORIGIN] !== undefined) return "argument";
  if (!isNetConnect(net.connect) || !isSocketConnect(net.Socket.prototype.connect))
    return "patched";
  if (UNSERVED_CHANNELS.some(({ hasSubscribers }) => hasSubscribers)) return "diagnostics";
  if (fixedObstacle === undefined) fixedObstacle = findFixedObstacle();
  return fixedObstacle ?? undefined;
}

let tls: typeof import("node:tls") | undefined;
let logsTls: boolean | undefined;

/** Returns node:tls, which is loaded on demand since a process without TLS has no use for it. */
export function nodeTls(): typeof import("node:tls") {
  tls ??= process.getBuiltinModule("node:tls");
  return tls;
}

/** Returns any further reason why a call to an `https:` URL must go to Node's `fetch`. */
export function findTlsObstacle(): FallbackCause | undefined {
  const { connect, createSecureContext, TLSSocket } = nodeTls();
  const isOwn = isTlsConnect(connect) && isCreateSecureContext(createSecureContext);
  if (!isOwn || !isSocketConnect(TLSSocket.prototype.connect)) return "patched";
  logsTls ??= OPENSSL_FLAG.test(nodeFlags());
  return logsTls ? "diagnostics" : undefined;
}

export function nodeFlags(): string {
  return `${process.env.NODE_OPTIONS} ${process.execArgv.join(" ")}`;
}

/** The dispatcher that Node's `fetch` uses when a call names none. */
export function globalDispatcher(): Dispatcher {
  return slots[UNDICI_VERSION >= 8 ? DISPATCHER : LEGACY_DISPATCHER] as Dispatcher;
}
