// Over TLS by ALPN, and in the clear by prior knowledge. The other files also send by HTTP/2.

import assert from "node:assert/strict";
import { once } from "node:events";
import { constants } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import {
  captureErrors,
  deferred,
  forever,
  head,
  inEveryMode,
  pattern,
  streamOf,
  until,
} from "../support/harness.js";
import { answerOf } from "../support/http2-client.js";

const ok = () => new Response("ok");
const textOf = async (answer) => (await answer).body.text();

inEveryMode("HTTP/2", (it) => {
  it("gives the handler its URL, a Host, and cookies joined again", async (start) => {
    const app = start(({ url, headers }) => Response.json([url, ...headers]));
    const client = app.http2();
    const headers = { host: "example.test", cookie: ["a=1", "b=2"], "x-a": ["1", "é"] };
    assert.deepEqual(await (await client.request("/a?b", { headers })).body.json(), [
      `${app.server.url.protocol}//example.test/a?b`,
      ["cookie", "a=1; b=2"],
      ["host", "example.test"],
      ["x-a", "1, é"],
    ]);
    assert.equal((await client.request("/", { headers: { host: "a:99999" } })).statusCode, 400);
    const star = client.open("*", { ":method": "OPTIONS" }, { endStream: true });
    assert.equal((await answerOf(star)).statusCode, 200);
  });

  it("answers many streams at once, each with its own body", async (start) => {
    const client = start(async (request) => {
      const body = await request.arrayBuffer();
      await sleep(body.byteLength % 20);
      return new Response(body);
    }).http2();
    const bodies = Array.from({ length: 150 }, (_, index) => pattern(1 + index * 701, index));
    const echo = async (body) => {
      const answer = await client.request("/", { method: "POST", body });
      assert.ok(body.equals(Buffer.from(await answer.body.arrayBuffer())));
    };
    await Promise.all(bodies.map(echo));
  });

  it("announces the limits that it was given", async (start) => {
    const http2 = {
      streamWindowSize: 100_000,
      connectionWindowSize: 300_000,
      maxFrameSize: 20_000,
      maxConcurrentStreams: 7,
    };
    const client = start({ fetch: ok, http2 }).http2();
    await textOf(client.request("/"));
    const { remoteSettings: given, state } = client.session;
    assert.deepEqual(
      [
        given.initialWindowSize,
        state.remoteWindowSize,
        given.maxFrameSize,
        given.maxConcurrentStreams,
      ],
      Object.values(http2),
    );
  });

  it("can be the only protocol, or be turned off", async (start, _, mode) => {
    const only = start({ fetch: ok, http1: false });
    assert.equal(await textOf(only.http2().request("/")), "ok");
    if (mode.secure) await assert.rejects(only.raw(head("GET /")));
    else assert.equal((await only.raw(head("GET /"))).status, 505);
    const off = start({ fetch: ok, http2: false });
    await assert.rejects(off.http2().request("/"));
    assert.equal((await off.raw(head("GET /"))).body, "ok");
  });

  it("sends no body for HEAD, 204 and 304, and no header of HTTP/1's", async (start) => {
    const cancelled = deferred();
    const hop = { connection: "close", "keep-alive": "timeout=5", upgrade: "a", te: "gzip" };
    const client = start(({ url }) => {
      const last = url.split("/").at(-1);
      const headers = { ...hop, "content-length": "1234" };
      if (last === "endless")
        return new Response(streamOf(forever("x"), cancelled.resolve), { headers });
      return new Response(null, { status: Number(last), headers: hop });
    }).http2();
    const answer = await client.request("/endless", { method: "HEAD" });
    assert.deepEqual([answer.headers["content-length"], await textOf(answer)], ["1234", ""]);
    await cancelled.promise;
    for (const status of [204, 304]) {
      const { statusCode, headers } = await client.request(`/${status}`);
      assert.deepEqual([statusCode, Object.keys(headers)], [status, ["date"]]);
    }
  });

  it("resets a stream that fails midway, and only that stream", async (start, t) => {
    captureErrors(t);
    async function* failing() {
      yield "abc";
      await sleep(20);
      throw new Error("midway");
    }
    const app = start(({ url }) => (url.endsWith("/") ? ok() : new Response(streamOf(failing()))));
    const client = app.http2();
    await assert.rejects(
      textOf(client.request("/fail")),
      new RegExp(`code ${constants.NGHTTP2_INTERNAL_ERROR}`),
    );
    assert.equal(await textOf(client.request("/")), "ok");
    assert.equal(app.server.stats().totalConnections, 1);
  });

  it("takes large headers, up to the limit", async (start) => {
    const app = start(({ headers }) => new Response(String(headers.get("big").length)));
    const client = app.http2({ maxSendHeaderBlockLength: 1_000_000 });
    const ofSize = (size) => client.request("/", { headers: { big: "x".repeat(size) } });
    assert.equal(await textOf(ofSize(60_000)), "60000");
    assert.equal((await ofSize(66_000)).statusCode, 431);
  });

  it("refuses a body that is too large, with or without a length", async (start) => {
    const fetch = async (request) => new Response(await request.text());
    const client = start({ fetch, maxRequestBodySize: 100_000 }).http2();
    const body = pattern(3_000_000);
    assert.equal((await client.request("/", { method: "POST", body })).statusCode, 413);
    assert.equal((await answerOf(client.open("/").end(body))).statusCode, 413);
    assert.equal(await textOf(client.request("/", { method: "POST", body: "small" })), "small");
  });

  it("gets its window back from bodies that are left unread", async (start) => {
    const app = start({
      fetch: async (request) =>
        request.url.endsWith("/") ? ok() : new Response(await request.text()),
      http2: { connectionWindowSize: 100_000 },
    });
    const client = app.http2();
    for (const size of [90_000, 4_000_000, 90_000]) {
      assert.equal(
        await textOf(client.request("/", { method: "POST", body: pattern(size) })),
        "ok",
      );
    }
    assert.equal(await textOf(client.request("/echo", { method: "POST", body: "read" })), "read");
    assert.equal(app.server.stats().totalConnections, 1);
  });

  it("sends 100 Continue only when the handler reads", async (start) => {
    const client = start(async (request) => {
      await sleep(20);
      return new Response(request.url.endsWith("/no") ? "no" : await request.text());
    }).http2();
    const invited = [];
    for (const [path, answer] of [
      ["/no", "no"],
      ["/yes", "hi"],
    ]) {
      const stream = client.open(path, { expect: "100-continue" });
      stream.on("continue", () => invited.push(path) && stream.end("hi"));
      assert.equal(await textOf(answerOf(stream)), answer);
    }
    assert.deepEqual(invited, ["/yes"]);
  });

  it("aborts every open request when the connection drops", async (start) => {
    const signals = [];
    const client = start(({ signal }) => new Promise(() => signals.push(signal))).http2();
    for (let count = 0; count < 3; count++) client.open("/");
    await until(() => signals.length === 3);
    client.destroy();
    await until(() => signals.every((signal) => signal.aborted));
  });

  it("survives a client that cancels all of its streams at once", async (start) => {
    const app = start(({ url }) => (url.endsWith("/") ? ok() : new Promise(() => {})));
    const client = app.http2();
    await textOf(client.request("/"));
    const streams = Array.from({ length: 100 }, () =>
      client.open("/never", {}, { endStream: true }),
    );
    await new Promise(setImmediate);
    for (const stream of streams) stream.close(constants.NGHTTP2_CANCEL);
    assert.equal(await textOf(client.request("/")), "ok");
    await until(() => app.server.stats().requestsInFlight === 0);
    assert.equal(app.server.stats().totalConnections, 1);
  });

  it("resets a stream whose window stays shut past idleTimeout", async (start) => {
    const cancelled = deferred();
    const fetch = () => new Response(streamOf(forever(new Uint8Array(65_536)), cancelled.resolve));
    start({ fetch, idleTimeout: 0.2 }).http2().open("/", {}, { endStream: true });
    assert.equal((await cancelled.promise).name, "AbortError");
  });

  it("says GOAWAY to an idle client, however much it pings", async (start) => {
    const client = start({ fetch: () => sleep(400).then(ok), idleTimeout: 0.2 }).http2();
    assert.equal(await textOf(client.request("/")), "ok");
    const { session } = client;
    const goAway = once(session, "goaway");
    await until(() => session.closed || session.destroyed || void session.ping(() => {}));
    assert.equal((await goAway)[0], constants.NGHTTP2_NO_ERROR);
  });

  it("finishes open streams on stop(), even one that waits for its window", async (start) => {
    const release = deferred();
    const body = pattern(10_000);
    const app = start(({ url }) =>
      url.endsWith("slow") ? release.promise.then(ok) : new Response(body),
    );
    const [busy, narrow] = [app.http2(), app.http2({ settings: { initialWindowSize: 0 } })];
    const slow = busy.request("/slow");
    const waiting = await narrow.request("/");
    const { session } = narrow;
    await until(() => app.server.stats().totalRequests === 2);
    const goAway = once(busy.session, "goaway");
    const stopped = app.server.stop();
    await Promise.all([goAway, sleep(400)]);
    release.resolve();
    session.settings({ initialWindowSize: 65_535 });
    assert.equal(await textOf(slow), "ok");
    assert.ok(body.equals(Buffer.from(await waiting.body.arrayBuffer())));
    await stopped;
  });
});
