import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, listening, runCli } from "./support/child.js";
import { HANDOFFS } from "./support/harness.js";

for (const handoff of HANDOFFS) {
  test(`Sentry files an error under its own request's user (${handoff})`, async (t) => {
    const app = await listening(
      runCli(t, [fixture("sentry.mjs"), "--port=0", "--handoff", handoff]),
    );
    for (const path of ["?user=ada", "throw"]) await (await fetch(app.url + path)).text();
    assert.equal((await app.printed(/filed under (.*)\./))[1], "undefined");
    app.output.stdout = "";
    await (await fetch(`${app.url}throw?user=bob`)).text();
    assert.equal((await app.printed(/filed under (.*)\./))[1], "bob");
  });
}
