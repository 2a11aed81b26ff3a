// Runs each behaviour test once for every way of carrying it.

import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { installFastGlobals, serve } from "handoff-http";
import { Agent, request } from "undici";
import { RawClient } from "./raw-client.js";

export const NodeResponse = globalThis.Response;
export const NodeRequest = globalThis.Request;
export const fastGlobals = process.env.TEST_GLOBALS !== "node";
if (fastGlobals) installFastGlobals();

export const MODES = [
  { name: "channel", options: { handoff: "channel" } },
  { name: "batched", options: { handoff: "batched" } },
  { name: "ring", options: { handoff: "ring" } },
  { name: "tiny ring", options: { handoff: "ring", ringSize: 1024 } },
];

const TIMEOUT = Number(process.env.TEST_TIMEOUT ?? 60_000);

/** `define` gets an `it`, whose tests get a `start` that serves in the mode at hand. */
export function inEveryMode(title, define) {
  for (const mode of MODES) {
    describe(`${title} (${mode.name}, ${fastGlobals ? "fast" : "Node's"} globals)`, () => {
      const it = (name, body) =>
        test(name, { timeout: TIMEOUT }, (t) => body((app) => start(t, mode, app), t, mode));
      define(it);
    });
  }
}

function start(t, mode, app) {
  const options = typeof app === "function" ? { fetch: app } : app;
  const server = serve({ port: 0, hostname: "127.0.0.1", ...mode.options, ...options });
  const dispatcher = new Agent();
  const clients = [];
  t.after(async () => {
    for (const client of clients) client.destroy();
    await dispatcher.destroy();
    await server.stop(true);
  });
  const send = (path = "/", init = {}) =>
    request(new URL(path, server.url), { dispatcher, ...init });
  const connect = async (text) => {
    const client = await RawClient.connect(server.port);
    clients.push(client);
    if (text !== undefined) client.write(text);
    return client;
  };
  return {
    server,
    send,
    connect,
    text: async (path, init) => (await send(path, init)).body.text(),
    json: async (path, init) => (await send(path, init)).body.json(),
    /** Sends raw bytes on a new connection, and reads one response. */
    raw: async (text, options) => (await connect(text)).response(options),
  };
}

/** A request head, with a Host. */
export function head(line, ...headers) {
  return [`${line} HTTP/1.1`, "Host: example.test", ...headers, "", ""].join("\r\n");
}

export function deferred() {
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
}

/** Collects what the server logs, and keeps it off the test's output. */
export function captureErrors(t) {
  const logged = [];
  t.mock.method(console, "error", (error) => logged.push(String(error?.message ?? error)));
  return logged;
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 4000) throw new Error(`never became true: ${condition}`);
    await sleep(5);
  }
}

/** Waits for a counter to stop moving, and returns it. */
export async function settled(read) {
  for (let last; ; await sleep(250)) {
    const now = await read();
    if (now === last) return now;
    last = now;
  }
}

/** Bytes that differ at every offset, so that loss, repeats and reordering all show. */
export function pattern(length, seed = 1) {
  const bytes = Buffer.alloc(length);
  for (let index = 0, state = seed; index < length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    bytes[index] = state >>> 24;
  }
  return bytes;
}

/** A stream of `chunks`, which may be async, pulled only on demand. */
export function streamOf(chunks, cancel) {
  const iterator = (chunks[Symbol.asyncIterator] ?? chunks[Symbol.iterator]).call(chunks);
  async function pull(controller) {
    const { done, value } = await iterator.next();
    if (done) controller.close();
    else controller.enqueue(typeof value === "string" ? Buffer.from(value) : value);
  }
  return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
}

export function* forever(chunk) {
  for (;;) yield chunk;
}
