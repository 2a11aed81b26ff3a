import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { captureErrors, deferred, head, inEveryMode, pattern, until } from "../support/harness.js";
import { upgrading as fetch, frame, HANDSHAKE, watch } from "../support/websocket.js";

const MIB = 1024 * 1024;
const echo = (ws, message) => ws.send(message);

inEveryMode("a WebSocket", (it) => {
  it("echoes text and bytes of every size, in order", async (start) => {
    const ws = await watch(start, { message: echo }).webSocket();
    const messages = [0, 1, 125, 126, 244, 245, 16_384, 16_385, 65_536, 1_200_000].flatMap(
      (size) => [pattern(size), "x".repeat(size), `\ufeff${"é😀".repeat(size / 6)}`],
    );
    for (const message of messages) ws.send(message);
    for (const message of messages) {
      const echoed = await ws.next();
      assert.ok(typeof message === "string" ? echoed === message : message.equals(echoed));
    }
    ws.send("frag", { fin: false });
    ws.send("ments");
    assert.equal(await ws.next(), "fragments");
  });

  it("carries data, headers and a subprotocol from a late upgrade", async (start) => {
    const app = start({
      async fetch(request, server) {
        // The handler is slow, so that it upgrades after the turn in which it was called.
        await sleep(5);
        const chosen = request.url.endsWith("choose") ? { "sec-websocket-protocol": "b" } : {};
        assert.ok(
          server.upgrade(request, { data: { n: 7 }, headers: { "set-cookie": "a=1", ...chosen } }),
        );
        assert.equal(server.upgrade(request), false);
      },
      websocket: { open: (ws) => ws.send(`${ws.data.n} ${ws.remoteAddress} ${ws.readyState}`) },
    });
    const ws = await app.webSocket("/choose", ["a", "b"]);
    assert.deepEqual([await ws.next(), ws.protocol], ["7 127.0.0.1 1", "b"]);
    assert.deepEqual(ws.response.headers["set-cookie"], ["a=1"]);
    assert.equal((await app.webSocket("/", ["a", "b"])).protocol, "a");
  });

  it("is not made from a bad handshake, and the connection goes on as HTTP", async (start) => {
    const client = await watch(start).connect();
    const spoiled = [
      ...HANDSHAKE.map((left) => head("GET /", ...HANDSHAKE.filter((line) => line !== left))),
      head("POST /", ...HANDSHAKE),
      head("GET /", ...HANDSHAKE).replace(": 13", ": 8"),
      head("GET /", ...HANDSHAKE).replace("==", ""),
    ];
    for (const text of spoiled) {
      client.write(text);
      assert.equal((await client.response()).status, 426);
    }
  });

  it("reads frames that came with the handshake, and replies before it closes", async (start) => {
    const frames = frame(0x81, "hi") + frame(0x88, "\x0f\xa0bye");
    const app = watch(start, { message: echo });
    const client = await app.connect(head("GET /", ...HANDSHAKE) + frames);
    const { status, headers } = await client.response();
    assert.deepEqual(
      [status, headers["sec-websocket-accept"]],
      [101, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="],
    );
    assert.equal(await client.rest(), "\x81\x02hi\x88\x05\x0f\xa0bye");
    assert.deepEqual(await app.closed, [4000, "bye"]);
  });

  it("closes with the right code when the client breaks a rule", async (start) => {
    for (const [bytes, code] of [
      [frame(0x81, "\xff"), 1007],
      [frame(0x83, ""), 1002],
      ["\x81\x01x", 1002],
      [frame(0x82, "x".repeat(101)), 1009],
      [frame(0x02, "x".repeat(60)) + frame(0x80, "x".repeat(60)), 1009],
      ["\x82\xff\x7f\xff\xff\xff\xff\xff\xff\xff\0\0\0\0", 1009],
    ]) {
      const app = watch(start, { maxPayloadLength: 100 });
      const client = await app.connect(head("GET /", ...HANDSHAKE) + bytes);
      await client.response();
      const reply = Buffer.from(await client.rest(), "latin1");
      assert.deepEqual(
        [reply[0], reply.readUInt16BE(2), (await app.closed)[0]],
        [0x88, code, code],
      );
    }
  });

  it("takes a message of 16 MiB, and no more", async (start) => {
    const ws = await watch(start, {
      message: (ws, { length }) => ws.send(`${length}`),
    }).webSocket();
    ws.send(Buffer.alloc(16 * MIB), { mask: true });
    assert.equal(await ws.next(), `${16 * MIB}`);
    ws.send(Buffer.alloc(16 * MIB + 1));
    assert.equal((await ws.closed)[0], 1009);
  });

  it("returns what Bun returns from send, and sends what waits before a close", async (start) => {
    const app = watch(start);
    const [client, ws] = await Promise.all([app.webSocket(), app.opened]);
    const view = new DataView(Uint8Array.of(1, 2, 3).buffer, 1);
    assert.deepEqual(
      [ws.send("é"), ws.send(""), ws.send(view), ws.getBufferedAmount()],
      [2, 0, 2, 0],
    );
    assert.throws(() => ws.send({}), /string or bytes/);
    assert.throws(() => ws.close(1004), /close code/);
    // The kernel takes some megabytes even from a client that is not reading.
    const large = pattern(12 * MIB);
    client.pause();
    assert.equal(ws.send(large), -1);
    client.resume();
    ws.close(4001, "où");
    assert.deepEqual([ws.readyState, ws.send("late")], [3, 0]);
    for (const sent of ["é", "", Buffer.of(2, 3)]) assert.deepEqual(await client.next(), sent);
    assert.ok(large.equals(await client.next()));
    assert.deepEqual([await client.closed, await app.closed], Array(2).fill([4001, "où"]));
  });

  it("reports each way of ending, once", async (start) => {
    for (const [end, code, clientCode] of [
      [(client) => client.close(), 1005, 1005],
      [(client) => client.terminate(), 1006, 1006],
      [(_, ws) => ws.terminate(), 1006, 1006],
      [(_, ws) => ws.close(), 1000, 1000],
      [(_, __, server) => server.stop(), 1001, 1001],
      [(_, __, server) => server.stop(true), 1006, 1006],
    ]) {
      const codes = [];
      const app = watch(start, { close: (_, code) => codes.push(code) });
      const client = await app.webSocket();
      end(client, await app.opened, app.server);
      assert.equal((await client.closed)[0], clientCode);
      await until(() => codes.length > 0);
      await app.server.stop();
      assert.deepEqual(codes, [code]);
    }
  });

  it("answers pings, and tells the app of pings and pongs", async (start) => {
    const seen = [];
    const note = (name) => (_, data) => seen.push(`${name} ${data}`);
    const app = watch(start, { ping: note("ping"), pong: note("pong") });
    const client = await app.webSocket();
    client.ping("a");
    assert.equal(`${(await once(client, "pong"))[0]}`, "a");
    (await app.opened).ping("b");
    await until(() => seen.length === 2);
    assert.deepEqual(seen, ["ping a", "pong b"]);
  });

  it("queues for a slow client, drops past the limit, and drains", async (start) => {
    const drained = deferred();
    const drain = (ws) => drained.resolve(ws.getBufferedAmount());
    const app = watch(start, {
      backpressureLimit: 12 * MIB,
      closeOnBackpressureLimit: false,
      drain,
    });
    const [client, ws] = await Promise.all([app.webSocket(), app.opened]);
    client.pause();
    const block = Buffer.alloc(MIB / 4);
    const results = Array.from({ length: 100 }, (_, index) => ws.send(block.fill(index)));
    assert.deepEqual([...new Set(results)], [block.length, -1, 0]);
    // The queue must not drain while the client reads nothing.
    await sleep(50);
    assert.ok(ws.getBufferedAmount() > 0);
    client.resume();
    assert.equal(await drained.promise, 0);
    ws.send("end");
    for (let index = 0; results[index] !== 0; index++)
      assert.equal((await client.next())[0], index);
    assert.equal(await client.next(), "end");
  });

  it("ends a client that does not read, by its limit or its timeout", async (start) => {
    const strict = { backpressureLimit: MIB, closeOnBackpressureLimit: true };
    for (const options of [strict, {}]) {
      const app = watch(start, options);
      const [client, ws] = await Promise.all([app.webSocket(), app.opened]);
      client.pause();
      for (let count = 0; count < 16; count++) ws.send(new Uint8Array(MIB));
      if (options !== strict) assert.ok((await app.skipUntil(app.closed, 10)) >= 120);
      assert.equal((await app.closed)[0], 1006);
    }
  });

  it("loses nothing while paused, not even to a close", async (start) => {
    const seen = [];
    const app = watch(start, {
      message: (_, text) => seen.push(text),
      close: () => seen.push("closed"),
    });
    const [client, ws] = await Promise.all([app.webSocket(), app.opened]);
    ws.pause();
    const texts = Array.from({ length: 500 }, (_, index) => `${index}`);
    for (const text of texts) client.send(text);
    client.close();
    await client.closed;
    assert.deepEqual([ws.isPaused, seen], [true, []]);
    ws.resume();
    await until(() => seen.length > texts.length);
    assert.deepEqual(seen, [...texts, "closed"]);
  });

  it("keeps going through many windows of empty messages", async (start) => {
    let count = 0;
    const client = await watch(start, { message: () => count++ }).connect(
      head("GET /", ...HANDSHAKE),
    );
    client.write(frame(0x82, "").repeat(20_000));
    await until(() => count === 20_000);
  });

  it("publishes to a topic's subscribers", async (start) => {
    const app = watch(start, {
      open: (ws) => ws.subscribe("room"),
      message: (ws, text) => ws.publish("room", text),
    });
    const [speaker, listener] = [await app.webSocket(), await app.webSocket()];
    speaker.send("hello");
    assert.equal(await listener.next(), "hello");
    assert.deepEqual([app.server.publish("room", "all"), app.server.publish("other", "x")], [3, 0]);
    assert.deepEqual([await speaker.next(), await listener.next()], ["all", "all"]);
    listener.close();
    await app.closed;
    assert.equal(app.server.subscriberCount("room"), 1);
  });

  it("gives bytes as binaryType says", async (start) => {
    const types = ["uint8array", "arraybuffer", "nodebuffer"];
    const ws = await watch(start, {
      message(ws, data) {
        ws.send(`${data.constructor.name} ${new Uint8Array(data)}`);
        ws.binaryType = types.shift();
      },
    }).webSocket();
    for (const name of ["Buffer", "Uint8Array", "ArrayBuffer"]) {
      ws.send(Buffer.of(1, 2));
      assert.equal(await ws.next(), `${name} 1,2`);
    }
  });

  it("logs a handler that fails, and goes on", async (start, t) => {
    const logged = captureErrors(t);
    const failures = {
      throws: () => assert.fail("thrown"),
      rejects: async () => assert.fail("rejected"),
    };
    const ws = await watch(start, {
      message: (ws, text) => (failures[text] ?? echo)(ws, text),
    }).webSocket();
    for (const text of ["throws", "rejects", "fine"]) ws.send(text);
    assert.equal(await ws.next(), "fine");
    assert.deepEqual(logged, ["thrown", "rejected"]);
  });

  it("runs its handlers in its own request's AsyncLocalStorage", async (start) => {
    const storage = new AsyncLocalStorage();
    const app = start({
      fetch: (request, server) => storage.run(request.url.at(-1), fetch, request, server),
      websocket: { message: (ws) => ws.send(storage.getStore()) },
    });
    const sockets = await Promise.all(["/a", "/b"].map((path) => app.webSocket(path)));
    for (const ws of sockets) ws.send("");
    assert.deepEqual(await Promise.all(sockets.map((ws) => ws.next())), ["a", "b"]);
  });
});
