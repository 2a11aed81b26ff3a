import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { listening, ROOT, runCli } from "./support/child.js";
import { clientsOf, head, pattern } from "./support/harness.js";

async function start(t, name, flags = []) {
  const { url } = await listening(
    runCli(t, [`${ROOT}docs/examples/${name}`, "--port=0", ...flags]),
  );
  return clientsOf(t, url);
}

test("the Hono example runs, with the fast globals and without", async (t) => {
  for (const flags of [[], ["--no-fast-globals"]]) {
    const app = await start(t, "hono.mjs", flags);
    const init = { method: "POST", body: '{"name":"Ada"}', headers: { cookie: "session=s" } };
    const { headers, body } = await app.send("/users/7", init);
    assert.deepEqual(await body.json(), { id: "7", name: "Ada", session: "s" });
    assert.deepEqual([headers["x-served-by"], headers["set-cookie"]], ["hono", "seen=1; Path=/"]);
  }
});

test("the events example streams", async (t) => {
  const client = await (await start(t, "events.mjs")).connect(head("GET /"));
  assert.match(await client.readUntil("tick 2"), /text\/event-stream.*data: tick 1\n\n/s);
});

test("the upload example hashes what it gets", async (t) => {
  const body = pattern(5_000_000);
  assert.deepEqual(await (await start(t, "upload.mjs")).json("/", { method: "PUT", body }), {
    bytes: body.length,
    sha256: createHash("sha256").update(body).digest("hex"),
  });
});

test("the chat example passes messages on", async (t) => {
  const app = await start(t, "chat.mjs");
  const ada = await app.webSocket("/?name=Ada");
  const guest = await app.webSocket();
  guest.send("hello");
  guest.close();
  for (const line of ["guest joined", "guest: hello", "guest left"])
    assert.equal(await ada.next(), line);
});
