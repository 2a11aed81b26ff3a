import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer, text as textOf } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import zlib from "node:zlib";
import { fetch as ownFetch } from "handoff-http";
import { Hono } from "hono";
import { proxy } from "hono/proxy";
import { fetch as undiciFetch } from "undici";
import { deferred, fastGlobals, head, inEveryMode, pattern, streamOf } from "../support/harness.js";

const TEXT = "squeeze me ".repeat(1000);
const CODINGS = {
  gzip: [zlib.gzipSync, zlib.gunzipSync],
  deflate: [zlib.deflateSync, zlib.inflateSync],
  br: [zlib.brotliCompressSync, zlib.brotliDecompressSync],
  identity: [Buffer.from, Buffer.from],
};

async function upstreamOf(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves `content` in the coding that the path names. `/stored` is gzip that does not say so. */
function encodingUpstream(t, content) {
  return upstreamOf(t, ({ url }, response) => {
    const coding = url.slice(1);
    const body = (CODINGS[coding] ?? CODINGS.gzip)[0](content);
    if (coding !== "stored" && coding !== "identity")
      response.setHeader("content-encoding", coding);
    const hop = { connection: "keep-alive, x-hop", "x-hop": "1", "keep-alive": "timeout=5" };
    response.writeHead(200, { ...hop, "content-length": body.length, "x-end": "1" }).end(body);
  });
}

/** What a client makes of a response, by its headers. */
async function decoded({ headers, body }) {
  const bytes = Buffer.from(await body.arrayBuffer());
  return CODINGS[headers["content-encoding"] ?? "identity"][1](bytes);
}

async function* after(promise) {
  yield await promise;
}

const byHono = (handler) => new Hono().get("/", handler).fetch(new Request("http://a/"));

const PASSED_ON = {
  direct: (fetched) => fetched,
  clone: (fetched) => fetched.clone(),
  rewrapped: (fetched) => new Response(fetched.body, fetched),
  tee: (fetched) => new Response(fetched.body.tee()[0], fetched),
  piped: (fetched) => new Response(fetched.body.pipeThrough(new TransformStream()), fetched),
  bytes: async (fetched) => new Response(await fetched.arrayBuffer(), fetched),
  blob: async (fetched) => new Response(await fetched.blob(), fetched),
  copied: ({ body, headers }) => new Response(body, { headers: new Headers(headers) }),
  entries: async (fetched) =>
    new Response(await fetched.arrayBuffer(), { headers: Object.fromEntries(fetched.headers) }),
  generator: (fetched) =>
    new Response(
      ReadableStream.from(
        (async function* () {
          yield* fetched.body;
        })(),
      ),
      fetched,
    ),
  concatenated: async (fetched) => new Response(await buffer(fetched.body), fetched),
  honoBody: (fetched) => byHono((c) => c.body(fetched.body, fetched)),
  honoProxy: (fetched) => byHono(() => proxy(fetched.url, { customFetch: async () => fetched })),
};

inEveryMode("proxying by Node's fetch", (it) => defineTests(it, globalThis.fetch));
inEveryMode("proxying by our fetch", (it) => defineTests(it, ownFetch));

function defineTests(it, fetch) {
  it("forwards a request, whatever it says about its own connection", async (start, t) => {
    const upstream = await upstreamOf(t, async (request, response) => {
      response.end(`${request.headers["x-a"]} ${await textOf(request)}`);
    });
    const ways = {
      copy: (request) => fetch(new Request(upstream, request)),
      init: (request) => fetch(upstream, request),
      clone: (request) => fetch(new Request(upstream, request.clone())),
      parts: ({ method, headers, body }) =>
        fetch(upstream, { method, headers: Object.fromEntries(headers), body, duplex: "half" }),
    };
    const seen = [];
    const app = start((request) => {
      seen.push(request.headers.get(request.headers.get("x-a")));
      return ways[request.url.split("/").at(-1)](request);
    });
    const sized = "Content-Length: 2";
    const requests = [
      ["transfer-encoding", "chunked", "2\r\nhi\r\n0\r\n\r\n"],
      ["expect", "100-continue", "hi", sized],
      ["keep-alive", "timeout=5", "hi", sized, "Connection: keep-alive"],
      ["upgrade", "h2c", "hi", sized, "Connection: Upgrade, HTTP2-Settings", "HTTP2-Settings: AA"],
      ["connection", "x-a", "hi", sized],
    ];
    for (const way of Object.keys(ways)) {
      for (const [name, value, body, ...more] of requests) {
        const lines = [`X-A: ${name}`, `${name}: ${value}`, ...more];
        const client = await app.connect(head(`POST /${way}`, ...lines) + body);
        let response = await client.response();
        if (response.status === 100) response = await client.response();
        assert.deepEqual([way, response.body, seen.pop()], [way, `${name} hi`, value]);
      }
    }
  });

  it("sends headers that fit a fetched body, however it is passed on", async (start, t) => {
    for (const content of [Buffer.from(TEXT), pattern(3000)]) {
      const upstream = await encodingUpstream(t, content);
      const app = start(async ({ url }) => {
        const [way, coding] = url.split("/").slice(-2);
        return PASSED_ON[way](await fetch(`${upstream}/${coding}`));
      });
      for (const way of Object.keys(PASSED_ON)) {
        for (const coding of Object.keys(CODINGS)) {
          const response = await app.send(`/${way}/${coding}`);
          const { headers } = response;
          assert.ok(content.equals(await decoded(response)), `${way} ${coding}`);
          assert.deepEqual([way, headers["x-end"], headers["x-hop"]], [way, "1", undefined]);
          if (coding === "identity" && way !== "piped" && way !== "generator") {
            assert.equal(headers["content-length"], `${content.length}`, way);
          }
        }
      }
    }
  });

  it("keeps a coding that the bytes are in, and drops a length that they lack", async (start, t) => {
    const upstream = await encodingUpstream(t, TEXT);
    const get = (path) => fetch(`${upstream}/${path}`);
    const gzip = { headers: { "content-encoding": "gzip" } };
    const through = (transform) => (fetched) =>
      new Response(fetched.body.pipeThrough(transform), fetched);
    const twice = () =>
      new TransformStream({
        transform: (chunk, out) => out.enqueue(Buffer.concat([chunk, chunk])),
      });
    const ways = {
      stored: async () => new Response((await get("stored")).body, gzip),
      recompressed: () => get("gzip").then(through(new CompressionStream("gzip"))),
      rezipped: () => get("br").then(async (f) => new Response(CODINGS.br[0](await f.text()), f)),
      ownHeaders: async () => new Response((await get("gzip")).body, gzip),
      doubled: () => get("identity").then(through(twice())),
      edited: () => get("identity").then(async (f) => new Response((await f.text()).repeat(2), f)),
    };
    const app = start(({ url }) => ways[url.split("/").at(-1)]());
    const codings = { stored: "gzip", recompressed: "gzip", rezipped: "br" };
    for (const way of Object.keys(ways)) {
      const response = await app.send(`/${way}`);
      assert.deepEqual([way, response.headers["content-encoding"]], [way, codings[way]]);
      const times = way === "doubled" || way === "edited" ? 2 : 1;
      assert.ok(`${await decoded(response)}` === TEXT.repeat(times), way);
    }
  });

  it("passes on a decoded body that could pass for an encoded one", async (start, t) => {
    const lookAlikes = [
      ...["[]", "ok", "3", ""].map((text) => ["br", Buffer.from(text)]),
      ...["gzip", "br", "deflate"].map((coding) => [coding, CODINGS[coding][0](TEXT)]),
    ];
    for (const [coding, content] of lookAlikes) {
      const upstream = await encodingUpstream(t, content);
      const app = start(async ({ url }) =>
        PASSED_ON[url.split("/").at(-1)](await fetch(`${upstream}/${coding}`)),
      );
      for (const way of Object.keys(PASSED_ON)) {
        const { headers, body } = await app.send(`/${way}`);
        const sent = [headers["content-encoding"], Buffer.from(await body.arrayBuffer())];
        assert.deepEqual(sent, [undefined, content], `${way} ${coding} ${content.length}`);
      }
    }
  });

  it("knows an upstream's coding on an edited body, or among the app's own fields", async (start, t) => {
    const upstream = await encodingUpstream(t, "[1]");
    const only = ({ headers }) => ({
      headers: { "content-encoding": headers.get("content-encoding") },
    });
    const ways = {
      text: async (f) => new Response((await f.text()).replace(1, 2), f),
      bytes: async (f) => new Response(Buffer.from((await f.text()).replace(1, 2)), f),
      onlyBytes: async (f) => new Response(await f.arrayBuffer(), only(f)),
      onlyBlob: async (f) => new Response(await f.blob(), only(f)),
      onlyPiped: (f) => new Response(f.body.pipeThrough(new TransformStream()), only(f)),
      library: async (f) => PASSED_ON.entries(await undiciFetch(f.url)),
    };
    const app = start(async ({ url }) => {
      const [way, coding] = url.split("/").slice(-2);
      return ways[way](await fetch(`${upstream}/${coding}`));
    });
    for (const way of Object.keys(ways)) {
      for (const coding of ["gzip", "br", "deflate"]) {
        const { headers, body } = await app.send(`/${way}/${coding}`);
        const expected = way === "text" || way === "bytes" ? "[2]" : "[1]";
        assert.deepEqual(
          [way, coding, headers["content-encoding"], await body.text()],
          [way, coding, undefined, expected],
        );
      }
    }
  });

  it("leaves the app's own fields alone, with a Date or without", async (start, t) => {
    const upstream = await encodingUpstream(t, TEXT);
    await (await fetch(`${upstream}/gzip`)).text();
    const date = "Tue, 01 Jan 2019 00:00:00 GMT";
    const gate = deferred();
    const ways = {
      upgrade: () =>
        new Response("no", {
          status: 426,
          headers: { date, upgrade: "TLS/1.3", connection: "upgrade" },
        }),
      unchecked: () => new Response("plain", { headers: { date, "content-encoding": "gzip" } }),
      late: () =>
        new Response(streamOf(after(gate.promise)), { headers: { "content-encoding": "gzip" } }),
      sized: () =>
        new Response(streamOf(after(nextTurn("abc"))), {
          headers: { date, "content-length": "3" },
        }),
      closing: async () => {
        const fetched = await fetch(`${upstream}/identity`);
        return new Response(fetched.body, { headers: { connection: "close" } });
      },
    };
    const app = start(({ url }) => ways[url.split("/").at(-1)]());
    const headersOf = async (way) =>
      (await app.raw(head(`GET /${way}`), { bodiless: true })).headers;
    // An app's tests fetch from their own process.
    if (app.server.protocol === "http") await (await fetch(`${app.server.url}upgrade`)).text();
    const { upgrade, connection } = await headersOf("upgrade");
    assert.deepEqual([upgrade, connection], ["TLS/1.3", "upgrade"]);
    assert.equal((await headersOf("unchecked"))["content-encoding"], "gzip");
    assert.equal((await headersOf("late"))["content-encoding"], "gzip");
    assert.equal((await headersOf("sized"))["content-length"], "3");
    assert.equal((await headersOf("closing")).connection, "close");
    gate.resolve(zlib.gzipSync("late"));
  });

  it("sends the head of a fetched event stream before its first event", async (start, t) => {
    const upstream = await upstreamOf(t, (_, response) => {
      response.writeHead(200, { "content-encoding": "br" }).flushHeaders();
    });
    const app = start(async () => PASSED_ON.rewrapped(await fetch(upstream)));
    const { status, headers } = await app.raw(head("GET /"), { bodiless: true });
    assert.deepEqual([status, headers["content-encoding"]], [200, undefined]);
  });

  it("ends a forwarded request when its client leaves", async (start, t) => {
    let client;
    let closed;
    const upstreamClosed = new Promise((resolve) => {
      closed = resolve;
    });
    const upstream = await upstreamOf(t, (request) => {
      request.socket.on("close", closed);
      client.destroy();
    });
    const app = start((request) => fetch(new Request(upstream, request)));
    client = await app.connect(head("GET /"));
    await upstreamClosed;
  });

  if (!fastGlobals) return;
  it("gives a replaced body its own length", async (start, t) => {
    const upstream = await upstreamOf(t, async (request, response) => {
      response.end(`${request.headers["content-length"]} ${await textOf(request)}`);
    });
    const app = start(({ method, headers, url }) => {
      const init = { method, headers, body: "longer" };
      return url.endsWith("/copy") ? fetch(new Request(upstream, init)) : fetch(upstream, init);
    });
    for (const path of ["/copy", "/init"]) {
      assert.equal(await app.text(path, { method: "POST", body: "hi" }), "6 longer");
    }
  });
}
