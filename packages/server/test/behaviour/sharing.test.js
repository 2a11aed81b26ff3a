// Requests that share a connection of HTTP/2 or HTTP/3 must not starve each other.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect as connectHttp2 } from "node:http2";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Exchange } from "../../dist/exchange/exchange.js";
import { PLATFORM } from "../../dist/platform.js";
import { Kind } from "../../dist/wire/layout.js";
import {
  deferred,
  fastGlobals,
  inEveryMode,
  pattern,
  settled,
  streamOf,
  until,
} from "../support/harness.js";
import { answerOf } from "../support/http2-client.js";

const KIB = 1024;
const MIB = 1024 * KIB;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const textOf = async (answer) => (await answer).body.text();
const get = (client, path = "/") => client.open(path, { ":method": "GET" }, { endStream: true });

async function lengthOf(chunks) {
  let length = 0;
  for await (const chunk of chunks) length += chunk.length;
  return length;
}

inEveryMode("a burst of requests on one connection", (it) => {
  it("reaches handlers that send nothing, even if it is larger than the ring", async (start) => {
    let begun = 0;
    const client = start(() => new Promise(() => begun++)).multiplexed();
    // HPACK sends a repeated field as one byte, so a single read brings all of these.
    const headers = { ":method": "GET", "x-large": "x".repeat(3000) };
    times(200, () => client.open("/", headers, { endStream: true }));
    await until(() => begun === 200);
    assert.equal(begun, 200);
  });
});

inEveryMode("uploads on one connection", (it) => {
  /** No body is read until all have begun and the client can send no more. The last goes first. */
  async function uploadAll(start, { count, size, readsFirst = 0, options }) {
    const readers = [];
    const app = start({
      ...options,
      async fetch(request) {
        if (request.method === "GET") return new Response("ok");
        const chunks = request.body[Symbol.asyncIterator]();
        let length = 0;
        while (length < readsFirst) length += (await chunks.next()).value.length;
        const turn = deferred();
        readers.push(async () => turn.resolve(await lengthOf(chunks)));
        return new Response(`${length + (await turn.promise)}`);
      },
    });
    const [client, body] = [app.multiplexed(), Buffer.alloc(size)];
    const answers = times(count, () => textOf(client.request("/", { method: "POST", body })));
    await until(() => readers.length === count);
    await settled(() => client.session.socket.bytesWritten);
    if (count < 200) assert.equal(await textOf(client.request("/")), "ok");
    for (const read of readers.reverse()) await read();
    assert.deepEqual(await Promise.all(answers), Array(count).fill(`${size}`));
  }
  const narrow = (mode) => ({
    [mode.quic ? "http3" : "http2"]: { streamWindowSize: 600_000, connectionWindowSize: MIB },
  });

  it("all finish when the app reads one at a time", (start) =>
    uploadAll(start, { count: 4, size: 10_000_000 }));

  it("all finish when there are as many as the connection allows", (start) =>
    uploadAll(start, { count: 200, size: 200_000 }));

  it("all finish when the app reads the start of each, and the rest later", (start, _, mode) =>
    uploadAll(start, { count: 6, size: 2 * MIB, readsFirst: 200_000, options: narrow(mode) }));

  it("do not time out while they wait behind each other", async (start) => {
    let received = 0;
    const app = start(async (request) => {
      for await (const chunk of request.body) received += chunk.length;
      return new Response("ok");
    });
    const client = app.multiplexed();
    const [first, second] = [client.open("/"), client.open("/")];
    const answers = [first, second].map((stream) => textOf(answerOf(stream)));
    for (let sent = 1; sent <= 20; sent++) {
      first.write("x");
      await until(() => received === sent);
      await app.skip(10);
    }
    first.end();
    second.end("y");
    assert.deepEqual(await Promise.all(answers), ["ok", "ok"]);
  });
});

inEveryMode("a stream of gRPC messages", (it) => {
  const message = (length) => {
    const bytes = Buffer.alloc(5 + length);
    bytes.writeUInt32BE(length, 1);
    return bytes;
  };
  const streaming = async ({ body }) => new Response(`${await lengthOf(body)}`);
  const routes = { "/a.Feed/Send": streaming, "/files/:name": streaming, "/upload": streaming };
  const call = (app, path, type = "application/grpc+proto") =>
    app.multiplexed().open(path, { "content-type": type });

  it("has maxRequestBodySize for each message, if the app has a route for its method", async (start) => {
    const collecting = async (request) => new Response((await request.arrayBuffer()).byteLength);
    const app = start({
      fetch: streaming,
      routes: { ...routes, "/a.Feed/Collect": collecting },
      maxRequestBodySize: 100_000,
    });
    const many = Buffer.concat(times(30, () => message(30_000)));
    const status = async (body, ...rest) =>
      (await answerOf(call(app, ...rest).end(body))).statusCode;
    assert.equal(await status(many, "/a.Feed/Send"), 200);
    assert.equal(await status(message(100_001), "/a.Feed/Send"), 413);
    assert.equal(await status(many, "/a.Feed/Send", "text/plain"), 413);
    for (const path of ["/upload", "/a.Other/Send", "/files/Name"])
      assert.equal(await status(many, path), 413, path);
    if (fastGlobals) assert.equal(await status(many, "/a.Feed/Collect"), 413);
  });

  it("may be quiet between messages, and not within one", async (start) => {
    const app = start({ routes });
    const [quiet, stalled] = times(2, () => call(app, "/a.Feed/Send"));
    const answers = [quiet, stalled].map(answerOf);
    quiet.write(message(10));
    stalled.write(message(10).subarray(0, 8));
    await until(() => app.server.stats().totalRequests === 2);
    await app.skipUntil(answers[1], 10);
    await app.skip(200, 20);
    quiet.end(message(10));
    assert.deepEqual([await textOf(answers[0]), (await answers[1]).statusCode], ["30", 408]);
  });
});

