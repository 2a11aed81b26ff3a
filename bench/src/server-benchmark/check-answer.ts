// Checks a server with one request from an ordinary client, before any load. The generators check
// only status and body, so this is what catches a server that skips a header.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import * as http from "node:http";
import * as http2 from "node:http2";
import * as https from "node:https";
import { buffer, text } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { WebSocket } from "ws";
import {
  type Exchange,
  type Load,
  type Protocol,
  REQUEST_TIMEOUT_SECONDS,
} from "../generators/load.js";
import type { Scenario } from "./scenario.js";

/**
 * A server's whole response, with its body as text. For a WebSocket, the body is the first message.
 */
export interface Answer {
  status?: number;
  headers: http.IncomingHttpHeaders;
  body: string;
  /** The body's bytes before any decompression. Only HTTP/1 sets it. */
  bytes?: Buffer;
}

interface Options {
  ca?: Buffer;
  signal: AbortSignal;
}

type Client = (origin: string, exchange: Exchange, options: Options) => Promise<Answer>;

const clients: Record<Protocol, Client> = {
  "http/1.1": askOverHttp1,
  "http/2": askOverHttp2,
  websocket: askOverWebSocket,
};

type Address = Pick<Load, "origin" | "ca">;

export function ask({ origin, ca }: Address, { protocol, exchange }: Scenario): Promise<Answer> {
  return clients[protocol](origin, exchange, {
    ca: ca === undefined ? undefined : readFileSync(ca),
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_SECONDS * 1000),
  });
}

export async function checkAnswer(
  server: Address,
  scenario: Scenario,
): Promise<Answer | undefined> {
  const answer = await ask(server, scenario);
  const { status, headers, body } = answer;
  const { exchange, expectedHeaders } = scenario;
  const { method, path, expected } = exchange;
  const wrong = (what: string) => new Error(`${method} ${path} answered with ${what}`);
  if (!expected.statuses.includes(status ?? 0))
    throw wrong(`status ${status}, not ${expected.statuses.join(" or ")}`);
  if (expected.body !== undefined && !expected.mayVary && body !== expected.body) {
    throw wrong(`the wrong body, starting ${JSON.stringify(body.slice(0, 80))}`);
  }
  for (const [name, start] of Object.entries(expectedHeaders)) {
    const value = String(headers[name] ?? "");
    if (!value.startsWith(start)) throw wrong(`${name} "${value}", not "${start}"`);
  }
  return answer;
}

async function askOverHttp1(origin: string, exchange: Exchange, options: Options): Promise<Answer> {
  const { method, path, headers, body } = exchange;
  const { request } = options.ca === undefined ? http : https;
  const sent = request(origin + path, { method, headers, agent: false, ...options }).end(body);
  const [response] = (await once(sent, "response")) as [http.IncomingMessage];
  const bytes = await buffer(response);
  const isGzip = response.headers["content-encoding"] === "gzip" && bytes.length > 0;
  const decoded = new TextDecoder().decode(isGzip ? gunzipSync(bytes) : bytes);
  return { status: response.statusCode, headers: response.headers, body: decoded, bytes };
}

async function askOverHttp2(origin: string, exchange: Exchange, options: Options): Promise<Answer> {
  const { ca, signal } = options;
  // A session's error is also its stream's, and is thrown from there.
  const session = http2.connect(origin, { ca }).on("error", () => {});
  try {
    const head = { ":method": exchange.method, ":path": exchange.path, ...exchange.headers };
    const stream = session.request(head, { signal }).end(exchange.body);
    const [headers] = await once(stream, "response", { signal });
    return { status: headers[":status"], headers, body: await text(stream) };
  } finally {
    session.destroy();
  }
}

async function askOverWebSocket(
  origin: string,
  exchange: Exchange,
  options: Options,
): Promise<Answer> {
  const { ca, signal } = options;
  const socket = new WebSocket(origin + exchange.path, { ca, headers: exchange.headers });
  // Ending a socket that never opened is an error too, and by then nothing else is listening.
  socket.on("error", () => {}).on("open", () => socket.send(exchange.body ?? ""));
  try {
    const [[response], [message]] = await Promise.all([
      once(socket, "upgrade", { signal }),
      once(socket, "message", { signal }),
    ]);
    return { status: response.statusCode, headers: response.headers, body: String(message) };
  } finally {
    socket.terminate();
  }
}
