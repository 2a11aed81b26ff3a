// The HTTP clients that are raced. Each is used in its best ordinary way: as one instance, which
// pools its connections.

import { once } from "node:events";
import type { ClientHttp2Session } from "node:http2";
import type { Readable } from "node:stream";

/** A response whose head has arrived. Its body stays unread unless `read` is called. */
export interface Answer {
  status: number;
  read(): Promise<ArrayBuffer | Uint8Array>;
}

/** Sends a GET with one of the clients, and resolves when the response's head has arrived. */
export type Get = (url: string) => Promise<Answer>;
type Fetch = (url: string) => Promise<{ status: number; arrayBuffer(): Promise<ArrayBuffer> }>;

export const PROTOCOLS = {
  plain: { label: "HTTP/1.1", httpVersion: 1, logged: "HTTP/1.1" },
  tls: { label: "HTTP/1.1 over TLS", httpVersion: 1, logged: "HTTP/1.1" },
  http2: { label: "HTTP/2 over TLS", httpVersion: 2, logged: "HTTP/2" },
};
/** The name of a protocol, which is also that of the lab's listener for it. */
export type ProtocolName = keyof typeof PROTOCOLS;
export const PROTOCOL_NAMES = Object.keys(PROTOCOLS) as ProtocolName[];

/** The name of the `handoff-load` client, which shows what the server and the wire alone cost. */
export const NATIVE = "native";

export const MAX_AT_ONCE = 256;
/** undici's window sizes. node:http2's defaults are smaller than the benchmark's usual body. */
const HTTP2_WINDOWS = { stream: 256 * 1024, connection: 512 * 1024 };

interface Client {
  load(protocol: ProtocolName): Promise<Get>;
  /** The protocols that the client speaks. If absent, it speaks them all. */
  protocols?: ProtocolName[];
  /** The client's folder in `bench/node_modules`. */
  package?: string;
  /** Whether the client runs in Bun instead of Node. */
  needsBun?: boolean;
}

export const CLIENTS: Record<string, Client> = {
  fetch: { load: async () => byFetch(fetch) },
  handoff: { load: async () => byFetch((await import("handoff-server")).fetch) },
  undici: { load: loadUndici, package: "undici" },
  "node-fetch": {
    load: async () => byFetch((await import("node-fetch")).default),
    protocols: ["plain", "tls"],
    package: "node-fetch",
  },
  "node:http": { load: loadHttp1, protocols: ["plain", "tls"] },
  "node:http2": { load: loadHttp2, protocols: ["http2"] },
  impit: { load: loadImpit, package: "impit" },
  bun: { load: loadBun, package: "bun", needsBun: true },
};

export async function loadOwnClient(url: string): Promise<Get> {
  const module = await import(url);
  const owner = [module, module.default, { fetch: module.default }].find(
    (candidate) => typeof candidate?.fetch === "function",
  );
  if (owner === undefined) throw new Error("it exports no fetch, by that name or as its default");
  return byFetch((target) => owner.fetch(target));
}

function byFetch(fetch: Fetch): Get {
  return async (url) => {
    const response = await fetch(url);
    return { status: response.status, read: () => response.arrayBuffer() };
  };
}

async function loadUndici(protocol: ProtocolName): Promise<Get> {
  const { Agent, request } = await import("undici");
  // Without these options, undici opens a connection for each concurrent request, even on HTTP/2.
  const multiplexing = { allowH2: true, connections: 1, pipelining: MAX_AT_ONCE };
  const dispatcher = new Agent(protocol === "http2" ? multiplexing : {});
  return async (url) => {
    const { statusCode, body } = await request(url, { dispatcher });
    return { status: statusCode, read: () => body.arrayBuffer() };
  };
}

async function loadBun(protocol: ProtocolName): Promise<Get> {
  // Bun's fetch offers HTTP/2 only when it is asked to.
  const init = (protocol === "http2" ? { protocol } : {}) as RequestInit;
  return byFetch((url) => fetch(url, init));
}

async function loadImpit(protocol: ProtocolName): Promise<Get> {
  const { Impit } = await import("impit");
  // impit offers HTTP/2 only when it impersonates a browser.
  const impit = new Impit(protocol === "http2" ? { browser: "chrome" } : {});
  return byFetch((url) => impit.fetch(url));
}

async function loadHttp1(protocol: ProtocolName): Promise<Get> {
  const { get } = await (protocol === "plain" ? import("node:http") : import("node:https"));
  return async (url) => {
    const [response] = await once(get(url), "response");
    return { status: response.statusCode, read: () => collect(response) };
  };
}

async function loadHttp2(): Promise<Get> {
  const { connect } = await import("node:http2");
  const settings = { initialWindowSize: HTTP2_WINDOWS.stream };
  const sessions: Record<string, ClientHttp2Session> = {};
  return async (url) => {
    const { origin, pathname, search } = new URL(url);
    sessions[origin] ??= connect(origin, { settings }, (session) =>
      session.setLocalWindowSize(HTTP2_WINDOWS.connection),
    );
    const stream = sessions[origin].request({ ":path": pathname + search });
    const [headers] = await once(stream, "response");
    return { status: headers[":status"], read: () => collect(stream) };
  };
}

async function collect(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  await once(
    stream.on("data", (chunk) => chunks.push(chunk)),
    "end",
  );
  return Buffer.concat(chunks);
}

/**
 * Returns the most connections that a sound pool may need. A pool can open a second connection for
 * a request while the first is still being returned to it.
 */
export function connectionsAllowed(concurrency: number): number {
  return 2 * concurrency + 2;
}
