// Mixed load on every mode at once, for ten minutes or `--minutes N`, and then millions of small
// requests on each. Every answer is checked.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { fixture, launch, listening, ROOT, runCli, serveFixture } from "../support/child.js";
import { clientsOf, head, MODES, pattern, until } from "../support/harness.js";

const MIB = 1024 * 1024;
const SAMPLES = 30;
const CLIENTS_PER_SERVER = 6;
/** `allowed` is how much the last third of the run may hold beyond the middle third. */
const MEASURES = [
  { name: "the JS heap", of: (stats) => stats.heapUsed, allowed: 1 * MIB },
  // The allowance is for the addon's spare buffers.
  { name: "resident memory", of: (stats) => stats.rss, allowed: 8 * MIB },
];
/** Over this many requests, a leak of one byte in each is larger than resident memory's noise. */
const MANY_REQUESTS = 6_000_000;
const MAX_BYTES_A_REQUEST = 0.5;

const flags = { minutes: { type: "string", default: "10" } };
const minutes = Number(parseArgs({ options: flags }).values.minutes);
assert.ok(minutes > 0 && minutes <= 1440, "--minutes must be above 0, and at most 1440");
// Left to itself, V8 resizes its young generation by 12 MiB at a time.
process.env.NODE_OPTIONS = "--expose-gc --max-semi-space-size=2";

const BYTES = pattern(400_000);
const FILE = readFileSync(fixture("everything.mjs"), "utf8");
const someBytes = (turn) => BYTES.subarray(turn % 1000, 1000 + ((turn * 7919) % 399_000));

const ACTIONS = {
  async small(app, word) {
    for (let count = 0; count < 20; count++) {
      assert.equal(
        await app.text(`/?word=${word}`, { method: "POST", body: `${count}` }),
        word + count,
      );
    }
  },
  async pipelined(app, word) {
    const client = await app.connect((head(`GET /?word=${word}`) + head("GET /fixed")).repeat(10));
    for (let count = 0; count < 20; count++)
      assert.equal((await client.response()).body, count % 2 ? "fixed" : word);
  },
  async echo(app, _, turn) {
    const { body } = await app.send("/echo", { method: "POST", body: someBytes(turn) });
    assert.ok(someBytes(turn).equals(Buffer.from(await body.arrayBuffer())));
  },
  async unread(app, word) {
    const client = await app.connect(
      head(`POST /unread?word=${word}`, `Content-Length: ${BYTES.length}`),
    );
    client.write(BYTES);
    assert.equal((await client.response()).body, word);
  },
  async stream(app, word) {
    assert.ok((await app.text(`/stream?word=${word}&count=20`)) === word.repeat(20 * 500));
  },
  async file(app) {
    assert.equal(await app.text("/files/everything.mjs"), FILE);
  },
  async leaveHandler(app) {
    const client = await app.connect(head("GET /late"));
    await sleep(3);
    client.tcp.resetAndDestroy();
  },
  async leaveStream(app) {
    const { body } = await app.send("/stream?count=1e9");
    await once(body, "readable");
    body.on("error", () => {}).destroy();
  },
  async leaveUpload(app) {
    await (await app.connect(`${head("POST /echo", "Content-Length: 1000000")}start`)).readUntil(
      "start",
    );
  },
  async webSocket(app, word, turn) {
    const ws = await app.webSocket();
    for (const message of [word, someBytes(turn), word]) ws.send(message);
    for (const message of [word, someBytes(turn), word]) assert.deepEqual(await ws.next(), message);
    if (turn % 3 === 0) return;
    ws.close(4000);
    assert.equal((await ws.closed)[0], 4000);
  },
};

