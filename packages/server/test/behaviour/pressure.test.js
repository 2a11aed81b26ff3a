import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import { serveFixture } from "../support/child.js";
import { deferred, forever, head, inEveryMode, settled, streamOf } from "../support/harness.js";
import { RawClient } from "../support/raw-client.js";

const MIB = 1024 * 1024;

async function startPressure(t, mode) {
  const { url, port } = await serveFixture(t, "pressure.mjs", mode);
  const client = await RawClient.connect(port);
  t.after(() => client.destroy());
  const report = async () => (await request(url)).body.json();
  return { client, report, before: await report() };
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
    const block = Buffer.alloc(MIB);
    const enough = sleep(700, "enough");
    let sent = 0;
    for (; sent < 512; sent++) {
      if (client.write(block)) continue;
      if ((await Promise.race([once(client.socket, "drain"), enough])) === "enough") break;
    }
    const after = await report();
    assert.ok(after.moved > 0 && sent * MIB - after.moved < 48 * MIB, `sent ${sent} MiB`);
    assert.ok(after.rss - before.rss < 64 * MIB);
  });

  it("gives up on a reader that stays stalled past idleTimeout", async (start) => {
    const cancelled = deferred();
    const fetch = () => new Response(streamOf(forever(new Uint8Array(65_536)), cancelled.resolve));
    const client = await start({ fetch, idleTimeout: 0.2 }).connect();
    client.socket.pause().write(head("GET /"));
    assert.equal((await cancelled.promise).name, "AbortError");
  });
});
