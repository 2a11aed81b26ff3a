import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { serveFixture } from "../support/child.js";
import { clientsOf, deferred, head, inEveryMode, until } from "../support/harness.js";
import { HANDSHAKE, upgrading } from "../support/websocket.js";

const MIB = 1024 * 1024;

inEveryMode("a published message", (it) => {
  async function subscribed(start, count, options) {
    const sockets = [];
    const open = (ws) => ws.subscribe("a") && sockets.push(ws);
    const app = start({ fetch: upgrading, websocket: { open, ...options }, onOneThread: true });
    const clients = [];
    while (clients.length < count) clients.push(await app.webSocket());
    return { ...app, sockets, clients };
  }

  it("keeps its place among sends, subscriptions and other topics", async (start) => {
    const { server, sockets, clients } = await subscribed(start, 2);
    server.publish("a", "1");
    sockets[0].send("2");
    for (const ws of sockets) ws.unsubscribe("a");
    sockets[1].subscribe("b");
    sockets[0].subscribe("a");
    server.publish("b", "3");
    server.publish("a", "4");
    sockets[1].send("5");
    const three = async (client) => [await client.next(), await client.next(), await client.next()];
    assert.deepEqual((await Promise.all(clients.map(three))).map(String), ["1,2,4", "1,3,5"]);
  });

  it("is binary if publishBinary sends it, even from a string", async (start) => {
    const { sockets, clients } = await subscribed(start, 2);
    sockets[0].publishBinary("a", "é");
    assert.deepEqual(await clients[1].next(), Buffer.from("é"));
  });

  it("waits for each subscriber that is behind, and may pass over one that is full", async (start) => {
    const drained = deferred();
    const options = {
      backpressureLimit: MIB,
      closeOnBackpressureLimit: false,
      drain: drained.resolve,
    };
    const { server, sockets, clients } = await subscribed(start, 2, options);
    sockets[1].publish("a", Buffer.alloc(12 * MIB));
    assert.deepEqual(
      sockets.map((ws) => ws.getBufferedAmount() > 0),
      [true, false],
    );
    assert.equal(server.publish("a", "missed"), 6);
    assert.equal(await drained.promise, sockets[0]);
    server.publish("a", "last");
    assert.deepEqual(
      [(await clients[0].next()).length, await clients[0].next()],
      [12 * MIB, "last"],
    );
    assert.deepEqual([await clients[1].next(), await clients[1].next()], ["missed", "last"]);
  });
});

inEveryMode(
  "the cost of WebSockets",
  (it) => {
    async function crowd(t, mode, count) {
      const server = await serveFixture(t, "broadcast.mjs", mode);
      const app = clientsOf(t, server.url, mode);
      const clients = [];
      while (clients.length < count) {
        const joining = Array.from({ length: 50 }, () => app.connect(head("GET /", ...HANDSHAKE)));
        clients.push(...(await Promise.all(joining)));
      }
      await Promise.all(clients.map((client) => client.response()));
      const memory = (name) => {
        const status = readFileSync(`/proc/${server.child.pid}/status`, "utf8");
        return Number(status.match(`${name}:\\s+(\\d+)`)[1]) / 1024;
      };
      return { ...app, clients, memory };
    }

    it("is one write for all of a turn's publishes, and one copy of a large one", async (_, t, mode) => {
      if (process.platform !== "linux") return t.skip("needs /proc");
      const { clients, text, memory } = await crowd(t, mode, 600);
      let reads = 0;
      for (const { socket } of clients) socket.on("data", () => reads++);
      await text("/?count=10&size=100");
      await Promise.all(clients.map((client) => client.read(10 * 102)));
      assert.ok(
        reads < 1.5 * clients.length || mode.options.handoff !== "inline",
        `${reads} reads`,
      );

      const before = memory("VmRSS");
      for (const { socket } of clients) socket.pause();
      await text("/?count=1&size=200000");
      await text("/?count=0");
      assert.ok(memory("VmHWM") - before < 20, `${memory("VmHWM") - before} MiB`);
    });

    it("goes back down after large messages", async (_, t, mode) => {
      if (process.platform !== "linux") return t.skip("needs /proc");
      const { clients, text, memory } = await crowd(t, mode, 50);
      const before = memory("VmRSS");
      const message = Buffer.alloc(14 + 4 * MIB);
      message.set([0x82, 0xff, 0, 0, 0, 0, 0, 0x40]);
      for (const client of clients) {
        client.write(message);
        await client.readUntil("got it");
      }
      await until(async () => (await text("/?count=0&gc")) && memory("VmRSS") - before < 50);
    });
  },
  ({ secure }) => !secure && process.platform === "linux",
);
