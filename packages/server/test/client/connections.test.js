// Which connection a call takes, and that no request is sent twice or answered by another's bytes.

import assert from "node:assert/strict";
import dns from "node:dns";
import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import net from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fetch, fetchStats } from "handoff-http";
import { coreForCall } from "../../dist/client/caller.js";
import { deferred, pattern, streamOf, until } from "../support/harness.js";
import {
  httpUpstream,
  listenAsUpstream,
  rawUpstream,
  secureUpstream,
} from "../support/upstreams.js";
import { scratchFolder } from "../support/workers.js";

const ok = (body, ...fields) =>
  ["HTTP/1.1 200 OK", ...fields, `Content-Length: ${body.length}`, "", body].join("\r\n");
const textOf = async (...call) => (await fetch(...call)).text();
const hello = (_, response) => response.end("hello");
const together = (count, call) => Promise.all(Array.from({ length: count }, call));
const skip = (seconds) => coreForCall().native.skipTime(seconds);
const causeOf = (promise) =>
  promise.then(
    () => assert.fail("it has not failed"),
    ({ cause }) => cause,
  );

test("calls in a row share a connection, whether their small bodies are read or not", async (t) => {
  const body = pattern(60_000);
  const { origin, sockets } = await httpUpstream(t, (_, response) => response.end(body));
  const before = fetchStats();
  const kept = [];
  for (const use of [
    (it) => it.arrayBuffer(),
    (it) => it.body.cancel(),
    (it) => kept.push(it),
    () => {},
  ]) {
    await use(await fetch(origin));
    await until(() => coreForCall().exchanges.calls.isEmpty);
  }
  assert.ok(body.equals(Buffer.from(await kept[0].arrayBuffer())));
  const { newConnections, reusedConnections } = fetchStats();
  assert.deepEqual(
    [
      sockets.length,
      newConnections - before.newConnections,
      reusedConnections - before.reusedConnections,
    ],
    [1, 1, 3],
  );
});

test("a connection that was closed or written to while idle answers nothing", async (t) => {
  const { origin, sockets } = await rawUpstream(t, (_, socket) => socket.write(ok("true")));
  for (const spoil of [
    (it) => it.write(ok("false")),
    (it) => it.destroy(),
    (it) => it.resetAndDestroy(),
  ]) {
    await textOf(origin);
    // The next call is made before the event loop has turned.
    spoil(sockets.at(-1));
    assert.equal(await textOf(origin, { method: "POST" }), "true");
  }
  assert.equal(sockets.length, 4);
});

test("bytes that follow a response answer nothing", async (t) => {
  const { origin } = await rawUpstream(t, (_, socket) => socket.write(ok("true") + ok("false")));
  assert.deepEqual([await textOf(origin), await textOf(origin)], ["true", "true"]);
});

test("a request that a reused connection has lost is not sent again", async (t) => {
  let count = 0;
  const { origin } = await rawUpstream(t, (_, socket) =>
    count++ ? socket.end() : socket.write(ok("")),
  );
  await textOf(origin);
  assert.equal((await causeOf(fetch(origin))).code, "UND_ERR_SOCKET");
  assert.equal(count, 2);
});

test("a body is an error if it is cut short, even where only a close would end it", async (t) => {
  for (const [framing, end] of [
    ["", "resetAndDestroy"],
    ["Transfer-Encoding: chunked\r\n", "end"],
  ]) {
    const head = `HTTP/1.1 200 OK\r\nConnection: close\r\n${framing}\r\n`;
    const { origin, sockets } = await rawUpstream(t, (_, socket) =>
      socket.write(`${head}1\r\na\r\n`),
    );
    const response = await fetch(origin);
    sockets[0][end]();
    await assert.rejects(response.text(), { name: "TypeError", message: "terminated" });
  }
});

test("an idle connection lives 4 s, or the server's hint less 2", async (t) => {
  for (const [fields, seconds] of [
    [[], 4],
    [["Keep-Alive: timeout=30, max=9"], 28],
  ]) {
    const { origin, sockets } = await rawUpstream(t, (_, socket) =>
      socket.write(ok("", ...fields)),
    );
    await textOf(origin);
    skip(seconds - 2);
    await textOf(origin);
    assert.equal(sockets.length, 1);
    skip(seconds);
    await once(sockets[0], "close");
  }
});

test("a silent upstream fails a call after Node's timeouts", async (t) => {
  const silent = await listenAsUpstream(t, net.createServer(), "https");
  let [hasRequest, hasHead] = [false, false];
  const stalling = await rawUpstream(t, ({ line }, socket) => {
    hasRequest = true;
    if (line.includes("body")) socket.write(ok("ab").slice(0, -1));
  });
  const read = (response) => {
    hasHead = true;
    return response.text();
  };
  for (const [url, isStalled, seconds, code] of [
    [silent.origin, () => silent.sockets.length > 0, 10, "UND_ERR_CONNECT_TIMEOUT"],
    [`${stalling.origin}/head`, () => hasRequest, 300, "UND_ERR_HEADERS_TIMEOUT"],
    [`${stalling.origin}/body`, () => hasHead, 300, "UND_ERR_BODY_TIMEOUT"],
  ]) {
    let cause;
    causeOf(fetch(url).then(read)).then((it) => (cause = it));
    await until(isStalled);
    skip(seconds - 5);
    // The pause gives a timeout that has fired too early the time to fail the call.
    await sleep(20);
    assert.equal(cause, undefined);
    await until(() => skip(1) ?? cause);
    assert.equal(cause.code, code);
  }
});

