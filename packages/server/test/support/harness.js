// Runs each behaviour test once for every way of carrying it.

import { on, once } from "node:events";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { installFastGlobals, serve } from "handoff-http";
import { Agent, request } from "undici";
import { WebSocket } from "ws";
import { DEFAULT_MODE, MODES as SERVER_MODES } from "../../dist/modes.js";
import { PLATFORM } from "../../dist/platform.js";
import { coreOf } from "../../dist/server.js";
import { testCertificate } from "./certificates.js";
import { Http2Client } from "./http2-client.js";
import { Http3Client } from "./http3-client.js";
import { RawClient } from "./raw-client.js";
import { serveFromTwoSeats } from "./seats.js";

export const NodeResponse = globalThis.Response;
export const NodeRequest = globalThis.Request;
export const fastGlobals = process.env.TEST_GLOBALS !== "node";
if (fastGlobals) installFastGlobals();

export const HANDOFFS = Object.keys(SERVER_MODES).filter(
  (name) => PLATFORM.hasInline || name !== "inline",
);
export const MODES = HANDOFFS.map((handoff) => ({ name: handoff, options: { handoff } })).toSpliced(
  -1,
  0,
  { name: "tiny ring", options: { handoff: "ring", ringSize: 1024 } },
);

/** The behaviour suite's rows. TEST_ROW picks one by its name, and TEST_CARRIER the threads' mode. */
const ROWS = [
  ...MODES,
  { name: "two threads", options: { handoff: process.env.TEST_CARRIER ?? "ring" }, threads: 2 },
];

/** As when a prebuilt package is tested. There is then no HTTP/3 client, and no Bun. */
export const hasOnlyAddon = process.env.TEST_ADDON_ONLY === "1";

const TIMEOUT = Number(process.env.TEST_TIMEOUT ?? 60_000);

/** By TEST_SHARE, and whether they have the fast globals. */
const PROCESSES = [
  ["1", true],
  ["2", true],
  ["1", false],
  ["2", false],
];

/** Over TLS, `send` speaks HTTP/2 or 3, and raw clients and WebSockets speak HTTP/1.1. */
const TRANSPORTS = [
  { name: "plain", secure: false },
  { name: "TLS and HTTP/2", secure: true },
  { name: "TLS and HTTP/3", secure: true, quic: true },
].filter(({ quic }) => !quic || !hasOnlyAddon);

/**
 * The transports, of those that apply, on which this process runs a suite in the mode of that row.
 * Each kind of globals gets half of the combinations.
 *
 * Where two versions of Node share the work, TEST_SHARE is 1 or 2, and the cover is pairwise. The
 * default mode takes every transport, and each other mode one, which differs from suite to suite.
 */
function transportsFor(title, row, transports) {
  const share = process.env.TEST_SHARE;
  const shift = row + Buffer.from(title).reduce((sum, byte) => sum + byte);
  return transports.filter((_, column) => {
    if (share === undefined) return (row + column) % 2 === (fastGlobals ? 0 : 1);
    const isDefault = ROWS[row].name === DEFAULT_MODE;
    if (!isDefault && column !== shift % transports.length) return false;
    const [ownShare, hasFastGlobals] = PROCESSES[(isDefault ? column : shift) % PROCESSES.length];
    return share === ownShare && fastGlobals === hasFastGlobals;
  });
}

/** `define` gets an `it`, whose tests get a `start` that serves in the way at hand. */
export function inEveryMode(title, define, applies = () => true) {
  for (const [row, { name, options, threads }] of ROWS.entries()) {
    if (name !== (process.env.TEST_ROW ?? name)) continue;
    const fitting = TRANSPORTS.filter(({ secure, quic }) =>
      applies({ options, secure, quic, threads }),
    );
    for (const { name: transport, secure, quic } of transportsFor(title, row, fitting)) {
      const mode = { options, secure, quic, threads };
      describe(`${title} (${name}, ${transport}, ${fastGlobals ? "fast" : "Node's"} globals)`, () => {
        const it = (name, body) =>
          test(name, { timeout: TIMEOUT }, (t) => body((app) => start(t, mode, app), t, mode));
        define(it);
      });
    }
  }
}

