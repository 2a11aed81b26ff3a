// Each client in its best ordinary use: one instance, with its pool as it comes.

import { once } from "node:events";
import type { ClientHttp2Session } from "node:http2";
import type { Readable } from "node:stream";

export interface Answer {
  status: number;
  read(): Promise<ArrayBuffer | Uint8Array>;
}

/** Resolves when the response's head has come. */
export type Get = (url: string) => Promise<Answer>;
type Fetch = (url: string) => Promise<{ status: number; arrayBuffer(): Promise<ArrayBuffer> }>;

export const PROTOCOLS = {
  plain: { label: "HTTP/1.1", httpVersion: 1, logged: "HTTP/1.1" },
  tls: { label: "HTTP/1.1 over TLS", httpVersion: 1, logged: "HTTP/1.1" },
  http2: { label: "HTTP/2 over TLS", httpVersion: 2, logged: "HTTP/2" },
};
export type ProtocolName = keyof typeof PROTOCOLS;
export const PROTOCOL_NAMES = Object.keys(PROTOCOLS) as ProtocolName[];

/** `handoff-load`, which shows what the server and the wire cost by themselves. */
export const NATIVE = "native";

interface Client {
  load(protocol: ProtocolName): Promise<Get>;
  /** All of them, if absent. */
  protocols?: ProtocolName[];
  /** Its folder in `bench/node_modules`. */
  package?: string;
}

export const CLIENTS: Record<string, Client> = {
  fetch: { load: async () => byFetch(fetch) },
  undici: { load: loadUndici, package: "undici" },
  "node-fetch": {
    load: async () => byFetch((await import("node-fetch")).default),
    protocols: ["plain", "tls"],
    package: "node-fetch",
  },
  "node:http2": { load: loadHttp2, protocols: ["http2"] },
  impit: { load: loadImpit, package: "impit" },
};

export async function loadOwnClient(url: string): Promise<Get> {
  const module = await import(url);
  const found = [module.fetch, module.default, module.default?.fetch].find(
    (candidate) => typeof candidate === "function",
  );
  if (found === undefined) throw new Error("it exports no fetch, by that name or as its default");
  return byFetch(found);
}

function byFetch(fetch: Fetch): Get {
  return async (url) => {
    const response = await fetch(url);
    return { status: response.status, read: () => response.arrayBuffer() };
  };
}

async function loadUndici(): Promise<Get> {
  const { Agent, request } = await import("undici");
  const dispatcher = new Agent({ allowH2: true });
  return async (url) => {
    const { statusCode, body } = await request(url, { dispatcher });
    return { status: statusCode, read: () => body.arrayBuffer() };
  };
}

async function loadImpit(protocol: ProtocolName): Promise<Get> {
  const { Impit } = await import("impit");
  // It offers HTTP/2 only when it passes for a browser.
  const impit = new Impit(protocol === "http2" ? { browser: "chrome" } : {});
  return byFetch((url) => impit.fetch(url));
}

async function loadHttp2(): Promise<Get> {
  const { connect } = await import("node:http2");
  const sessions: Record<string, ClientHttp2Session> = {};
  return async (url) => {
    const { origin, pathname, search } = new URL(url);
    sessions[origin] ??= connect(origin);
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
