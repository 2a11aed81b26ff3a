import assert from "node:assert/strict";
import { test } from "node:test";
import { serveFixture } from "./support/child.js";
import { clientsOf, head, MODES } from "./support/harness.js";

const CONNECTIONS = 10_000;
const AT_ONCE = 100;

for (const { name, options } of MODES) {
  test(`10,000 idle connections cost at most 24 KiB each (${name})`, async (t) => {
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
    assert.ok(openConnections > CONNECTIONS && kibibytes <= 24, `${kibibytes} KiB each`);
  });
}
