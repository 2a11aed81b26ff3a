// What bodies and kept headers cost, measured in a server's own process.

import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "undici";
import { fixture, listening, runCli } from "./support/child.js";
import { RawClient } from "./support/raw-client.js";

const MIB = 2 ** 20;
const SIZE = 100 * MIB;
/** What moving any large body takes: windows, dead chunks that await the collector, and code. */
const OVERHEAD = 40 * MIB;
const GLOBALS = { fast: [], "Node's": ["--no-fast-globals"] };

async function serveApp(t, size, args = [], flags = "") {
  const env = { BODY_BYTES: `${size}`, NODE_OPTIONS: `--expose-gc ${flags}` };
  const { url, port } = await listening(
    runCli(t, [fixture("body-memory.mjs"), "--port", "0", ...args], env),
  );
  const send = (path, init) => request(new URL(path, url), init);
  const json = async (path, init) => (await send(path, init)).body.json();
  async function assertPeakBelow(limit) {
    const peak = await json("/peak");
    t.diagnostic(`peak ${Math.round(peak / MIB)} MiB`);
    assert.ok(peak < limit, `${peak / MIB} MiB is not below ${limit / MIB}`);
  }
  return { port, send, json, assertPeakBelow };
}

async function lengthOf({ body }) {
  let length = 0;
  for await (const chunk of body) length += chunk.length;
  return length;
}

const quoted = Buffer.alloc(SIZE, "a")
  .fill('"', 0, 1)
  .fill('"', SIZE - 1);
const PART = '--b\r\nContent-Disposition: form-data; name="file"; filename="f"\r\n\r\n';

/** Text is decoded from all of its bytes, so both are held for a moment. */
const READ_COPIES = {
  text: 2,
  json: 2,
  bytes: 1,
  arrayBuffer: 1,
  blob: 1,
  formData: 1,
  stream: 0.5,
};

for (const [way, copies] of Object.entries(READ_COPIES)) {
  test(`reading 100 MiB by ${way} holds at most ${copies} times that`, async (t) => {
    const app = await serveApp(t, SIZE);
    const body =
      way === "formData"
        ? Buffer.concat([PART, quoted, "\r\n--b--\r\n"].map((x) => Buffer.from(x)))
        : quoted;
    const headers = { "content-type": "multipart/form-data; boundary=b" };
    await app.json("/reset");
    assert.equal(await app.json(`/read/${way}`, { method: "POST", body, headers }), SIZE);
    await app.assertPeakBelow(copies * SIZE + OVERHEAD);
  });
}

// The standard has a buffer copied. Of the others, only dead pieces pile up.
for (const way of ["string", "buffer", "blob", "stream"]) {
  test(`sending 100 MiB as a ${way} makes ${way === "buffer" ? "one" : "no"} copy`, async (t) => {
    const app = await serveApp(t, SIZE);
    await app.json(`/prepare/${way}`);
    assert.equal(await lengthOf(await app.send("/send")), SIZE);
    await app.assertPeakBelow(way === "buffer" ? SIZE + OVERHEAD : SIZE);
  });
}

for (const way of ["buffer", "blob"]) {
  test(`a shared 8 MiB ${way} is not copied for each of 50 clients`, async (t) => {
    const app = await serveApp(t, 8 * MIB);
    await app.json(`/prepare/${way}`);
    const responses = await Promise.all(Array.from({ length: 50 }, () => app.send("/send")));
    assert.deepEqual(await Promise.all(responses.map(lengthOf)), Array(50).fill(8 * MIB));
    await app.assertPeakBelow(50 * 3 * MIB + OVERHEAD);
  });
}

for (const [name, args] of Object.entries(GLOBALS)) {
  test(`text() of one-byte chunks costs by the byte, with ${name} globals`, async (t) => {
    // Kept one by one, these chunks would take twice this heap, and the server would abort.
    const app = await serveApp(t, 0, args, "--max-old-space-size=28");
    const count = 300_000;
    const client = await RawClient.connect(app.port);
    t.after(() => client.destroy());
    client.write("POST /read/text HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n");
    client.write(`${"1\r\na\r\n".repeat(count)}0\r\n\r\n`);
    assert.equal((await client.response()).body, `${count}`);
  });

  test(`a kept header value or URL does not keep its head, with ${name} globals`, async (t) => {
    const app = await serveApp(t, 0, args);
    const headers = { "x-id": "i".repeat(36), cookie: "c".repeat(50_000) };
    for (const way of ["get", "iteration", "url"]) {
      const before = await app.json("/reset");
      for (let count = 0; count < 200; count++) await app.json(`/keep/${way}`, { headers });
      const kept = (await app.json("/reset")) - before;
      assert.ok(kept < (200 * 50_000) / 4, `${way} kept ${kept} bytes`);
    }
  });
}

// Twice that may await sweeping, and at 8 MiB V8 would collect its whole heap, again and again.
test("the command collects an upload's chunks before 4 MiB have piled up", async (t) => {
  const { url } = await listening(runCli(t, [fixture("collections.mjs"), "--port", "0"]));
  const most = await (await request(url, { method: "PUT", body: quoted })).body.json();
  assert.ok(most > MIB && most < 4 * MIB, `${most / MIB} MiB`);
});
