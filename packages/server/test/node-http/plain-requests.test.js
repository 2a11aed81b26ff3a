// Requests that skip Node's parser must be read exactly as it would have read them.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { test } from "node:test";
import fc from "fast-check";
import ourHttp from "handoff-http/http";
import { RawClient } from "../support/raw-client.js";

const mostly = (usual, ...odd) =>
  fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...usual) },
    { weight: 1, arbitrary: fc.constantFrom(...odd) },
  );
const anyByte = fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code));
const visible = fc.string({ unit: "grapheme-ascii", maxLength: 6 });
const lineEnd = mostly(Array(9).fill("\r\n"), "\r\n", "\r\n", "\r\n", "\n", "\r\n ");
const space = fc.constantFrom("", " ", " ", " ", " ", " ", "  ", "\t");
const VALUES = {
  Connection: ["close", "Keep-Alive", "upgrade", "keep-alive, Upgrade", "a,close", "closed", ""],
  "Content-Length": ["0", "2", "02", "2", "2", "+2", "2, 2", "", "1"],
  "Transfer-Encoding": ["identity"],
  "Proxy-Connection": ["close"],
  Upgrade: ["h2c", ""],
  Cookie: ["a=1", "b=2"],
  "Set-Cookie": ["a=1"],
  Host: ["b"],
};
const field = fc.oneof(
  fc
    .constantFrom(...Object.keys(VALUES), "Connection", "Content-Length")
    .chain((name) => fc.tuple(fc.mixedCase(fc.constant(name)), fc.constantFrom(...VALUES[name]))),
  fc.tuple(fc.oneof(fc.constantFrom("A", "a", "__proto__"), visible), fc.oneof(visible, anyByte)),
);
const line = fc
  .tuple(field, space, mostly([""], " ", "\t"), lineEnd)
  .map(([[name, value], before, after, end]) => `${name}:${before}${value}${after}${end}`);
const request = fc
  .tuple(
    mostly(["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"], "get", "GETS", "TRACE"),
    fc.oneof(visible, fc.constantFrom("a?b#c#d?", "%zz"), anyByte),
    mostly(["1.1", "1.1", "1.0"], "1.2", "2.0"),
    fc.array(line, { maxLength: 3 }),
  )
  .map(([method, path, version, lines]) => {
    const body = /content-length:\s*0?2/i.test(lines) ? "ab" : "";
    return `${method} /${path} HTTP/${version}\r\nHost: a\r\n${lines.join("")}\r\n${body}`;
  });

async function listen(t, module) {
  const server = module.createServer((request, response) => {
    const { method, url, httpVersion, rawHeaders, headers, upgrade } = request;
    const seen = [method, url, httpVersion, rawHeaders, headers, upgrade];
    response.sendDate = false;
    request.on("data", (bytes) => seen.push(`${bytes}`));
    request.on("end", () => response.setHeader("Seen", encodeURI(JSON.stringify(seen))).end());
  });
  server.httpAllowHalfOpen = true;
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return server;
}

async function ask(server, text) {
  const client = await RawClient.connect(server.address().port);
  client.socket.end(text, "latin1");
  return (await client.rest()).replace(/Date: .*\r\n/g, "");
}

test("generated requests are read as Node's parser reads them", async (t) => {
  const [theirs, ours] = [await listen(t, http), await listen(t, ourHttp)];
  const property = fc.asyncProperty(request, async (text) => {
    assert.equal(await ask(ours, text), await ask(theirs, text));
  });
  const numRuns = Number(process.env.TEST_RUNS ?? 600);
  await fc.assert(property, { seed: 1, numRuns, includeErrorInReport: true });
  const { totalRequests, fallbacks } = ours.stats();
  assert.ok(totalRequests - fallbacks.unusual - fallbacks.slow > numRuns / 5);
});
