// docs/websocket.md of 0.1.0.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { head } from "../support/harness.js";
import { assertHas, start } from "./support.js";

const HANDLERS = ["open", "message", "drain", "ping", "pong", "close"];
const MIB = 1024 * 1024;

export function webSockets(handoff) {
  /** `next(name)` gives what that handler gets after `ws`, at its next call. */
  function watch(t, options, headers) {
    const calls = new EventEmitter();
    const handlers = HANDLERS.map((name) => [name, (...args) => calls.emit(name, ...args)]);
    const app = start(t, {
      handoff,
      fetch(request, server) {
        if (server.upgrade(request, { data: { since: 7 }, headers })) return;
        return new Response("Connect with a WebSocket", { status: 426 });
      },
      websocket: { ...Object.fromEntries(handlers), ...options },
    });
    const join = async (...args) => {
      const [[ws], client] = await Promise.all([once(calls, "open"), app.webSocket("/", ...args)]);
      return { ws, client };
    };
    return { ...app, join, next: async (name) => (await once(calls, name)).slice(1) };
  }

  test("a WebSocket's handshake, handlers and members", async (t) => {
    const app = watch(t, { perMessageDeflate: false });
    assertHas(await app.raw(head("GET /")), { status: 426 });
    const { ws, client } = await app.join(["a", "b"]);
    assert.equal(client.protocol, "a");
    assert.deepEqual([ws.data, ws.readyState, ws.remoteAddress], [{ since: 7 }, 1, "127.0.0.1"]);
    assertHas(app.server.stats(), { openWebSockets: 1 });

    const types = { arraybuffer: ArrayBuffer, uint8array: Uint8Array, nodebuffer: Buffer };
    for (const [name, type] of Object.entries(types)) {
      ws.binaryType = name;
      client.send(Buffer.from("x"));
      assert.equal((await app.next("message"))[0].constructor, type);
    }
    const sent = ws.cork(() => [ws.send("a"), ws.sendText("é"), ws.sendBinary(Buffer.from("abc"))]);
    assert.deepEqual(sent, [1, 2, 3]);
    for (const message of ["a", "é", Buffer.from("abc")])
      assert.deepEqual(await client.next(), message);

    ws.ping("1");
    assert.equal(`${(await app.next("pong"))[0]}`, "1");
    ws.pong("2");
    assert.equal(`${await once(client, "pong")}`, "2");
    client.ping("3");
    assert.equal(`${(await app.next("ping"))[0]}`, "3");

    ws.pause();
    client.send("held");
    const held = app.next("message");
    assert.deepEqual(
      [ws.isPaused, await Promise.race([held, sleep(30, "waits")])],
      [true, "waits"],
    );
    ws.resume();
    assert.equal((await held)[0], "held");

    const closed = app.next("close");
    ws.close(4000, "bye");
    for (const end of [closed, client.closed]) assert.deepEqual(await end, [4000, "bye"]);
    assert.equal(ws.send("late"), 0);
  });

  test("topics", async (t) => {
    for (const publishToSelf of [undefined, true]) {
      const { server, join } = watch(t, { publishToSelf }, { "Sec-WebSocket-Protocol": "b" });
      const [one, two] = [await join(["a", "b"]), await join(["b"])];
      assert.equal(one.client.protocol, "b");
      for (const { ws } of [one, two]) ws.subscribe("room");
      assert.deepEqual([one.ws.subscriptions, server.subscriberCount("room")], [["room"], 2]);
      one.ws.publish("room", "1");
      one.ws.publishText("room", "2");
      one.ws.publishBinary("room", Buffer.from("3"));
      server.publish("room", "all");
      for (const message of ["1", "2", Buffer.from("3"), "all"])
        assert.deepEqual(await two.client.next(), message);
      assert.equal(await one.client.next(), publishToSelf ? "1" : "all");
      one.ws.unsubscribe("room");
      const subscribed = [one, two].map(({ ws }) => ws.isSubscribed("room"));
      assert.deepEqual([subscribed, server.subscriberCount("room")], [[false, true], 1]);
    }
  });

  test("back-pressure", async (t) => {
    for (const closeOnBackpressureLimit of [false, true]) {
      const app = watch(t, { backpressureLimit: MIB, closeOnBackpressureLimit });
      const { ws } = await app.join();
      const outcome = app.next(closeOnBackpressureLimit ? "close" : "drain");
      const block = Buffer.alloc(MIB / 4);
      const results = Array.from({ length: 40 }, () => ws.send(block));
      assert.deepEqual([...new Set(results)], [block.length, -1, 0]);
      if (!closeOnBackpressureLimit) assert.ok(ws.getBufferedAmount() > MIB);
      await outcome;
      assert.equal(ws.readyState === 1, !closeOnBackpressureLimit);
    }
  });

  test("the ways in which a WebSocket ends", { timeout: 30_000 }, async (t) => {
    const app = watch(t, { maxPayloadLength: 4 });
    const [large, dropped, last] = [await app.join(), await app.join(), await app.join()];
    large.client.send("12345");
    assert.equal((await large.client.closed)[0], 1009);
    dropped.ws.terminate();
    assert.equal((await dropped.client.closed)[0], 1006);
    app.server.stop();
    assert.equal((await last.client.closed)[0], 1001);

    const pingsUntilClosed = async (sendPings) => {
      const { client } = await watch(t, { idleTimeout: 0.4, sendPings }).join([], {
        autoPong: false,
      });
      const pings = [];
      await client.on("ping", (data) => pings.push(data)).closed;
      return pings.length > 0;
    };
    assert.deepEqual(await Promise.all([true, false].map(pingsUntilClosed)), [true, false]);
  });

  test("websocket.error", async (t) => {
    const errors = new EventEmitter();
    const { join } = watch(t, {
      message: (_, text) => Promise.reject(new Error(text)),
      error: ({ message }) => errors.emit("heard", message),
    });
    (await join()).client.send("oops");
    assert.deepEqual(await once(errors, "heard"), ["oops"]);
  });
}
