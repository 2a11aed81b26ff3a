// Calls whose parts end at different times, and what runs in the app's context meanwhile.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import dns from "node:dns";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";
import { fetch } from "handoff-http";
import { deferred, forever, pattern, streamOf } from "../support/harness.js";
import { deadOrigin, httpUpstream, secureUpstream } from "../support/upstreams.js";

test("an HTTP/2 upload goes on after a whole answer, until the server resets it", async (t) => {
  const [read, cancelled, body] = [deferred(), deferred(), pattern(3_000_000)];
  const { origin, server, tls } = await secureUpstream(t);
  server.on("stream", (stream, headers) => {
    if (headers[":path"] === "/read") read.resolve(buffer(stream));
    stream.respond({ ":status": 202 });
    stream.end(headers[":path"] === "/read" ? pattern(100_000) : "no");
  });
  const accepted = await fetch(`${origin}/read`, { method: "POST", body, tls });
  assert.ok(body.equals(await read.promise));
  assert.equal((await accepted.arrayBuffer()).byteLength, 100_000);

  const endless = streamOf(forever(Buffer.alloc(1000)), cancelled.resolve);
  const refused = await fetch(origin, { method: "POST", body: endless, duplex: "half", tls });
  assert.equal(await refused.text(), "no");
  await cancelled.promise;
});

test("no call waits behind open streams of a server that allows few", async (t) => {
  const settings = { maxConcurrentStreams: 10 };
  const upstream = await secureUpstream(t, (_, response) => response.write("a"), { settings });
  const calls = Array.from({ length: 30 }, () => fetch(upstream.origin, { tls: upstream.tls }));
  await Promise.all((await Promise.all(calls)).map(({ body }) => body.cancel()));
  assert.equal(upstream.sockets.length, 3);
});

test("a burst outlasts a server that closes each connection after one call", async (t) => {
  const seen = [];
  const { origin, server, tls } = await secureUpstream(t);
  server.on("stream", (stream, headers) => {
    stream.on("error", () => {});
    if (stream.id > 1) return;
    seen.push(headers[":path"]);
    stream.session.goaway(0, 1);
    stream.respond();
    stream.end(headers[":path"]);
  });
  const paths = Array.from({ length: 10 }, (_, index) => `/${index}`);
  const texts = paths.map(async (path) => (await fetch(origin + path, { tls })).text());
  assert.deepEqual([await Promise.all(texts), seen.sort()], [paths, paths]);
});

test("an abort fails a body's stream that has no read waiting", async (t) => {
  const { origin } = await httpUpstream(t, (_, response) => response.write("a"));
  const controller = new AbortController();
  const reader = (await fetch(origin, { signal: controller.signal })).body.getReader();
  await reader.read();
  controller.abort(new Error("enough"));
  await assert.rejects(reader.closed, /enough/);
});

test("a body that no connection took can be sent elsewhere", async (t) => {
  const { origin } = await httpUpstream(t, (request, response) => request.pipe(response));
  for (const body of [streamOf(["abc"]), Readable.from(["abc"])]) {
    const init = { method: "POST", body, duplex: "half" };
    await assert.rejects(fetch(await deadOrigin(t), init), /fetch failed/);
    assert.equal(await (await fetch(origin, init)).text(), "abc");
  }
});

test("the app's lookup runs in the context of the call", async (t) => {
  const { origin } = await httpUpstream(t, (_, response) => response.end());
  const [tenant, seen, { lookup }] = [new AsyncLocalStorage(), [], dns];
  t.mock.method(dns, "lookup", (_, options, done) => {
    seen.push(tenant.getStore());
    lookup("127.0.0.1", options, done);
  });
  await tenant.run("acme", fetch, origin.replace("127.0.0.1", "upstream.test"));
  assert.deepEqual(seen, ["acme"]);
});

test("a later call from a mock's own timer goes to the mock too", async (t) => {
  const [later, origin] = [deferred(), await deadOrigin(t)];
  t.mock.method(globalThis, "fetch", async (url) => {
    if (url === origin) setImmediate(() => later.resolve(fetch(`${origin}/later`)));
    return new Response("mocked");
  });
  await fetch(origin);
  assert.equal(await (await later.promise).text(), "mocked");
});
