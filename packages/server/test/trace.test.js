// The delays are far longer than any noise, and only lower bounds and shares are asserted.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fixture, listening, runCli, serveFixture } from "./support/child.js";
import { clientsOf, head, inEveryMode } from "./support/harness.js";

const STAGES = ["socket", "encode", "to-js", "handler", "to-rust", "write"];
const total = (stages) => Object.values(stages).reduce((sum, ms) => sum + ms, 0);

function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-trace-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function serveTraced(t, mode) {
  const file = `${scratchFolder(t)}/trace.json`;
  const server = await serveFixture(t, "delays.mjs", mode, ["--trace", file]);
  const read = () => {
    const trace = JSON.parse(readFileSync(file, "utf8"));
    const spans = trace.traceEvents.filter(({ ph }) => ph === "X");
    /** Gives the milliseconds by stage, for the one request to `path`. */
    const stagesOf = (path) =>
      Object.fromEntries(
        spans
          .filter(({ args }) => args.label === `GET ${path}`)
          .map(({ name, dur }) => [name, dur / 1000]),
      );
    return { ...trace, spans, stagesOf };
  };
  const finish = async () => {
    server.child.kill("SIGINT");
    assert.equal((await server.exit).code, 0);
    return read();
  };
  return { ...server, ...clientsOf(t, server.url), read, finish };
}

/** Node's timers can fire about 2 ms early. */
const EARLY_MS = 10;

inEveryMode("a trace", (it) => {
  it("puts each delay in its stage, and accounts for what the client measured", async (_, t, mode) => {
    const app = await serveTraced(t, mode);
    const measured = {};
    const time = async (path, query = "") => {
      const startedAt = performance.now();
      await app.text(path + query);
      measured[path] = performance.now() - startedAt;
    };
    await app.text("/first");
    await time("/awaits", "?ms=300");
    await time("/computes", "?ms=300");
    await app.text("/blocks-later?ms=600");
    await app.printed(/blocking/);
    await time("/waits");
    const { stagesOf, otherData } = await app.finish();

    for (const path of ["/awaits", "/computes"]) {
      const stages = stagesOf(path);
      assert.ok(
        stages.handler >= 300 - EARLY_MS && stages.handler > 0.7 * total(stages),
        JSON.stringify(stages),
      );
    }
    // With no other thread to read it, the request waits in the kernel.
    const waiting = stagesOf("/waits")[mode.options.handoff === "inline" ? "socket" : "to-js"];
    assert.ok(waiting > 0.7 * measured["/waits"], JSON.stringify([stagesOf("/waits"), measured]));
    assert.ok(otherData.loopDelayUs.max > 500_000);
    for (const [path, ms] of Object.entries(measured)) {
      const share = total(stagesOf(path)) / ms;
      assert.ok(share > 0.75 && share < 1.15, `${path}: the stages are ${share} of ${ms} ms`);
    }
  });

  it("charges an async handler for itself, and not for its batch", async (_, t, mode) => {
    const app = await serveTraced(t, mode);
    const clients = await Promise.all([0, 1, 2, 3].map(() => app.connect()));
    await app.text("/blocks-later?ms=100");
    await app.printed(/blocking/);
    for (const client of clients) client.write(head("GET /awaits-and-computes?ms=100"));
    await Promise.all(clients.map((client) => client.response()));
    const { spans } = await app.finish();
    const own = spans.filter(({ args }) => args.label.endsWith("and-computes"));
    const longest = (stage) =>
      Math.max(...own.filter(({ name }) => name === stage).map(({ dur }) => dur));
    assert.ok(
      longest("handler") >= 100_000 && longest("handler") < 190_000,
      `${longest("handler")}`,
    );
    // A handler's answer does not wait for the handlers behind it either.
    assert.ok(longest("to-rust") < 90_000, `${longest("to-rust")}`);
  });

  it("reaches the browser by Server-Timing, if asked for", async (start, _, { threads }) => {
    // The header must show this planted delay of 50 ms.
    const fetch = () =>
      new Promise((resolve) =>
        setTimeout(resolve, 50, new Response("", { headers: { "server-timing": "db;dur=1" } })),
      );
    const { headers } = await start({ fetch, serverTiming: true }).send();
    const entries = [...String(headers["server-timing"]).matchAll(/([\w-]+);dur=([\d.]+)/g)];
    assert.deepEqual(
      entries.map(([, name]) => name),
      ["db", ...STAGES.slice(0, 2), ...(threads ? ["queue"] : []), ...STAGES.slice(2, -1)],
    );
    assert.ok(entries.at(-2)[2] >= 50 - EARLY_MS);
    assert.equal((await start(fetch).send()).headers["server-timing"], "db;dur=1");
  });
});

