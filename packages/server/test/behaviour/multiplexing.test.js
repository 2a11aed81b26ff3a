// What HTTP/2 and HTTP/3 have in common. The other behaviour tests also run over both.

import assert from "node:assert/strict";
import { once } from "node:events";
import { constants } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import {
  captureErrors,
  deferred,
  forever,
  inEveryMode,
  pattern,
  streamOf,
  until,
} from "../support/harness.js";
import { answerOf } from "../support/http2-client.js";

const ok = () => new Response("ok");
const textOf = async (answer) => (await answer).body.text();

inEveryMode("streams", (it) => {
  it("gives the handler its URL, a Host, and cookies joined again", async (start) => {
    const app = start(({ url, headers }) => Response.json([url, ...headers]));
    const client = app.multiplexed();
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
      // The handlers take different times, so that they answer out of order.
      await sleep(body.byteLength % 20);
      return new Response(body);
    }).multiplexed();
    const bodies = Array.from({ length: 150 }, (_, index) => pattern(1 + index * 701, index));
    const echo = async (body) => {
      const answer = await client.request("/", { method: "POST", body });
      assert.ok(body.equals(Buffer.from(await answer.body.arrayBuffer())));
    };
    await Promise.all(bodies.map(echo));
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
    }).multiplexed();
    const answer = await client.request("/endless", { method: "HEAD" });
    assert.deepEqual([answer.headers["content-length"], await textOf(answer)], ["1234", ""]);
    await cancelled.promise;
    for (const status of [204, 304]) {
      const { statusCode, headers } = await client.request(`/${status}`);
      const names = Object.keys(headers).filter((name) => name !== "alt-svc");
      assert.deepEqual([statusCode, names], [status, ["date"]]);
    }
  });

  it("resets a stream that fails midway, and only that stream", async (start, t) => {
    captureErrors(t);
    const begun = deferred();
    async function* failing() {
      yield "abc";
      await begun.promise;
      throw new Error("midway");
    }
    const app = start(({ url }) => (url.endsWith("/") ? ok() : new Response(streamOf(failing()))));
    const client = app.multiplexed();
    const { body } = await client.request("/fail");
    await once(body, "readable");
    begun.resolve();
    await assert.rejects(body.text(), new RegExp(`code ${constants.NGHTTP2_INTERNAL_ERROR}`));
    assert.equal(await textOf(client.request("/")), "ok");
    assert.equal(app.server.stats().totalConnections, 1);
  });

  it("takes large headers, up to the limit", async (start, _, mode) => {
    const app = start(({ headers }) => new Response(String(headers.get("big").length)));
    const client = app.multiplexed({ maxSendHeaderBlockLength: 1_000_000 });
    const ofSize = (size) => client.request("/", { headers: { big: "x".repeat(size) } });
    assert.equal(await textOf(ofSize(60_000)), "60000");
    // The HTTP/3 client heeds the limit that it was told, and does not send this.
    if (mode.quic) await assert.rejects(ofSize(66_000));
    else assert.equal((await ofSize(66_000)).statusCode, 431);
  });

  it("refuses a body that is too large, with or without a length", async (start) => {
    const fetch = async (request) => new Response(await request.text());
    const client = start({ fetch, maxRequestBodySize: 100_000 }).multiplexed();
    const body = pattern(3_000_000);
    assert.equal((await client.request("/", { method: "POST", body })).statusCode, 413);
    assert.equal((await answerOf(client.open("/").end(body))).statusCode, 413);
    assert.equal(await textOf(client.request("/", { method: "POST", body: "small" })), "small");
  });

  it("gets its window back from bodies that are left unread", async (start, _, mode) => {
    const app = start({
      fetch: async (request) =>
        request.url.endsWith("/") ? ok() : new Response(await request.text()),
      [mode.quic ? "http3" : "http2"]: { connectionWindowSize: 100_000 },
    });
    const client = app.multiplexed();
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
      // The pause gives the server time to send a 100 Continue that nothing has asked for.
      await sleep(20);
      return new Response(request.url.endsWith("/no") ? "no" : await request.text());
    }).multiplexed();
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
    const client = start(({ signal }) => new Promise(() => signals.push(signal))).multiplexed();
    for (let count = 0; count < 3; count++) client.open("/");
    await until(() => signals.length === 3);
    client.destroy();
    await until(() => signals.every((signal) => signal.aborted));
  });

  it("survives a client that cancels all of its streams at once", async (start) => {
    const app = start(({ url }) => (url.endsWith("/") ? ok() : new Promise(() => {})));
    const client = app.multiplexed();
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
});
