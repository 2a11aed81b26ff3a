// docs/api.md of 0.1.0, but for its limits.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { mkdirSync, openAsBlob, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { installFastGlobals, serve } from "handoff-http";
import { makeCertificate, testCertificate } from "../support/certificates.js";
import { launch } from "../support/child.js";
import { captureErrors, clientsOf, deferred, head, NodeResponse } from "../support/harness.js";
import { assertHas, beside, freePort, STAGES, scratchFolder, start } from "./support.js";

installFastGlobals();

const MIB = 1024 * 1024;

export function library(handoff) {
  const app = { handoff, fetch: (request) => new Response(request.url) };

  test("the server's members", async (t) => {
    const { server, json, text } = start(t, {
      handoff,
      ringSize: 4096,
      routes: { "/health": new Response("ok") },
      fetch: (request, server) => Response.json(server.requestIP(request)),
    });
    assert.equal(server.url.href, `http://127.0.0.1:${server.port}/`);
    assert.deepEqual([server.hostname, server.handoff], ["127.0.0.1", handoff]);
    assertHas(await json(), { address: "127.0.0.1", port: Number, family: "IPv4" });
    assert.equal(await text("/health", { method: "POST" }), "ok");
    assert.equal(server.requestIP(new Request("http://localhost/")), null);
    assertHas(server.stats(), {
      openConnections: Number,
      openWebSockets: 0,
      requestsInFlight: Number,
      totalConnections: Number,
      totalRequests: 2,
    });
  });

  test("PORT, log, ref() and unref(), with Node's own globals", async (t) => {
    const env = { PORT: `${await freePort()}` };
    const program = launch(t, process.execPath, [beside("unref.mjs"), handoff], { env });
    await program.printed(/ready/);
    const { text } = clientsOf(t, `http://127.0.0.1:${env.PORT}/`);
    assert.equal(await text("/first"), "0.0.0.0");
    await program.printed(/ request HTTP\/1.1 GET \/first 200 /);
    await text("/unref", { reset: true });
    assert.equal((await program.exit).code, 0);
  });

  test("error codes, and reusePort", (t) => {
    const { port } = start(t, app).server;
    for (const [options, code] of [
      [{ port }, "EADDRINUSE"],
      [{ idleTimeout: -1 }, "ERR_HANDOFF_INVALID_OPTION"],
      [{ static: { "/": new Response() } }, "ERR_HANDOFF_UNSUPPORTED_OPTION"],
      [{ tls: { cert: "a", key: "b" } }, "ERR_HANDOFF_TLS"],
    ]) {
      assert.throws(() => start(t, { ...app, ...options }), { code });
    }
    const off = { development: false, id: false, ipv6Only: false, static: false, unix: false };
    const first = start(t, { ...app, ...off, log: false, mine: 1, reusePort: true }).server;
    assert.equal(start(t, { ...app, port: first.port, reusePort: true }).server.port, first.port);
  });

  test("stop() lets a request finish, and stop(true) does not", async (t) => {
    for (const force of [false, true]) {
      const [asked, answer] = [deferred(), deferred()];
      const fetch = () => {
        asked.resolve();
        return answer.promise;
      };
      const { server, connect } = start(t, { handoff, fetch });
      const client = await connect(head("GET /"));
      await asked.promise;
      const stopped = force ? server.stop(true) : server.stop();
      if (!force) answer.resolve(new Response("late"));
      assert.match(await client.rest(), force ? /^$/ : /\r\n\r\nlate$/);
      await stopped;
    }
  });

  test("error(), and what answers without it or without fetch", async (t) => {
    const logged = captureErrors(t);
    const fetch = () => Promise.reject(new Error("secret"));
    const error = ({ message }) => new Response(message, { status: 502 });
    const ask = (options) => start(t, { handoff, ...options }).raw(head("GET /"));
    assertHas(await ask({ fetch, error }), { status: 502, body: "secret" });
    assertHas(await ask({ fetch }), { status: 500, body: /^(?!.*secret)/ });
    assert.match(logged.join(), /secret/);
    assertHas(await ask({ routes: { "/a": new Response("a") } }), { status: 404 });
  });

  test("requests", async (t) => {
    const [store, waiting] = [new AsyncLocalStorage(), deferred()];
    const { raw, connect } = start(t, {
      handoff,
      async fetch(request) {
        const { url, headers, signal } = request;
        if (url.endsWith("/wait")) {
          waiting.resolve({ aborted: once(signal, "abort") });
          return new Response(new ReadableStream());
        }
        const earlier = store.getStore() ?? "none";
        store.enterWith(url);
        const fields = [headers.get("x-a"), headers.get("cookie")];
        return new Response([url, ...fields, earlier, await request.text()].join("|"));
      },
    });
    await raw(head("GET /"));
    const fields = ["X-A: 1", "X-A: 2", "Cookie: a=1", "Cookie: b=2", "Content-Length: 2"];
    const client = await connect(head("POST /a/../b", ...fields, "Expect: 100-continue"));
    assertHas(await client.response(), { status: 100 });
    client.write("hi");
    assertHas(await client.response(), { body: "http://example.test/b|1, 2|a=1; b=2|none|hi" });
    client.write(head("GET /wait"));
    const { aborted } = await waiting.promise;
    client.destroy();
    await aborted;
  });

  test("responses", async (t) => {
    const file = `${scratchFolder(t)}/file`;
    writeFileSync(file, "file");
    const zipped = new Response(gzipSync("far"), { headers: { "content-encoding": "gzip" } });
    const upstream = start(t, { handoff, routes: { "/": zipped } }).server;
    const answers = {
      "/blob": async () => new Response(await openAsBlob(file)),
      "/stream": () => new Response(ReadableStream.from([Buffer.from("stream")])),
      "/proxy": () => fetch(upstream.url),
      "/native": () => new NodeResponse("native"),
      "/moved": () => Response.redirect("/blob"),
    };
    const { raw } = start(t, {
      handoff,
      serverTiming: true,
      fetch: ({ url }) => answers[new URL(url).pathname](),
    });
    const get = (path) => raw(head(`GET ${path}`));
    assertHas(await get("/blob"), { body: "file" });
    assertHas(await get("/stream"), { body: "stream" });
    assertHas(await get("/native"), { body: "native" });
    const proxied = await get("/proxy");
    assert.deepEqual([proxied.body, proxied.headers["content-encoding"]], ["far", undefined]);
    const { status, headers } = await get("/moved");
    assert.deepEqual([status, headers.location], [302, "/blob"]);
    for (const stage of STAGES.slice(0, -1)) {
      assert.match(headers["server-timing"], new RegExp(`(^|, )${stage};dur=[\\d.]+`));
    }
  });

  test("folders", async (t) => {
    const dir = scratchFolder(t);
    mkdirSync(`${dir}/sub`);
    for (const name of ["a.css", ".env", "sub/index.html"]) writeFileSync(`${dir}/${name}`, name);
    const { raw } = start(t, {
      ...app,
      routes: {
        "/assets/*": { dir, headers: { "cache-control": "max-age=600" } },
        "/assets/named/*": { dir: pathToFileURL(dir), index: "a.css" },
        "/assets/fixed": new Response("fixed"),
        "/bare/*": { dir, index: false },
      },
    });
    const { headers } = await raw(head("GET /assets/a.css"));
    assertHas(headers, {
      "content-type": /^text\/css/,
      "cache-control": "max-age=600",
      "last-modified": /GMT$/,
    });
    for (const [request, expected] of [
      [head("GET /assets/a.css", `If-None-Match: ${headers.etag}`), { status: 304 }],
      [head("GET /assets/a.css", 'If-Match: "other"'), { status: 412 }],
      [head("GET /assets/a.css", "Range: bytes=2-"), { status: 206, body: "css" }],
      [head("GET /assets/sub"), { status: 301 }],
      [head("GET /assets/sub/"), { body: "sub/index.html" }],
      [head("GET /assets/named/"), { body: "a.css" }],
      [head("GET /assets/fixed"), { body: "fixed" }],
      [head("GET /assets/.env"), { status: 404 }],
      [head("GET /assets/missing"), { status: 404 }],
      [head("GET /bare/sub/"), { status: 404 }],
      [head("DELETE /assets/a.css"), { body: "http://example.test/assets/a.css" }],
    ]) {
      assertHas(await raw(request), expected);
    }
  });

  test("TLS, HTTP/2 and HTTP/3", async (t) => {
    const { cert, key } = testCertificate();
    const tls = { cert: Buffer.from(cert), key };
    const both = { streamWindowSize: MIB, connectionWindowSize: 2 * MIB, maxConcurrentStreams: 7 };
    const { server, multiplexed, text } = start(t, {
      ...app,
      tls,
      http2: { ...both, maxFrameSize: 32_768 },
      http3: { ...both, sendWindowSize: MIB },
    });
    const client = multiplexed();
    assertHas((await client.request("/")).headers, { "alt-svc": `h3=":${server.port}"; ma=3600` });
    assertHas(client.session.remoteSettings, {
      initialWindowSize: MIB,
      maxFrameSize: 32_768,
      maxConcurrentStreams: 7,
    });
    assert.equal(await clientsOf(t, server.url, { quic: true }).text(), server.url.href);

    const next = makeCertificate({ isLeaf: true });
    assert.throws(() => server.reloadTls({ cert: next.cert, key }), { code: "ERR_HANDOFF_TLS" });
    assert.equal(await text(), server.url.href);
    server.reloadTls({ cert: next.cert, key: next.key });
    assert.equal((await multiplexed({ ca: next.cert }).request("/")).statusCode, 200);

    const onlyHttp2 = start(t, { ...app, http1: false });
    assert.equal((await onlyHttp2.multiplexed().request("/")).statusCode, 200);
    await assert.rejects(start(t, { ...app, tls, http2: false }).text());
    assert.throws(() => serve({ ...app, http3: true }), { code: "ERR_HANDOFF_INVALID_OPTION" });
  });
}