function start(t, mode, app) {
  // A test that uses several WebSockets in one turn, as only their own thread can, says `onOneThread`.
  const { onOneThread, ...options } = typeof app === "function" ? { fetch: app } : app;
  const { cert, key } = mode.secure ? testCertificate() : {};
  const tls = cert && { cert, key };
  const http3 = mode.quic && !("tls" in options);
  const all = { port: 0, hostname: "127.0.0.1", tls, http3, ...mode.options, ...options };
  const server = mode.threads ? serveFromTwoSeats(all, onOneThread && "cookie") : serve(all);
  const clients = clientsOf(t, server.url, mode);
  t.after(() => server.stop(true));
  if (onOneThread) {
    const { webSocket } = clients;
    clients.webSocket = (path) => webSocket(path, [], { headers: { cookie: "handoff-thread=1" } });
  }
  return { server, ...clients, ...clockOf(server) };
}

/** Moves the clock of a server's timeouts, which otherwise runs in real time. */
function clockOf(server) {
  /** In `steps`, after each of which the server and its clients get to act. */
  async function skip(seconds, steps = 1) {
    for (let step = 0; step < steps; step++) {
      coreOf(server).native.skipTime(seconds / steps);
      await sleep(2);
    }
  }
  /** Skips `step` seconds at a time until `promise` settles, and gives the seconds skipped. */
  async function skipUntil(promise, step) {
    let [skipped, isSettled] = [0, false];
    const settled = promise.finally(() => (isSettled = true));
    settled.catch(() => {});
    for (; !isSettled; skipped += step) await skip(step);
    await settled;
    return skipped;
  }
  return { skip, skipUntil };
}

/** Every kind of client, for the server at `url`. They are closed when the test ends. */
export function clientsOf(t, url, { quic } = {}) {
  const { protocol, port, origin } = new URL(url);
  const tls = protocol === "https:" ? { ca: testCertificate().cert } : undefined;
  const closers = [];
  t.after(() => Promise.all(closers.map((close) => close())));
  const keep = (client, method = "destroy") => {
    closers.push(() => client[method]());
    return client;
  };

  const multiplexed = (options) =>
    keep(new (quic ? Http3Client : Http2Client)(origin, { ...tls, ...options }));
  const shared = tls ? multiplexed() : keep(new Agent());
  const send = (path = "/", init = {}) =>
    tls ? shared.request(path, init) : request(new URL(path, url), { dispatcher: shared, ...init });
  const connect = async (text) => {
    const client = keep(await RawClient.connect(Number(port), tls));
    if (text !== undefined) client.write(text);
    return client;
  };
  /** An open `ws` client, with `next()` for its next message and `closed` for its code and reason. */
  const webSocket = async (path = "/", protocols = [], options = {}) => {
    const ws = keep(
      new WebSocket(new URL(path, url), protocols, { ...tls, ...options }),
      "terminate",
    );
    const messages = on(ws, "message");
    ws.on("error", () => {}).on("upgrade", (response) => Object.assign(ws, { response }));
    ws.next = async () => {
      const [data, isBinary] = (await messages.next()).value;
      return isBinary ? data : data.toString();
    };
    ws.closed = new Promise((resolve) => ws.on("close", (code, why) => resolve([code, `${why}`])));
    await once(ws, "open");
    return ws;
  };
  return {
    send,
    connect,
    multiplexed,
    webSocket,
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

/** `counter.bytes` grows by each chunk that is taken. */
export function* forever(chunk, counter = { bytes: 0 }) {
  for (;;) {
    counter.bytes += chunk.length;
    yield chunk;
  }
}
