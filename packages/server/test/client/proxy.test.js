// What proxy() makes of unusual requests, responses and options.

import assert from "node:assert/strict";
import { once } from "node:events";
import http2 from "node:http2";
import { text as textOf } from "node:stream/consumers";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { fetch, proxy, serve } from "handoff-http";
import { coreOf } from "../../dist/server.js";
import { captureErrors, clientsOf, head, streamOf } from "../support/harness.js";
import { httpUpstream, listenAsUpstream, rawUpstream } from "../support/upstreams.js";

function front(t, handler) {
  const server = serve({ port: 0, hostname: "127.0.0.1", fetch: handler });
  t.after(() => server.stop(true));
  return { server, ...clientsOf(t, server.url) };
}

async function describe(request, response) {
  const { url, headers } = request;
  response.end(JSON.stringify({ url, headers, body: await textOf(request) }));
}

test("a silent upstream gets its timeout once, and not twice", async (t) => {
  captureErrors(t);
  const { origin, server: upstream } = await httpUpstream(t, () => {});
  const { server, send } = front(t, (request) => proxy(request, origin, { timeout: 1000 }));
  const response = send();
  await once(upstream, "request");
  coreOf(server).native.skipTime(1000);
  assert.equal((await response).statusCode, 504);
});

test("the body of a GET is passed on, whole or as it comes", async (t) => {
  const { origin } = await httpUpstream(t, describe);
  const { raw } = front(t, (request) => proxy(request, origin));
  for (const body of ["abc", "x".repeat(500_000)]) {
    const response = await raw(head("GET /", `Content-Length: ${body.length}`) + body);
    assert.equal(JSON.parse(response.body).body, body);
  }
});

test("its own fields may be an object, Headers or pairs", async (t) => {
  const { origin } = await httpUpstream(t, describe);
  for (const headers of [{ "X-Own": "1" }, new Headers({ "x-own": "1" }), [["X-Own", "1"]]]) {
    const request = new Request("http://front/", { headers: { "x-own": "0" } });
    const seen = await (await proxy(request, origin, { headers })).json();
    assert.deepEqual([seen.headers["x-own"], seen.headers["x-forwarded-for"]], ["1", "unknown"]);
  }
  const handshake = new Request("http://front/", { headers: { upgrade: "websocket" } });
  await assert.rejects(proxy(handshake, origin), /cannot find this WebSocket's connection/);
});

test("dots that an upstream might uncover do not leave the target's path", async (t) => {
  const { origin } = await httpUpstream(t, describe);
  const statusOf = async (path, base) =>
    (await proxy(new Request(`http://front${path}`), origin + base)).status;
  for (const path of ["/..%2fa", "/..;/a", "/a%2F%2e%2E%5Cb", "/a%2f.."]) {
    assert.deepEqual([await statusOf(path, "/v2"), await statusOf(path, "")], [400, 200], path);
  }
  assert.equal(await statusOf("/@scope%2fname..b?q=/../", "/v2"), 200);
});

test("an unasked 100 Continue is skipped, and a transfer coding is not hidden", async (t) => {
  const logged = captureErrors(t);
  const { origin } = await rawUpstream(t, ({ line }, socket) => {
    const coding = line.includes("/coded") ? "gzip, chunked" : "chunked";
    socket.write(
      `HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 \u00e9\r\nproxy-authenticate: Basic\r\ntransfer-encoding: ${coding}\r\n\r\n2\r\nok\r\n0\r\n\r\n`,
    );
  });
  const plain = await proxy(new Request("http://front/"), origin);
  assert.deepEqual([plain.statusText, await plain.text(), [...plain.headers]], ["é", "ok", []]);
  assert.equal((await proxy(new Request("http://front/coded"), origin)).status, 502);
  assert.match(logged.join(), /Transfer-Encoding/);
});

test("a changed body loses the upstream's length, and an undecoded one keeps its coding", async (t) => {
  const packed = gzipSync("hello ".repeat(100));
  const { origin } = await httpUpstream(t, ({ url }, response) => {
    response.setHeader("date", "Sat, 02 Jan 2027 00:00:00 GMT");
    if (url === "/longer") return response.end("hello");
    const body = url === "/part" ? packed.subarray(5) : packed;
    response.writeHead(200, { "content-encoding": "gzip", "content-length": body.length });
    response.end(body);
  });
  const { send, text } = front(t, async (request) => {
    const answer = await proxy(request, origin);
    if (request.method === "HEAD") return answer;
    const flush = (controller) => controller.enqueue(Buffer.from("!!!"));
    return new Response(answer.body.pipeThrough(new TransformStream({ flush })), answer);
  });
  assert.equal(await text("/longer"), "hello!!!");
  // This records the same Date and coding as those of a body that fetch has decoded.
  assert.ok([...(await fetch(origin)).headers].length > 0);
  for (const [path, method] of [
    ["/", "HEAD"],
    ["/part", "GET"],
  ]) {
    const { headers, body } = await send(path, { method });
    await body.dump();
    assert.equal(headers["content-encoding"], "gzip", method);
  }
});

test("under a wrapper of the global, the Host and the protocol still hold", async (t) => {
  const real = globalThis.fetch;
  const wrapper = t.mock.method(globalThis, "fetch", (...values) => real(...values));
  const { origin } = await httpUpstream(t, describe);
  const request = new Request("http://shop.test/", {
    method: "POST",
    body: streamOf(["a"]),
    duplex: "half",
  });
  const seen = await (await proxy(request, origin, { preserveHost: true })).json();
  assert.deepEqual([seen.headers.host, seen.body, wrapper.mock.callCount()], ["shop.test", "a", 1]);
  // Node's fetch speaks HTTP/2 without TLS from undici 8.
  if (Number.parseInt(process.versions.undici, 10) < 8) return;
  const plain = await listenAsUpstream(t, http2.createServer(describe));
  const answer = await proxy(new Request("http://shop.test/"), plain.origin, { protocol: "http2" });
  assert.equal((await answer.json()).headers[":method"], "GET");
});
