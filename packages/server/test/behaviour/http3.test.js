// What only HTTP/3 has. Its frames are in RFC 9114 section 7, and its codes in section 8.1.

import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  clientsOf,
  deferred,
  forever,
  head,
  inEveryMode,
  pattern,
  settled,
  streamOf,
  until,
} from "../support/harness.js";

const ok = () => new Response("ok");
const echo = async (request) => new Response(`<${await request.text()}>`);
const textOf = async (answer) => (await answer).body.text();

const [DATA, HEADERS, SETTINGS, RESERVED] = [0x0, 0x1, 0x4, 0x21];
const FRAME_UNEXPECTED = 0x105;
const FRAME_ERROR = 0x106;
const REQUEST_INCOMPLETE = 0x10d;
const MESSAGE_ERROR = 0x10e;

function frame(type, payload, length = Buffer.byteLength(payload)) {
  const prefix = Buffer.from([type, 0, 0, 0, 0]);
  prefix.writeUInt32BE(0x8000_0000 + length, 1);
  return Buffer.concat([prefix, Buffer.from(payload)]);
}

/** Encodes fields in QPACK, with literal names of 7 to 134 bytes. */
function fields(entries, start = []) {
  const literal = ([name, value]) => [
    ...[0x27, name.length - 7, ...Buffer.from(name)],
    ...[value.length, ...Buffer.from(value)],
  ];
  return frame(HEADERS, Buffer.from([0, 0, ...start, ...entries.flatMap(literal)]));
}

/** POST, https and / are in QPACK's static table. */
const post = (...entries) => fields([[":authority", "a.test"], ...entries], [0xd4, 0xd7, 0xc1]);

inEveryMode("HTTP/3", define, ({ quic }) => quic);

