import assert from "node:assert/strict";
import { test } from "node:test";
import * as handoff from "handoff-http";

const original = { Request, Response, Headers, fetch };
const app = { port: 0, hostname: "127.0.0.1", fetch: () => new Response("ok") };

test("the package exports little", () => {
  assert.deepEqual(Object.keys(handoff), [
    "Cookie",
    "CookieMap",
    "defineApp",
    "fetch",
    "fetchStats",
    "file",
    "installFastGlobals",
    "installFetch",
    "proxy",
    "serve",
    "serveThreads",
  ]);
});

test("serving leaves the globals alone, and ignores an app's own properties", async () => {
  const server = handoff.serve({ ...app, routes: [{ path: "/" }], development: false, mine: 1 });
  assert.equal(await (await fetch(server.url)).text(), "ok");
  await server.stop(true);
  assert.deepEqual({ Request, Response, Headers, fetch }, original);
});

test("a bad option is an error that names it", () => {
  const cases = [
    [{ handoff: "pigeon" }, /handoff must be one of channel, batched, ring.*not 'pigeon'/],
    [{ port: 65_536 }, /port must be a whole number from 0 to 65535/],
    [{ port: "80a" }, /port must be/],
    [{ idleTimeout: -1 }, /idleTimeout must be a number of seconds/],
    [{ maxRequestBodySize: "1mb" }, /maxRequestBodySize must be/],
    [{ ringSize: 1000 }, /ringSize must be a power of two/],
    [{ fetch: undefined }, /no handler/],
    [{ error: "oops" }, /error must be a function/],
    [{ unix: "/tmp/a.sock" }, /unix goes with neither hostname/],
    [{ static: {} }, /"static" is not supported.*"routes"/],
    [{ routes: { "/a": "text" } }, /"\/a" must be a function, a Response/],
    [{ routes: { "/a": { get() {} } } }, /"get", which is no method in upper case/],
    [{ routes: { "/a": { GET: 1 } } }, /needs a function.* for GET/],
    [{ routes: { "/:a/:a": false } }, /a name of its own/],
    [{ routes: { "/*/a": false } }, /wildcard only at its end/],
    [{ compression: { encodings: ["deflate"] } }, /compression.encodings must be one of zstd/],
    [{ compression: { levels: { gzip: 10 } } }, /compression.levels.gzip must be .* 1 to 9/],
    [{ trustProxy: true }, /trustProxy must be like/],
    [{ trustProxy: { proxies: ["unix"] } }, /trustProxy.header must be one of/],
    [{ trustProxy: { header: "forwarded", proxies: ["10.0.0.0/33"] } }, /an address, a subnet/],
    [{ metrics: { path: "/m" } }, /metrics has no option "path"/],
    [{ metrics: { hostname: "192.0.2.1" } }, /metrics: cannot listen on 192.0.2.1/],
    [{ routes: { a: new Response() } }, /starts with \//],
    [{ routes: { "/a": { dir: "." } } }, /must end with \/\*/],
    [{ routes: { "/*": { dir: "./no-such-folder" } } }, /no-such-folder.*not a folder/],
    [{ routes: { "/*": { dir: "" } } }, /needs a path/],
    [{ routes: { "/*": { dir: ".", index: "../a" } } }, /as its index/],
    [{ routes: { "/*": { dir: ".", header: {} } } }, /no option "header"/],
    [{ tls: { cert: "a", key: "b", dhParamsFile: "c" } }, /"tls.dhParamsFile" is not supported/],
    [{ http2: { maxFrameSize: 100 } }, /http2.maxFrameSize must be a whole number from 16384/],
    [{ http2: { window: 1 } }, /http2 has no option "window"/],
    [{ http1: false, http2: false }, /cannot both be off/],
    [
      { websocket: { perMessageDeflate: { compress: "fast" } } },
      /perMessageDeflate.compress must be/,
    ],
    [{ websocket: { message: 1 } }, /websocket.message must be a function/],
    [{ log: "xml" }, /log must be one of text, json/],
    [{ hostname: "192.0.2.1" }, /cannot listen on 192.0.2.1 .*EADDRNOTAVAIL/],
  ];
  for (const [options, message] of cases)
    assert.throws(() => handoff.serve({ ...app, ...options }), message);
  assert.throws(() => handoff.serve(), /takes an object/);
});
