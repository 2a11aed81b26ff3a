// A WebSocket's back-pressure follows what the kernel has taken. Bun passes the same checks.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fixture, launch, listening, ROOT, serveFixture } from "../support/child.js";
import { clientsOf, hasOnlyAddon, inEveryMode, settled, until } from "../support/harness.js";
import { watch } from "../support/websocket.js";

const MIB = 1024 * 1024;
const APP = "websocket-pressure.mjs";

async function receivesAll(app) {
  for (const by of ["send", "publish"]) {
    for (const [count, size] of [
      [150_000, 5],
      [20, 1_000_000],
    ]) {
      const ws = await app.webSocket(`/?by=${by}&count=${count}&size=${size}`);
      ws.removeAllListeners("message");
      let received = 0;
      const all = new Promise((resolve) =>
        ws.on("message", () => ++received === count && resolve()),
      );
      ws.send("go");
      await Promise.race([all, ws.closed]);
      assert.deepEqual([received, (await app.json()).dropped], [count, 0], `${by} of ${size}`);
      ws.close();
      await ws.closed;
    }
  }
}

async function countsWhatWaits(app) {
  const ws = await app.webSocket(`/?count=1&size=${32 * MIB}`);
  ws.pause();
  ws.send("go");
  await until(async () => "last" in (await app.json()));
  await settled(async () => (await app.json()).buffered);
  const { last, buffered, drains } = await app.json();
  assert.ok(buffered > 16 * MIB && buffered <= 32 * MIB + 10, `${buffered} bytes`);
  assert.equal(last, -1);
  ws.resume();
  assert.equal((await ws.next()).length, 32 * MIB);
  await until(async () => (await app.json()).drains > drains);
  assert.equal((await app.json()).buffered, 0);
  return drains;
}

describe("Bun's WebSockets", { skip: hasOnlyAddon || process.env.TEST_GLOBALS === "node" }, () => {
  test("pass the checks below", async (t) => {
    const script = `import app from ${JSON.stringify(fixture(APP))};
      console.log(Bun.serve({ ...app, port: 0, hostname: "127.0.0.1" }).url.href);`;
    const bun = `${ROOT}bench/node_modules/bun/bin/bun.exe`;
    const options = { env: { DO_NOT_TRACK: "1" } };
    const { url } = await listening(launch(t, bun, ["--no-install", "-e", script], options));
    await countsWhatWaits(clientsOf(t, url));
    await receivesAll(clientsOf(t, url));
  });
});

inEveryMode(
  "a WebSocket's back-pressure",
  (it) => {
    const serve = async (t, mode) => clientsOf(t, (await serveFixture(t, APP, mode)).url);

    it("lets all of one turn's messages reach a client that reads", async (_, t, mode) =>
      receivesAll(await serve(t, mode)));

    it("counts a large message that is not read, with no drain", async (_, t, mode) =>
      assert.equal(await countsWhatWaits(await serve(t, mode)), 0));

    it("ends a loop that sends to a client that has vanished", async (start) => {
      for (const by of ["send", "publish"]) {
        const app = watch(start);
        const [client, ws] = await Promise.all([app.webSocket(), app.opened]);
        const block = new Uint8Array(64 * 1024);
        ws.subscribe("all");
        client.terminate();
        // The loop never yields, so only what it returns can tell of the close.
        const send = () => (by === "send" ? ws.send(block) : app.server.publish("all", block));
        let sent = 0;
        while (sent < 64 * MIB && send() > 0) sent += block.length;
        assert.ok(sent < 64 * MIB, by);
        assert.deepEqual(await app.closed, [1006, ""]);
      }
    });

    it("shows in small messages that are sent turn by turn, and ends in a drain", async (start) => {
      let drains = 0;
      const app = watch(start, { drain: () => drains++ });
      const [client, ws] = await Promise.all([app.webSocket(), app.opened]);
      client.pause();
      const block = new Uint8Array(20_000);
      let sent = 0;
      for (; ws.getBufferedAmount() < MIB; sent++) {
        assert.notEqual(ws.send(block), 0);
        await new Promise(setImmediate);
      }
      assert.ok(sent * block.length < 16 * MIB && ws.getBufferedAmount() < 2 * MIB);
      assert.equal(ws.send("last"), -1);
      drains = 0;
      client.resume();
      await until(() => drains > 0);
      assert.deepEqual([ws.getBufferedAmount(), ws.send("é")], [0, 2]);
    });
  },
  ({ quic }) => !quic,
);