function define(it) {
  it("is announced on the port that the client named, unless the app says otherwise", async (start, t) => {
    const own = () => new Response("", { headers: { "alt-svc": "clear" } });
    const app = start(({ url }) => (url.endsWith("own") ? own() : ok()));
    const overHttp2 = clientsOf(t, app.server.url).multiplexed();
    const offer = async (path) => (await overHttp2.request(path)).headers["alt-svc"];
    assert.equal(await offer("/"), `h3=":${app.server.port}"; ma=3600`);
    assert.equal(await offer("/own"), "clear");
    assert.equal((await app.raw(head("GET /"))).headers["alt-svc"], 'h3=":443"; ma=3600');
    const off = start({ fetch: ok, http3: false });
    assert.equal((await off.raw(head("GET /"))).headers["alt-svc"], undefined);
  });

  it("reads a body past empty frames, unknown frames and trailers", async (start) => {
    const noise = [frame(DATA, ""), frame(RESERVED, "x".repeat(100_000))];
    const body = [frame(DATA, "ab"), ...noise, frame(DATA, "cd"), fields([["x-checksum", "1"]])];
    const { outcome, bytes } = await start(echo)
      .multiplexed()
      .raw([noise[1], post(), ...body]);
    assert.equal(outcome, "finished");
    assert.match(bytes.toString("latin1"), /<abcd>$/);
  });

  it("lets no handler see a body that differs from its Content-Length", async (start) => {
    const seen = [];
    const client = start(
      async (request) => new Response(seen.push(await request.text())),
    ).multiplexed();
    for (const length of ["2", "4"]) {
      await client.raw([post(["content-length", length]), frame(DATA, "abc")]);
    }
    await client.raw([post(["content-length", "3"]), frame(DATA, "fit")]);
    assert.deepEqual(seen, ["fit"]);
  });

  it("resets a malformed request, and goes on with the connection", async (start) => {
    const app = start(echo);
    const client = app.multiplexed();
    for (const bad of [
      post(["transfer-encoding", "chunked"]),
      post(["Capital-Letters", "a"]),
      post(["x-split", "a\r\nb: c"]),
      post(["content-length", "+0"]),
      post(["content-length", "0"], ["content-length", "1"]),
      post(["content-length", "5"]),
      fields([[":authority", "a.test"]]),
    ]) {
      assert.equal((await client.raw([bad])).outcome, `reset ${MESSAGE_ERROR}`, `${bad}`);
    }
    assert.equal((await client.raw([frame(RESERVED, "")])).outcome, `reset ${REQUEST_INCOMPLETE}`);
    assert.equal((await client.raw([post()])).outcome, "finished");
    assert.equal(app.server.stats().totalConnections, 1);
  });

  it("closes a connection whose frames are out of place or cut short", async (start) => {
    const app = start(echo);
    for (const [bytes, code] of [
      [[frame(DATA, "a")], FRAME_UNEXPECTED],
      [[post(), frame(SETTINGS, "")], FRAME_UNEXPECTED],
      [[post(), fields([]), frame(DATA, "a")], FRAME_UNEXPECTED],
      [[post(), frame(DATA, "a", 2)], FRAME_ERROR],
    ]) {
      assert.equal((await app.multiplexed().raw(bytes)).outcome, `closed ${code}`);
    }
    assert.equal(await app.text(), "<>");
  });

  it("answers 431 to a head that is small until it is decoded", async (start) => {
    const client = start({ fetch: ok, maxHeaderSize: 2 ** 20 }).multiplexed();
    const acceptAll = Array(30_000).fill(0xdd);
    const { outcome, bytes } = await client.raw([fields([], [0xd4, 0xd7, 0xc1, ...acceptAll])]);
    assert.equal(outcome, "finished");
    assert.match(bytes.toString("latin1"), /431V.+ GMT$/);
  });

  it("does not wait for a head or a control frame that says it is huge", async (start) => {
    const app = start(ok);
    const answer = await app.multiplexed().raw([frame(HEADERS, "", 2 ** 29)], { end: false });
    assert.match(answer.bytes.toString("latin1"), /431V.+ GMT$/);
    const control = [Buffer.from([0]), frame(SETTINGS, ""), frame(RESERVED, pattern(1e6), 2 ** 29)];
    assert.match((await app.multiplexed().raw(control, { oneWay: true })).outcome, /^closed/);
  });

  it("gives up on a head that does not end within headerTimeout", async (start) => {
    const app = start({ fetch: ok, idleTimeout: 0 });
    const client = app.multiplexed();
    await client.raw([post()]);
    const stream = client.raw([frame(HEADERS, "", 9)], { end: false });
    await app.skipUntil(stream, 5);
    assert.equal((await stream).outcome, `reset ${REQUEST_INCOMPLETE}`);
  });

  it("gives up paused uploads that the server has no memory for, and reads on", async (start) => {
    // Each of these uploads could hold 8 MiB, and the server keeps 256 MiB for them all.
    const app = start({
      fetch: (request) => (request.url.endsWith("/") ? echo(request) : new Promise(() => {})),
      http3: { streamWindowSize: 64 * 1024 * 1024 },
    });
    const [client, statuses] = [app.multiplexed(), []];
    for (let count = 0; count < 50; count++) {
      const stream = client.open("/unread").on("response", (it) => statuses.push(it[":status"]));
      stream.write(pattern(210_000));
    }
    await until(async () => statuses.length >= 10 || app.skip(0.1));
    assert.equal(await textOf(client.request("/", { method: "POST", body: "live" })), "<live>");
    assert.deepEqual([...new Set(statuses)], [503]);
    assert.ok(statuses.length < 20, `${statuses.length} were given up`);
  });

  it("keeps to maxConcurrentStreams", async (start) => {
    const release = deferred();
    const app = start({
      fetch: () => release.promise.then(ok),
      http3: { maxConcurrentStreams: 3 },
    });
    const answers = Array.from({ length: 8 }, () => app.text());
    await until(() => app.server.stats().totalRequests > 0);
    assert.equal(await settled(() => app.server.stats().totalRequests), 3);
    release.resolve();
    assert.deepEqual(await Promise.all(answers), Array(8).fill("ok"));
  });

  it("refuses a client beyond maxConnections, and takes one when there is room", async (start) => {
    const app = start({ fetch: ok, maxConnections: 1 });
    const [first, second] = [app.multiplexed(), app.multiplexed()];
    assert.equal(await textOf(first.request("/")), "ok");
    await assert.rejects(second.request("/"));
    await until(() => /refused/.test(second.complaint));
    first.destroy();
    await until(() => app.server.stats().openConnections === 0);
    assert.equal(await app.text(), "ok");
  });

  it("closes an idle connection, and not one whose handler is slow", async (start) => {
    // The handler takes more than twice the idle timeout.
    const app = start({ fetch: () => sleep(500).then(ok), idleTimeout: 0.2 });
    assert.equal(await app.text(), "ok");
    await until(() => app.server.stats().openConnections === 0);
  });

  it("finishes open requests on stop(), takes no new client, and then frees its port", async (start) => {
    const release = deferred();
    const body = pattern(3_000_000);
    const app = start(() => release.promise.then(() => new Response(body)));
    const slow = app.send();
    await until(() => app.server.stats().totalRequests === 1);
    const stopped = app.server.stop();
    await assert.rejects(app.multiplexed().request("/"));
    // The request must outlive the 250 ms that a stop gives to idle connections.
    await sleep(400);
    release.resolve();
    assert.ok(body.equals(Buffer.from(await (await slow).body.arrayBuffer())));
    await stopped;
    assert.equal(await start({ fetch: ok, port: app.server.port }).text(), "ok");
  });

  it("tells its clients at once of stop(true)", async (start) => {
    const app = start(() => new Response(streamOf(forever(new Uint8Array(65_536)))));
    const { body } = await app.send();
    await app.server.stop(true);
    await assert.rejects(body.arrayBuffer());
  });

  it("ignores datagrams that are not QUIC, and says so if its UDP port is taken", async (start, t) => {
    const app = start(ok);
    const socket = createSocket("udp4").bind(0, "127.0.0.1");
    t.after(() => socket.close());
    await once(socket, "listening");
    for (let seed = 0; seed < 200; seed++) {
      socket.send(pattern(seed * 7, seed), app.server.port, "127.0.0.1");
    }
    assert.equal(await app.text(), "ok");
    assert.equal(app.server.stats().totalConnections, 1);
    assert.throws(() => start({ fetch: ok, port: socket.address().port }), { code: "EADDRINUSE" });
  });
}