test("an IPv6 address that stalls gives way to IPv4, and a name is looked up once", async (t) => {
  const { origin } = await httpUpstream(t, hello);
  const { TCP } = process.binding("tcp_wrap");
  // An attempt that the kernel never hears of neither succeeds nor fails.
  t.mock.method(TCP.prototype, "connect6", () => 0);
  const addresses = [
    { address: "::1", family: 6 },
    { address: "127.0.0.1", family: 4 },
  ];
  const lookup = t.mock.method(dns, "lookup", (_name, _options, done) => done(null, addresses));
  const before = fetchStats().fallbacks;
  for (let count = 0; count < 3; count++)
    assert.equal(await textOf(origin.replace("127.0.0.1", "both.test")), "hello");
  assert.deepEqual([lookup.mock.callCount(), fetchStats().fallbacks], [1, before]);
});

test("unix names a socket, and the URL the host", async (t) => {
  const unix = `${scratchFolder(t)}/upstream.sock`;
  const server = http.createServer(({ headers, url }, response) =>
    response.end(headers.host + url),
  );
  await listenAsUpstream(t, server, "http", unix);
  assert.equal(await textOf("http://docker/info", { unix }), "docker/info");
  // Node's fetch makes this one, and must go to the same place.
  assert.equal(await textOf("http://docker/", { unix, referrer: "http://a.test/" }), "docker/");
  assert.equal((await causeOf(fetch("http://docker/", { unix: `${unix}x` }))).code, "ENOENT");
});

test("calls that start together share one HTTP/2 connection, and HTTP/1 holds none back", async (t) => {
  for (const [protocol, connections] of [
    [undefined, 1],
    ["http1.1", 20],
  ]) {
    const all = deferred();
    let count = 0;
    const { origin, tls, sockets } = await secureUpstream(t, async (request, response) => {
      if (++count === 20) all.resolve();
      await all.promise;
      response.end(request.httpVersion);
    });
    const versions = await together(20, () => textOf(origin, { tls: { ...tls }, protocol }));
    assert.deepEqual(
      [new Set(versions).size, versions[0], sockets.length],
      [1, protocol ? "1.1" : "2.0", connections],
    );
  }
});

test("unread responses hold up no other on HTTP/2, and a full connection gets a second", async (t) => {
  const answer = ({ url }, response) =>
    url === "/" ? response.end("hello") : response.write(pattern(3_000_000));
  const { origin, tls, sockets } = await secureUpstream(t, answer, {
    settings: { maxConcurrentStreams: 3 },
  });
  const unread = [];
  for (const connections of [1, 1, 2]) {
    unread.push(await fetch(`${origin}/endless`, { tls }));
    assert.deepEqual([await textOf(origin, { tls }), sockets.length], ["hello", connections]);
  }
  await Promise.all(unread.map(({ body }) => body.cancel()));
});

test("HTTP/2 sends a request again only if the server has said that it did not act", async (t) => {
  const { NGHTTP2_REFUSED_STREAM: REFUSED, NGHTTP2_INTERNAL_ERROR: FAILED } = http2.constants;
  let script;
  const server = http2.createServer().on("stream", (stream) => {
    const next = script.shift();
    stream.on("error", () => {});
    if (typeof next === "number") return stream.close(next);
    if (next === "vanish") return stream.session.destroy();
    if (next === "goaway") stream.session.goaway();
    stream.respond();
    stream.end(next);
  });
  const { origin } = await listenAsUpstream(t, server);
  const post = (body = "x") =>
    textOf(origin, { protocol: "http2", method: "POST", body, duplex: "half" });
  for (const [given, outcome, left] of [
    [[REFUSED, "again"], "again", 0],
    [["goaway"], "goaway", 0],
    [["after"], "after", 0],
    [[REFUSED, REFUSED, "third"], /REFUSED_STREAM/, 1],
    [[FAILED, "again"], /INTERNAL_ERROR/, 1],
    [["vanish", "again"], /closed|ECONNRESET/i, 1],
  ]) {
    script = given;
    if (typeof outcome === "string") assert.equal(await post(), outcome);
    else assert.match((await causeOf(post())).message, outcome);
    assert.equal(script.length, left);
  }
  script = [REFUSED, "again"];
  assert.match((await causeOf(post(streamOf(["once"])))).message, /REFUSED_STREAM/);
});