for (const [handoff, threads] of [
  ["ring", 2],
  ["inline", 1],
]) {
  test(`a long run is sampled evenly, into tracks that Perfetto can draw (${handoff})`, async (t) => {
    const app = await serveTraced(t, { options: { handoff } });
    const clients = await Promise.all(Array.from({ length: 10 }, () => app.connect()));
    for (const path of ["/early", "/late"]) {
      const talk = async (client) => {
        client.write(head(`GET ${path}`).repeat(1500));
        for (let count = 0; count < 1500; count++) await client.readUntil("\r\n\r\nok");
      };
      await Promise.all(clients.map(talk));
    }
    const { traceEvents, spans, otherData } = await app.finish();
    assert.deepEqual([otherData.version, otherData.requests], [1, 30_000]);
    assert.ok(otherData.sampled > 3000 && otherData.sampled <= 8192);
    assert.equal(spans.length, STAGES.length * otherData.sampled);
    const early = spans.filter(({ args }) => args.label === "GET /early").length / spans.length;
    assert.ok(Math.abs(early - 0.5) < 0.06, `${early} are early`);
    assert.equal(otherData.wakeupsPerRequest.ofJs > 0, threads === 2);
    assert.ok(otherData.batch.max > 1 && otherData.waitingBytes.max > 0);

    const names = new Map(
      traceEvents
        .filter(({ name }) => name === "thread_name")
        .map(({ tid, args }) => [tid, args.name]),
    );
    assert.equal([...names.values()].filter((name) => name.endsWith("thread")).length, threads);
    const ends = new Map();
    for (const { name, tid, ts, dur } of spans) {
      assert.ok(dur >= 0 && ts >= (ends.get(tid) ?? 0) - 0.002);
      ends.set(tid, ts + dur);
      if (name === "handler") assert.match(names.get(tid), /^JS thread/);
    }
    assert.match(app.output.stdout, /stage +p50 µs +p99 µs +share\n(.+%\n){6}total.*100\.0%/);
  });
}

test("SIGUSR2 saves a trace and starts afresh, and an app's own exit saves one", async (t) => {
  const app = await serveTraced(t, { options: {} });
  const labels = () => [...new Set(app.read().spans.map(({ args }) => args.label))];
  await app.text("/one?secret");
  app.child.kill("SIGUSR2");
  await app.printed(/Saved the trace/);
  assert.deepEqual(labels(), ["GET /one"]);
  await app.text("/two");
  await assert.rejects(app.text("/exit"));
  assert.equal((await app.exit).code, 3);
  assert.deepEqual(labels(), ["GET /two"]);
});

test("each worker saves its own trace, and a bad path is refused at the start", async (t) => {
  const folder = scratchFolder(t);
  const args = [fixture("delays.mjs"), "--port=0"];
  const server = await listening(
    runCli(t, [...args, "--workers=2"], { HANDOFF_TRACE: `${folder}/t.json` }),
  );
  server.child.kill("SIGTERM");
  assert.match((await server.exit).stdout, /No request reached the handler/);
  assert.match(readdirSync(folder).join(), /^t\.\d+\.json,t\.\d+\.json$/);
  const { code, stderr } = await runCli(t, [...args, `--trace=${folder}/no/t.json`]).exit;
  assert.equal(code, 1);
  assert.match(stderr, /^handoff: cannot write the trace: ENOENT.*\n$/);
});