inEveryMode("downloads on one connection", (it) => {
  it("pull little from the app for a client that reads nothing", async (start) => {
    let pulled = 0;
    function* endless() {
      for (;;) {
        pulled += 16 * KIB;
        yield new Uint8Array(16 * KIB);
      }
    }
    const app = start(() => new Response(streamOf(endless())));
    const client = app.multiplexed({ settings: { initialWindowSize: 0 }, window: KIB });
    await Promise.all(times(200, () => once(get(client), "response")));
    assert.ok((await settled(() => pulled)) < 6 * MIB, `pulled ${pulled} bytes`);
  });

  it("cost few messages, whether they are small or fast", async (start, t) => {
    const received = t.mock.method(Exchange.prototype, "receive");
    // Data is the request's: over HTTP/3, the end of its stream may arrive after its head.
    const messages = () => received.mock.calls.filter((it) => it.arguments[0] !== Kind.Data).length;
    async function* drip() {
      for (let count = 0; count < 10; count++) yield await sleep(1, new Uint8Array(4000));
    }
    const bulk = Array(400).fill(new Uint8Array(64 * KIB));
    const app = start(({ url }) => new Response(streamOf(url.endsWith("drip") ? drip() : bulk)));
    const client = app.multiplexed();
    assert.deepEqual([await lengthOf(get(client, "/drip")), messages()], [40_000, 0]);
    assert.equal(await lengthOf(get(client)), 400 * 64 * KIB);
    assert.ok(messages() < 150, `${messages()} messages`);
  });

  it("have not stalled while the client reads them one at a time", async (start) => {
    const app = start(() => new Response(new Uint8Array(400_000)));
    const client = app.multiplexed({ window: 16 * KIB });
    const streams = times(16, () => get(client));
    await Promise.all(streams.map((stream) => once(stream, "response")));
    for (const stream of streams) {
      assert.deepEqual([await lengthOf(stream), stream.rstCode ?? 0], [400_000, 0]);
      await app.skip(10);
    }
  });

  it("end when stalled, even while small requests go on", async (start) => {
    const cancelled = deferred();
    const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: new Uint8Array(MIB) }) }) };
    const app = start(
      ({ url }) => new Response(url.endsWith("ok") ? "ok" : streamOf(endless, cancelled.resolve)),
    );
    const client = app.multiplexed();
    await once(get(client), "response");
    let isCancelled = false;
    void cancelled.promise.then(() => (isCancelled = true));
    await until(async () => {
      assert.equal(await textOf(client.request("/ok")), "ok");
      await app.skip(10);
      return isCancelled;
    });
  });
});

inEveryMode(
  "HTTP/2 without TLS",
  (it) => {
    it("delivers downloads that share a link of 32 kB/s", async (start, t) => {
      for (const size of [100_000, 16_000]) {
        const body = pattern(size);
        const app = start(() => new Response(body));
        // The server's stop at the end of the test may reset the connection.
        const socket = connect(app.server.port, "127.0.0.1").on("error", () => {});
        const link = new Duplex({
          read() {},
          write: (chunk, _, done) => socket.write(chunk, done),
        });
        t.after(() => socket.destroy());
        const client = app.multiplexed({ createConnection: () => link });
        const fetchOne = async () => (await client.request("/")).body.arrayBuffer();
        let isDone = false;
        const all = Promise.all(times(size > 50_000 ? 100 : 200, fetchOne));
        void all.catch(() => {}).then(() => (isDone = true));
        await until(async () => {
          const bytes = socket.read(Math.min(64_000, socket.readableLength));
          if (bytes !== null) link.push(bytes);
          await app.skip((bytes?.length ?? 0) / 32_000);
          return isDone;
        });
        assert.ok((await all).every((received) => body.equals(Buffer.from(received))));
      }
    });

    it("serves a Unix socket's path as the authority", async (start, t) => {
      if (!PLATFORM.hasUnixSockets) return t.skip("needs Unix sockets");
      const folder = mkdtempSync(join(tmpdir(), "handoff-"));
      t.after(() => rmSync(folder, { recursive: true, force: true }));
      const unix = join(folder, "app.sock");
      const fetch = ({ url, headers }) => new Response(`${url} ${headers.get("host")}`);
      start({ fetch, unix, hostname: undefined });
      const session = connectHttp2("http://localhost", { createConnection: () => connect(unix) });
      t.after(() => session.destroy());
      // Node's client puts the first two in Huffman code, and names a repeat by its index.
      const hosts = ["tmp%2Fapp.sock", "%2Frun%2Fmy_app%2F1.sock", "%2F~~~~~", "tmp%2Fapp.sock"];
      for (const host of hosts) {
        const answer = answerOf(session.request({ ":path": "/a%20b", ":authority": host }));
        assert.equal(await textOf(answer), `http://localhost/a%20b ${host}`);
      }

      const http1 = connect(unix).setEncoding("latin1");
      http1.write("GET / HTTP/1.1\r\nHost: %2Fapp.sock\r\nConnection: close\r\n\r\n");
      assert.match((await http1.toArray()).join(""), /http:\/\/localhost\/ %2Fapp\.sock$/);
    });
  },
  ({ secure }) => !secure,
);
