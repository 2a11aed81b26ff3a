// Makes a call by Node's own `fetch`, or by whatever the app has put in its place.

import { X509Certificate } from "node:crypto";
import { clearTimeout, setTimeout } from "node:timers";
import type { FetchInit } from "../api/fetch.js";
import { HandoffError } from "../errors.js";
import { changed } from "../web/forwarding.js";
import { type Fetch, fastGlobalsInstalled, fetchWithFastClasses } from "../web/globals.js";
import type { NativeResponse } from "../web/native.js";
import { type Connection, needsOwnAgent } from "./connection-options.js";
import { agentClass, type Dispatcher, globalDispatcher, hasOwnDispatcher } from "./obstacles.js";
import { HEAD_TIMEOUT_MS, type Plan } from "./plan.js";

const agents = new WeakMap<Connection, object>();

export function callNode(
  nodeFetch: Fetch,
  input: Parameters<Fetch>[0],
  init: FetchInit | undefined,
  connection: Connection,
  host?: string,
): Promise<NativeResponse> {
  if (needsOwnAgent(connection)) {
    if (hasOwnDispatcher() || Reflect.get(init ?? {}, "dispatcher")) throw clash();
    const own = { dispatcher: agentFor(connection), unix: undefined, tls: undefined };
    init = changed(init, own as RequestInit);
  }
  if (host !== undefined) {
    const own = init?.dispatcher as Dispatcher | undefined;
    const dispatcher = withHost(own ?? globalDispatcher(), host);
    init = changed(init, { dispatcher } as RequestInit);
  }
  if (fastGlobalsInstalled) return fetchWithFastClasses(nodeFetch, input, init);
  return init === undefined ? nodeFetch(input) : nodeFetch(input, init);
}

/** Has Node send the request that `plan` now describes, and follow any further redirects. */
export async function callNodeWith(nodeFetch: Fetch, plan: Plan): Promise<NativeResponse> {
  if (plan.persistence === "upgrade") throw new Error("Node's fetch cannot carry a WebSocket");
  const { url, method, body, redirect, length, persistence, spellings } = plan;
  const headers = [...plan.fields].map(([name, value]) => [spellings?.get(name) ?? name, value]);
  if (length !== undefined) headers.push(["content-length", `${length}`]);
  if (persistence === "close") headers.push(["connection", persistence]);
  // A string body is sent as bytes, since Node would give a string a Content-Type.
  const bytes = typeof body === "string" ? Buffer.from(body) : body;
  const { signal, stop } = withHeadTimeout(plan);
  const init = { method, headers, body: bytes, redirect, signal, duplex: "half" };
  return callNode(nodeFetch, url, init as FetchInit, plan.connection, plan.host).finally(stop);
}

/** Wraps a dispatcher to add a Host field, which Node's `fetch` drops but its dispatchers take. */
function withHost(dispatcher: Dispatcher, host: string): Dispatcher {
  const dispatch: Dispatcher["dispatch"] = (request, handler) =>
    dispatcher.dispatch({ ...request, headers: { ...request.headers, host } }, handler);
  return new Proxy(dispatcher, {
    get: (target, name) => (name === "dispatch" ? dispatch : Reflect.get(target, name)),
  });
}

/** Applies the plan's head timeout by a signal, since Node's `fetch` has no option for it. */
function withHeadTimeout({ signal, headTimeoutMs }: Plan): { signal?: AbortSignal; stop?(): void } {
  if (headTimeoutMs === HEAD_TIMEOUT_MS) return { signal };
  const late = new AbortController();
  const reason = (): Error => new DOMException("Headers Timeout Error", "TimeoutError");
  const timer = setTimeout(() => late.abort(reason()), headTimeoutMs).unref();
  const signals = signal === undefined ? [late.signal] : [signal, late.signal];
  return { signal: AbortSignal.any(signals), stop: () => clearTimeout(timer) };
}

function agentFor(connection: Connection): object {
  const { unix, serverName, checkServerIdentity, credentials, protocols } = connection;
  const { ca, crl, identity, rejectUnauthorized } = credentials;
  if (!agents.has(connection)) {
    const all = {
      ...{ socketPath: unix, servername: serverName, checkServerIdentity, rejectUnauthorized },
      ...{ cert: identity?.cert, key: identity?.key },
      ca: ca?.map((der) => `${new X509Certificate(der)}`),
      crl: crl.length > 0 ? crl.map(revocationsAsPem) : undefined,
    };
    const connect = Object.fromEntries(Object.entries(all).filter(([, it]) => it !== undefined));
    const isHttp2 = protocols[0] === "h2";
    const protocol = protocols.length === 1 ? { allowH2: isHttp2, useH2c: isHttp2 } : {};
    agents.set(connection, new (agentClass())({ connect, ...protocol }));
  }
  return agents.get(connection) as object;
}

function revocationsAsPem(der: Buffer): string {
  const lines = der.toString("base64").replace(/.{1,64}/g, "$&\n");
  return `-----BEGIN X509 CRL-----\n${lines}-----END X509 CRL-----\n`;
}

/**
 * Makes the error for a call with both a dispatcher and connection options. Ignoring either would
 * send the call where the app has not allowed it.
 */
function clash(): Error {
  return new HandoffError(
    "ERR_HANDOFF_UNSUPPORTED_OPTION",
    "fetch cannot apply unix, tls or protocol while a dispatcher makes its connections: give those to the dispatcher",
  );
}
