// Many streams at once, against a server in a process of its own whose peak memory is checked.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_MODE } from "../../dist/modes.js";
import { serveFixture } from "../support/child.js";
import { clientsOf, inEveryMode, settled, until } from "../support/harness.js";
import { answerOf } from "../support/http2-client.js";

const MIB = 1024 * 1024;
const SEEDS = (process.env.TEST_SEEDS ?? "1").split(",").map(Number);

const folder = mkdtempSync(join(tmpdir(), "handoff-"));
after(() => rmSync(folder, { recursive: true, force: true }));
// The fixture serves slices of this file.
process.env.TEST_FILE = join(folder, "large");
writeFileSync(process.env.TEST_FILE, Buffer.alloc(5 * MIB));

const [HEADERS, SETTINGS, WINDOW_UPDATE] = [1, 4, 8];
const END_STREAM_AND_HEADERS = 5;

function frame(type, flags, stream, payload) {
  const header = Buffer.from([0, 0, payload.length, type, flags, 0, 0, 0, 0]);
  header.writeUInt32BE(stream, 5);
  return Buffer.concat([header, Buffer.from(payload)]);
}

/** Gives all that a client sends to ask for `path` 200 times, with windows that hold nothing back. */
function requestsFor(path) {
  // The block is HPACK for GET and http, then :path and :authority as literals.
  const block = [0x82, 0x86, 0x04, path.length, ...Buffer.from(path), 0x01, 1, 0x61];
  return Buffer.concat([
    Buffer.from("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"),
    frame(SETTINGS, 0, 0, [0, 4, 0x40, 0, 0, 0]),
    frame(WINDOW_UPDATE, 0, 0, [0x40, 0, 0, 0]),
    ...Array.from({ length: 200 }, (_, index) =>
      frame(HEADERS, END_STREAM_AND_HEADERS, 2 * index + 1, block),
    ),
  ]);
}

async function survive(t, mode, path, { connections = 100, settlesAfter = 0 } = {}) {
  const app = clientsOf(t, (await serveFixture(t, "crowd.mjs", mode)).url);
  const clients = await Promise.all(Array.from({ length: connections }, () => app.connect()));
  for (const { socket } of clients) socket.pause().write(requestsFor(path));
  const report = async () => {
    const { statusCode, body } = await app.send("/");
    assert.equal(statusCode, 200);
    return body.json();
  };
  await until(async () => (await report()).totalRequests > connections * 200);
  // Slow handlers make no body until their planted delay has passed.
  await sleep(settlesAfter);
  await settled(async () => (await report()).handled);

  const other = app.multiplexed();
  const download = async () => (await other.request("/stream/300000")).body.arrayBuffer();
  for (const body of await Promise.all(Array.from({ length: 10 }, download)))
    assert.equal(body.byteLength, 300_000);
  const { peak } = await report();
  t.diagnostic(`${Math.round(peak / MIB)} MiB at the peak`);
  assert.ok(peak < 900 * MIB, `${peak / MIB} MiB`);
}

inEveryMode(
  "100 connections that each read none of 200 streams",
  (it) => {
    it("leave the process serving others, within 1 GiB", (_, t, mode) =>
      survive(t, mode, "/stream/1e12"));
  },
  ({ secure }) => !secure,
);

inEveryMode(
  "connections whose bodies are not read",
  (it) => {
    const connections = 40;
    for (const [name, path, settlesAfter] of [
      ["async handlers", "/soon/1e12"],
      ["slow handlers", "/late/1e12", 1500],
      ["payloads", "/payload/500000"],
      ["files", "/file/5000000"],
    ]) {
      it(`stay within 1 GiB with ${name}`, (_, t, mode) =>
        survive(t, mode, path, { connections, settlesAfter }));
    }

    it("hold little of uploads that the app does not read", async (_, t, mode) => {
      const app = clientsOf(t, (await serveFixture(t, "crowd.mjs", mode)).url);
      const [before, body] = [await app.json("/"), Buffer.alloc(MIB)];
      const clients = Array.from({ length: 20 }, () => app.multiplexed());
      for (const client of clients)
        for (let count = 0; count < 50; count++) client.open("/unread").end(body);
      await until(async () => (await app.json("/")).handled === 1000);
      await settled(() => `${clients.map(({ session }) => session.socket.bytesWritten)}`);
      const grown = ((await app.json("/")).peak - before.peak) / MIB;
      assert.ok(grown < 120, `${grown} MiB`);
    });
  },
  ({ secure, options }) => !secure && options.handoff === DEFAULT_MODE,
);

/** Gives a function that picks one of its arguments, in an order that `seed` fixes. */
function picker(seed) {
  let state = seed;
  return (...choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return choices[(state >>> 12) % choices.length];
  };
}

/** Counts by `data` events, since Node 26 cannot iterate a stream whose end has already arrived. */
async function lengthOf(stream, isSlow) {
  let length = 0;
  stream.on("data", (chunk) => {
    length += chunk.length;
    if (!isSlow) return;
    stream.pause();
    setTimeout(() => stream.resume(), 1);
  });
  await once(stream, "end");
  return length;
}

inEveryMode("a mix of fast, slow, queued and stalled streams on one connection", (it) => {
  for (const seed of SEEDS) {
    it(`lets each live one finish, in bounded memory (seed ${seed})`, async (_, t, mode) => {
      const app = clientsOf(t, (await serveFixture(t, "crowd.mjs", mode)).url, mode);
      const [client, pick, bytes] = [app.multiplexed(), picker(seed), Buffer.alloc(8 * MIB)];
      const before = await app.json("/");
      const get = (path) => client.open(path, { ":method": "GET" }, { endStream: true });
      let lastRead = Promise.resolve();

      async function download(size) {
        const stream = get(`/${pick("stream", "drip", "soon", "payload", "file")}/${size}`);
        const pace = pick("fast", "slow", "queued");
        await once(stream, "response");
        if (pace !== "queued") return lengthOf(stream, pace === "slow");
        lastRead = lastRead.then(() => lengthOf(stream));
        return lastRead;
      }
      async function upload(size) {
        const stream = client.open(`/${pick("read", "slowly", "queued")}`);
        const [answer, step] = [answerOf(stream), pick(size, 50_000)];
        for (let sent = 0; sent < size; sent += step)
          await new Promise((done) =>
            stream.write(bytes.subarray(sent, Math.min(size, sent + step)), done),
          );
        stream.end();
        return Number(await (await answer).body.text());
      }
      const stalls = [
        () => get(`/${pick("stream", "drip")}/1e12`),
        () => get(`/${pick("payload", "file")}/1000000`),
        () => client.open(`/${pick("unread", "abandoned")}`).write(bytes),
        () => client.open("/read").write("and no more"),
      ];

      const [sizes, outcomes] = [[], []];
      for (let count = 0; count < 100; count++) {
        if (pick(true, false, false)) pick(...stalls)();
        else {
          sizes.push(pick(1, 5000, 16_385, 70_000, 70_000, 300_000, 300_000, 1_200_000));
          outcomes.push(pick(download, upload)(sizes.at(-1)));
        }
      }
      assert.deepEqual(await Promise.all(outcomes), sizes);
      const grown = ((await app.json("/")).peak - before.peak) / MIB;
      t.diagnostic(`${Math.round(grown)} MiB more at the peak`);
      assert.ok(grown < 160, `${grown} MiB`);
    });
  }
});
