import assert from "node:assert/strict";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import {
  captureErrors,
  deferred,
  forever,
  head,
  inEveryMode,
  pattern,
  streamOf,
} from "../support/harness.js";

async function* slowly(...chunks) {
  for (const chunk of chunks) {
    await sleep(10);
    if (chunk instanceof Error) throw chunk;
    yield chunk;
  }
}

inEveryMode("streamed responses", (it) => {
  it("arrive whole, from a stream that reuses one buffer", async (start) => {
    const whole = pattern(6_000_000);
    function* pieces() {
      const reused = Buffer.alloc(2_000_000);
      const sizes = [1, 0, 100, 20_000, 5, 300_000, 2_000_000];
      for (let offset = 0, turn = 0; offset < whole.length; turn++) {
        const size = whole.copy(reused, 0, offset, offset + sizes[turn % sizes.length]);
        offset += size;
        yield reused.subarray(0, size);
      }
    }
    const { body } = await start(() => new Response(streamOf(pieces()))).send();
    assert.ok(whole.equals(Buffer.from(await body.arrayBuffer())));
  });

  it("keep their own bytes when their chunks alternate within one turn", async (start) => {
    const bodies = [200_000, 0, 30, 400_000, 9_000].map((size, index) => pattern(size, index + 1));
    let arrived = 0;
    let together = deferred();
    async function* pieces(body) {
      for (let offset = 0, size = 7; offset < body.length; offset += size, size *= 3)
        yield body.subarray(offset, offset + size);
    }
    const app = start(async ({ url }) => {
      if (++arrived % bodies.length === 0) together.resolve();
      await together.promise;
      return new Response(streamOf(pieces(bodies[url.at(-1)])));
    });
    // The later rounds find memory that the earlier ones have used.
    for (let round = 0; round < 3; round++, together = deferred()) {
      const read = async (_, index) => (await app.send(`/${index}`)).body.arrayBuffer();
      for (const [index, received] of (await Promise.all(bodies.map(read))).entries())
        assert.ok(bodies[index].equals(Buffer.from(received)), `round ${round}, body ${index}`);
    }
  });

  it("keep a Content-Length, and are not chunked", async (start) => {
    const headers = { "content-length": "6" };
    const app = start(() => new Response(streamOf(slowly("abc", "def")), { headers }));
    const client = await app.connect(head("GET /").repeat(2));
    for (let count = 0; count < 2; count++) {
      const response = await client.response();
      assert.equal(response.headers["transfer-encoding"], undefined);
      assert.deepEqual([response.headers["content-length"], response.body], ["6", "abcdef"]);
    }
  });

  it("are broken off when they are shorter or longer than declared", async (start, t) => {
    const logged = captureErrors(t);
    const app = start(({ url }) => {
      const headers = { "content-length": url.split("/").at(-1) };
      return new Response(streamOf(url.includes("slow") ? slowly("abc", "def") : ["abc", "def"]), {
        headers,
      });
    });
    for (const path of ["/slow/7", "/slow/3", "/slow/4", "/quick/7", "/quick/3"]) {
      await assert.rejects(app.text(path), path);
    }
    assert.match(logged[0], /Content-Length is 7 bytes, but its stream gave 6/);
  });

  it("get no final chunk when they fail midway", async (start, t) => {
    const logged = captureErrors(t);
    const app = start(() => new Response(streamOf(slowly("abc", new Error("midway")))));
    await assert.rejects(app.text());
    const client = await app.connect(head("GET /"));
    assert.match(await client.rest(), /\r\n\r\n3\r\nabc\r\n$/);
    assert.deepEqual(logged, ["midway", "midway"]);
  });

  it("join the chunks of turn after turn, but hold none for long", async (start) => {
    const seen = deferred();
    let isSeen = false;
    async function* chunks() {
      for (let count = 0; count < 100; count++) yield await nextTurn("x");
      // The marker is no hexadecimal digit, which could pass for a chunk's size.
      yield "!";
      await seen.promise;
      // A stream that never rests is still sent as it goes.
      while (!isSeen) yield await nextTurn("z");
    }
    const client = await start(() => new Response(streamOf(chunks()))).connect(head("GET /"));
    const [, body] = (await client.readUntil("!\r\n")).split("\r\n\r\n");
    const pieces = body.split("\r\n").filter((_, index) => index % 2);
    assert.equal(pieces.join(""), `${"x".repeat(100)}!`);
    seen.resolve();
    await client.readUntil("z");
    isSeen = true;
    await client.readUntil("z\r\n0\r\n\r\n");
  });

  it("are cancelled for HEAD, and the connection is reusable", async (start) => {
    const cancelled = deferred();
    const endless = () => new Response(streamOf(forever("x"), cancelled.resolve));
    const app = start(({ method }) => (method === "HEAD" ? endless() : new Response("next")));
    const client = await app.connect(head("HEAD /") + head("GET /"));
    assert.equal((await client.response({ bodiless: true })).status, 200);
    assert.equal((await client.response()).body, "next");
    await cancelled.promise;
  });

  it("reach an HTTP/1.0 client as exact bytes, ended by close", async (start) => {
    const bytes = pattern(1_500_000);
    const app = start(() => new Response(streamOf(slowly(bytes, bytes))));
    const { headers, body } = await app.raw("GET / HTTP/1.0\r\nConnection: keep-alive\r\n\r\n");
    assert.equal(headers["transfer-encoding"], undefined);
    assert.notEqual(headers.connection, "keep-alive");
    assert.ok(body === bytes.toString("latin1").repeat(2));
  });

  it("can echo an upload while it is still arriving", async (start) => {
    const app = start((request) => new Response(request.body));
    const client = await app.connect(head("POST /", "Transfer-Encoding: chunked"));
    for (const word of ["one", "two"]) {
      client.write(`3\r\n${word}\r\n`);
      await client.readUntil(`${word}\r\n`);
    }
    client.write("0\r\n\r\n");
    assert.equal(await client.read(5), "0\r\n\r\n");

    const bytes = pattern(8_000_000);
    const { body } = await app.send("/", { method: "POST", body: bytes });
    assert.ok(bytes.equals(Buffer.from(await body.arrayBuffer())));
  });
});
