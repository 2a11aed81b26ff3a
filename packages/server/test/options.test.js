import assert from "node:assert/strict";
import { test } from "node:test";
import * as handoff from "handoff-http";

const original = { Request, Response, Headers, fetch };
const app = { port: 0, hostname: "127.0.0.1", fetch: () => new Response("ok") };

test("the package exports little", () => {
  assert.deepEqual(Object.keys(handoff), ["installFastGlobals", "serve"]);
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
    [{ unix: "/tmp/a.sock" }, /option "unix" is not supported/],
    [{ development: true }, /"development"/],
    [{ routes: { "/a": () => {} } }, /"\/a" must be a Response/],
    [{ routes: { "/a/:id": new Response() } }, /parameter or wildcard/],
    [{ routes: { a: new Response() } }, /starts with \//],
    [{ routes: { "/a": { dir: "." } } }, /must end with \/\*/],
    [{ routes: { "/*": { dir: "./no-such-folder" } } }, /no-such-folder.*not a folder/],
    [{ routes: { "/*": { dir: "" } } }, /needs a path/],
    [{ routes: { "/*": { dir: ".", index: "../a" } } }, /as its index/],
    [{ routes: { "/*": { dir: ".", header: {} } } }, /no option "header"/],
    [{ tls: { cert: "a", key: "b", requestCert: true } }, /"tls.requestCert" is not supported/],
    [{ http2: { maxFrameSize: 100 } }, /http2.maxFrameSize must be a whole number from 16384/],
    [{ http2: { window: 1 } }, /http2 has no option "window"/],
    [{ http1: false, http2: false }, /cannot both be off/],
    [{ websocket: { perMessageDeflate: true } }, /perMessageDeflate" is not supported/],
    [{ websocket: { message: 1 } }, /websocket.message must be a function/],
    [{ log: "xml" }, /log must be one of text, json/],
    [{ hostname: "192.0.2.1" }, /cannot listen on 192.0.2.1 .*EADDRNOTAVAIL/],
  ];
  for (const [options, message] of cases)
    assert.throws(() => handoff.serve({ ...app, ...options }), message);
  assert.throws(() => handoff.serve(), /takes an object/);
});
