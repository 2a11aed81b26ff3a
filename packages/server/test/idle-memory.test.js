import assert from "node:assert/strict";
import { test } from "node:test";
import { serveFixture } from "./support/child.js";
import { clientsOf, head, MODES, settled } from "./support/harness.js";

const CONNECTIONS = 10_000;
const AT_ONCE = 100;
const STALLED = 100;
const MIB = 1024 * 1024;

for (const { name, options } of MODES) {
  test(`10,000 idle connections cost at most 16 KiB each (${name})`, async (t) => {
    const app = clientsOf(t, (await serveFixture(t, "everything.mjs", { options })).url);
    const before = await app.json("/stats");
    for (let opened = 0; opened < CONNECTIONS; opened += AT_ONCE) {
      const answers = await Promise.all(
        Array.from({ length: AT_ONCE }, () => app.raw(head("GET /?word=ok"))),
      );
      assert.ok(answers.every(({ body }) => body === "ok"));
    }
    const { rss, openConnections } = await app.json("/stats");
    const kibibytes = (rss - before.rss) / CONNECTIONS / 1024;
    t.diagnostic(`${kibibytes.toFixed(1)} KiB each`);
    assert.ok(openConnections > CONNECTIONS && kibibytes <= 16, `${kibibytes} KiB each`);
  });

  for (const direction of ["downloads", "uploads"]) {
    test(`${STALLED} stalled ${direction} cost at most 3 MiB each (${name})`, async (t) => {
      const app = clientsOf(t, (await serveFixture(t, "pressure.mjs", { options })).url);
      const [before, body] = [await app.json(), Buffer.alloc(16 * MIB)];
      for (let count = 0; count < STALLED; count++) {
        const { socket } = await app.connect();
        if (direction === "downloads") socket.pause().write(head("GET /endless?chunk=65536"));
        else {
          socket.write(head("POST /stalled-reader", `Content-Length: ${body.length}`));
          socket.write(body);
        }
      }
      const each = await settled(async () => {
        const { rss, moved } = await app.json();
        return moved ? ((rss - before.rss) / STALLED / MIB).toFixed(1) : Number.NaN;
      });
      t.diagnostic(`${each} MiB each`);
      assert.ok(each > 0.5 && each <= 3, `${each} MiB each`);
    });
  }
}
