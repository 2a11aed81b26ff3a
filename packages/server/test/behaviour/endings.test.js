// However a connection ends, all that was sent arrives, or the receiver can tell that it did not.

import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../support/child.js";
import {
  captureErrors,
  clientsOf,
  deferred,
  head,
  inEveryMode,
  pattern,
  streamOf,
  until,
} from "../support/harness.js";
import { frame, HANDSHAKE, watch } from "../support/websocket.js";

const MIB = 1024 * 1024;
const BODY = pattern(16 * MIB);

/** Has a raw client read at `rate` bytes a second on the server's clock, and call `act` as it goes. */
function slowDown(app, { socket }, rate, act = () => {}) {
  let owed = 0;
  socket.on("data", async (text) => {
    owed += text.length;
    if (owed < 65_536 || socket.isPaused()) return;
    socket.pause();
    const seconds = owed / rate;
    owed = 0;
    act();
    await app.skip(seconds);
    socket.resume();
  });
}

function failures({ socket, tcp }) {
  const codes = [];
  for (const end of [socket, tcp]) end.on("error", ({ code }) => codes.push(code));
  return codes;
}

inEveryMode("a slow but live reader", (it) => {
  it("gets a WebSocket's messages and then its close, though it pings meanwhile", async (start) => {
    const app = watch(start);
    const client = await app.connect(head("GET /", ...HANDSHAKE));
    const [ws] = await Promise.all([app.opened, client.response()]);
    const errors = failures(client);
    slowDown(app, client, 400_000, () => client.write(frame(0x89, "")));
    ws.send(BODY.subarray(0, 2 * MIB));
    ws.close(1000);
    const received = await client.rest();
    assert.ok(received.slice(10, 10 + 2 * MIB) === BODY.toString("latin1", 0, 2 * MIB));
    assert.deepEqual([received.slice(-4), errors], ["\x88\x02\x03\xe8", []]);
  });

  it("gets a body that takes far longer than idleTimeout, and then the close", async (start) => {
    // Windows shows progress only when a good part of the kernel's buffer has gone.
    const idleTimeout = process.platform === "win32" ? 15 : 2;
    const app = start({ fetch: () => new Response(BODY), idleTimeout });
    const client = await app.connect();
    slowDown(app, client, 327_680, () => client.write("\r\n"));
    client.write(head("GET /", "Connection: close"));
    assert.ok((await client.response()).body === BODY.toString("latin1"));
    assert.equal(await client.rest(), "");
  });

  it("gets such a body on any version of HTTP, through a graceful stop", async (start) => {
    const sent = BODY.subarray(0, 4 * MIB);
    const app = start({ fetch: () => new Response(sent), idleTimeout: 10, stopTimeout: 0 });
    const [{ body }, chunks] = [await app.send(), []];
    const stopped = app.server.stop();
    for await (const chunk of body) {
      if (chunks.push(chunk) % 4 === 0) await app.skip(chunk.length / 40_000);
    }
    assert.ok(sent.equals(Buffer.concat(chunks)));
    await app.skipUntil(stopped, 5);
  });
});

inEveryMode("what cannot be delivered", (it) => {
  it("ends a WebSocket at its limit, and leaves no gap", async (start) => {
    for (const send of [
      (ws, bytes) => ws.send(bytes),
      (_, bytes, app) => app.server.publish("a", bytes),
    ]) {
      const app = watch((options) => start({ ...options, onOneThread: true }));
      const [client, ws] = await Promise.all([app.webSocket(), app.opened]);
      const seen = [];
      client.on("message", (bytes) => seen.push(bytes[0]));
      ws.subscribe("a");
      for (let index = 0; index < 24; index++) send(ws, Buffer.alloc(MIB, index), app);
      // The pause lets the queue shrink, so that a socket that was wrongly left open would take more.
      await sleep(5);
      send(ws, Buffer.of(24), app);
      assert.deepEqual([(await client.closed)[0], (await app.closed)[0]], [1006, 1006]);
      assert.deepEqual(seen, [...seen.keys()]);
    }
  });

  it("resets an HTTP/1.0 client, whose body has no other end", async (start, t) => {
    captureErrors(t);
    const cuts = [
      ({ failure }) => failure.reject(new Error("midway")),
      (app) => app.skipUntil(app.server.stop(), 5),
    ];
    for (const cut of cuts) {
      const failure = deferred();
      async function* chunks() {
        yield "half";
        await failure.promise;
      }
      const app = start({ fetch: () => new Response(streamOf(chunks())), stopTimeout: 10 });
      const client = await app.connect("GET / HTTP/1.0\r\n\r\n");
      const errors = failures(client);
      await client.readUntil("half");
      await cut({ ...app, failure });
      await client.rest();
      assert.equal(errors[0], "ECONNRESET");
    }
  });
});

inEveryMode("open work", (it) => {
  it("includes an upload whose reader pauses after a 202", async (start) => {
    const [received, answered] = [deferred(), deferred()];
    async function readWithPause(body) {
      const chunks = [];
      for await (const chunk of body) {
        if (chunks.push(chunk) === 1) await answered.promise.then(() => app.skip(60, 6));
      }
      return Buffer.concat(chunks);
    }
    const app = start(({ body }) => {
      received.resolve(readWithPause(body));
      return new Response(null, { status: 202 });
    });
    const sent = BODY.subarray(0, 8 * MIB);
    const client = await app.connect(head("POST /", `Content-Length: ${sent.length}`));
    client.write(sent);
    assert.equal((await client.response()).status, 202);
    answered.resolve();
    assert.ok(sent.equals(await received.promise));
  });

  it("keeps the process after unref(), and an idle connection does not", async (_, t, mode) => {
    const script = `import { serve } from "handoff-http";
      const fetch = ({ url }) => {
        if (url.endsWith("large")) server.unref();
        return new Response(new Uint8Array(url.endsWith("large") ? 20 * ${MIB} : 0));
      };
      const server = serve({ ...${JSON.stringify(mode.options)}, port: 0, hostname: "127.0.0.1", fetch });
      console.log(server.url.href);`;
    const child = launch(t, process.execPath, ["--input-type=module", "-e", script]);
    const app = clientsOf(t, (await child.printed(/http:\S+/))[0]);
    await app.raw(head("GET /idle"));
    const { body } = await app.send("/large");
    // The client is slow to read, and the process must not exit meanwhile.
    await sleep(100);
    assert.equal((await body.arrayBuffer()).byteLength, 20 * MIB);
    assert.equal((await child.exit).code, 0);
  });

  it("is aborted when its client leaves behind input that nobody reads", async (start) => {
    const get = head("GET /");
    const inputs = [
      `${get}\r\n`,
      `${get}GET / HT`,
      get + get,
      get.repeat(2500),
      `${head("POST /", "Content-Length: 1000000")}${"x".repeat(100_000)}`,
    ];
    // On Windows, a close may stay hidden behind more input than the server has read.
    for (const input of process.platform === "win32" ? inputs.slice(0, 3) : inputs) {
      const began = deferred();
      const app = start(({ signal }) => {
        began.resolve({ aborted: once(signal, "abort") });
        return began.promise.then(({ aborted }) => aborted).then(() => new Response());
      });
      const client = await app.connect();
      client.socket.end(input, "latin1");
      await app.skipUntil((await began.promise).aborted, 0.1);
      await until(() => app.server.stats().requestsInFlight === 0);
    }
  });
});
