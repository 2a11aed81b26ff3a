import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { serveFixture } from "../support/child.js";
import { clientsOf, head, inEveryMode, settled } from "../support/harness.js";

const MIB = 1024 * 1024;

async function startPressure(t, mode) {
  const app = clientsOf(t, (await serveFixture(t, "pressure.mjs", mode)).url);
  const report = () => app.json();
  return { app, client: await app.connect(), report, before: await report() };
}

const FLOOD_MS = 700;

/** Writes as fast as `write` allows for `FLOOD_MS`, and returns the bytes that it took. */
async function flood(write) {
  const block = Buffer.alloc(MIB);
  const enough = sleep(FLOOD_MS, "enough");
  let sent = 0;
  while (sent < 512 * MIB) {
    const written = new Promise((resolve) => write(block, resolve));
    if ((await Promise.race([written, enough])) === "enough") break;
    sent += MIB;
  }
  return sent;
}

inEveryMode("back-pressure", (it) => {
  it("stops pulling for a stalled reader, while other requests go on", async (_, t, mode) => {
    const { client, report, before } = await startPressure(t, mode);
    client.socket.pause().write(head("GET /endless?chunk=65536"));
    const moved = await settled(async () => (await report()).moved || Number.NaN);
    assert.ok(moved < 32 * MIB, `pulled ${moved} bytes`);
    assert.ok((await report()).rss - before.rss < 64 * MIB);
    client.socket.resume();
    await client.read(moved + MIB);
  });

  it("throttles a fast upload into a slow reader", async (_, t, mode) => {
    const { client, report, before } = await startPressure(t, mode);
    client.write(head("POST /slow-reader", `Content-Length: ${512 * MIB}`));
    const sent = await flood((block, done) => client.socket.write(block, done));
    const after = await report();
    assert.ok(after.moved > 0 && sent - after.moved < 48 * MIB, `sent ${sent}`);
    assert.ok(after.rss - before.rss < 64 * MIB);
  });

  it("stalls only the HTTP/2 stream whose reader has stopped", async (_, t, mode) => {
    const { app, before } = await startPressure(t, mode);
    const client = app.multiplexed({ settings: { initialWindowSize: 16_384 } });
    const report = async () => (await client.request("/")).body.json();
    const { body } = await client.request("/endless?chunk=65536");
    const moved = await settled(async () => (await report()).moved);
    assert.ok(moved < 32 * MIB && (await report()).rss - before.rss < 64 * MIB);
    let received = 0;
    for await (const chunk of body) {
      received += chunk.length;
      if (received > moved + MIB) break;
    }
  });

  it("throttles a fast HTTP/2 upload, and serves the connection's other streams", async (_, t, mode) => {
    const { app, before } = await startPressure(t, mode);
    const client = app.multiplexed();
    const stream = client.open("/slow-reader");
    const sent = await flood((block, done) => stream.write(block, done));
    const after = await (await client.request("/")).body.json();
    assert.ok(after.moved > 0 && sent - after.moved < 48 * MIB, `sent ${sent}`);
    assert.ok(after.rss - before.rss < 64 * MIB);
  });

  it("throttles a WebSocket client while its socket is paused", async (_, t, mode) => {
    const { app, report, before } = await startPressure(t, mode);
    const ws = await app.webSocket("/paused");
    const sent = await flood((block, done) => ws.send(block, done));
    assert.ok(sent < 48 * MIB && (await report()).rss - before.rss < 64 * MIB);
  });
});
