// The folder beside this file holds docs/examples as 0.1.0 had them.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { head, pattern } from "../support/harness.js";
import { assertHas, beside, command } from "./support.js";

export function examples(handoff) {
  const run = (t, name) =>
    command(t, [beside(`examples/${name}.mjs`), "--port", "0", "--handoff", handoff]);

  test("the Hono example", async (t) => {
    const init = { method: "POST", body: '{"name":"Ada"}', headers: { cookie: "session=s" } };
    const { headers, body } = await (await run(t, "hono")).send("/users/7", init);
    assert.deepEqual(await body.json(), { id: "7", name: "Ada", session: "s" });
    assertHas(headers, { "x-served-by": "hono", "set-cookie": "seen=1; Path=/" });
  });

  test("the events example", async (t) => {
    const client = await (await run(t, "events")).connect(head("GET /"));
    assert.match(await client.readUntil("\n\n"), /text\/event-stream.*data: tick 1\n\n/s);
  });

  test("the upload example", async (t) => {
    const body = pattern(3_000_000);
    assert.deepEqual(await (await run(t, "upload")).json("/", { method: "PUT", body }), {
      bytes: body.length,
      sha256: createHash("sha256").update(body).digest("hex"),
    });
  });

  test("the chat example", async (t) => {
    const app = await run(t, "chat");
    const [ada, guest] = [await app.webSocket("/?name=Ada"), await app.webSocket()];
    guest.send("hello");
    guest.close();
    for (const line of ["guest joined", "guest: hello", "guest left"])
      assert.equal(await ada.next(), line);
  });
}