/** Does each action once, with clients of its own, and then drops them. */
async function round(url, word, turn) {
  const closers = [];
  const app = clientsOf({ after: (close) => closers.push(close) }, url);
  for (const action of Object.values(ACTIONS)) await action(app, word, turn);
  await Promise.all(closers.map((close) => close()));
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const WAYS = {
  plain: (t, options) => serveFixture(t, "everything.mjs", { options }),
  "TLS and HTTP/2": (t, options) => serveFixture(t, "everything.mjs", { options, secure: true }),
  "node:http": (t, options) =>
    listening(
      runCli(t, ["--node", fixture("everything-on-node.mjs")], {
        TEST_OPTIONS: JSON.stringify(options),
      }),
    ),
};

async function soak(t, { url, output }) {
  const observer = clientsOf(t, url);
  const samples = [];
  let rounds = 0;
  const client = async (_, number) => {
    while (samples.length < SAMPLES && !t.signal.aborted)
      await round(url, `w${number}x${rounds}`, rounds++);
  };
  const sample = async () => {
    while (samples.length < SAMPLES) {
      await sleep((minutes * 60_000) / SAMPLES, undefined, { signal: t.signal });
      samples.push(await observer.json("/stats"));
    }
  };
  await Promise.all([sample(), ...Array.from({ length: CLIENTS_PER_SERVER }, client)]);

  const { totalRequests, totalConnections } = samples.at(-1);
  t.diagnostic(`${totalRequests} requests on ${totalConnections} connections`);
  for (const { name, of, allowed } of MEASURES) {
    const [warming, middle, last] = [0, 1, 2].map((third) =>
      median(samples.slice((third * SAMPLES) / 3, ((third + 1) * SAMPLES) / 3).map(of)),
    );
    const shown = [warming, middle, last].map((bytes) => (bytes / MIB).toFixed(1));
    t.diagnostic(`${name} in each third of the run: ${shown.join(", ")} MiB`);
    assert.ok(last - middle < allowed, `${name} is still growing: ${shown} MiB`);
  }
  await until(async () => {
    const { openConnections, requestsInFlight } = await observer.json("/stats");
    return openConnections === 1 && requestsInFlight === 1;
  });
  assert.equal(output.stderr, "");
}

test(`${minutes} minutes of mixed load`, { concurrency: true }, (t) =>
  Promise.all(
    MODES.flatMap(({ name, options }) =>
      Object.entries(WAYS)
        // A node:http server's ring has one size.
        .filter(([way]) => way !== "node:http" || !options.ringSize)
        .map(([way, start]) =>
          t.test(`${name}, ${way}`, async (t) => soak(t, await start(t, options))),
        ),
    ),
  ),
);

for (const { name, options } of MODES.filter(({ options }) => !options.ringSize)) {
  test(`${MANY_REQUESTS} small requests (${name})`, async (t) => {
    const { url } = await serveFixture(t, "everything.mjs", { options });
    const observer = clientsOf(t, url);
    const request = [`${url}?word=w`, "--method=POST", "--body=1", "--expect-body=w1"];
    const samples = [];
    while ((samples.at(-1)?.totalRequests ?? 0) < MANY_REQUESTS) {
      const protocol = samples.length % 2 ? ["--http2"] : [];
      const flags = [...request, ...protocol, "--pipeline=8", "--connections=20", "--seconds=2"];
      const { code, stdout } = await launch(t, `${ROOT}bench/dist/handoff-load`, flags).exit;
      assert.deepEqual([code, JSON.parse(stdout).errors], [0, {}]);
      samples.push(await observer.json("/stats"));
    }
    const third = Math.floor(samples.length / 3);
    const growthOf = (key) => {
      const [middle, last] = [samples.slice(third, -third), samples.slice(-third)];
      return median(last.map((it) => it[key])) - median(middle.map((it) => it[key]));
    };
    const growth = growthOf("rss") / growthOf("totalRequests");
    t.diagnostic(`resident memory grew by ${growth.toFixed(2)} bytes a request`);
    assert.ok(growth < MAX_BYTES_A_REQUEST);
  });
}
