// Each limit is planted in turn, and one press of Run must name it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { test } from "node:test";
import { throughRelay } from "../../bench/dist/paths-benchmark/relay.js";
import { startLab } from "../../bench/dist/shared/lab.js";
import { runEnded, startRun } from "../../bench/dist/shared/tab.js";
import { describeTransfers } from "../dist/transfer/view.js";
import { inEveryBrowser, labFor, SLOW_LINK, textOf } from "./support.js";

const BYTES = 125e6;
let count = 0;

/** Results with these rates by the browser's clock, in Gbit/s. */
function runsOf(route, rates, { serverRate, ...settings } = {}) {
  return rates.map((rate) => {
    const [browserMs, serverMs] = [1000 / rate, 1000 / (serverRate ?? rate)];
    return {
      ...{ id: `${count++}`, time: "2026-01-01T00:00:00Z", device: "d", protocol: "HTTP/1.1" },
      ...{ mode: "inline", direction: "download", strategy: "fetch-stream", thread: "main" },
      ...{ route, bytes: BYTES, streams: 1, outcome: "ok", connections: 1 },
      ...{ browserMs, serverMs, waitMs: browserMs - serverMs, ...settings },
    };
  });
}

const near = (rate) => [0.9 * rate, rate, 1.1 * rate];
const both = (js, native, settings) => [
  ...runsOf("js", near(js), settings),
  ...runsOf("native", near(native), settings),
];
const sectionsOf = (results) => describeTransfers(results).filter((block) => "section" in block);
const verdictsOf = (results) => sectionsOf(results).map(({ section }) => section);

test("each strategy and mode is judged by its own runs", () => {
  const others = ["fetch-blob", "fetch-buffer", "xhr-blob"];
  const results = [...both(4, 10), ...others.flatMap((strategy) => both(1, 1, { strategy }))];
  assert.deepEqual(verdictsOf(results), [
    "fetch + ReadableStream, inline mode: the limit is the server's JS route",
    "fetch + Blob, inline mode: the limit is the browser",
    "fetch + ArrayBuffer, inline mode: the limit is the browser",
    "XHR + Blob, inline mode: the limit is the browser",
  ]);
  const [, second] = sectionsOf([...both(4, 10), ...runsOf("js", near(4), { mode: "ring" })]);
  assert.equal(second.section, "fetch + ReadableStream, ring mode: no verdict yet");
  assert.match(second.blocks[0].paragraph, /Set Route to Both/);
});

test("rates that overlap are too noisy to tell, and say what to run", () => {
  const results = [...runsOf("js", [0.77, 0.88, 2.03]), ...runsOf("native", [1.33, 1.65, 2.14])];
  const [{ section, blocks }] = sectionsOf(results);
  assert.match(section, /: too noisy to tell$/);
  assert.match(blocks[0].paragraph, /0\.53 .*press Run again/);
});

test("where the routes agree, the other evidence decides", () => {
  for (const [evidence, verdict] of [
    [{ direction: "upload", serverRate: 8.1 }, "the limit is the browser"],
    [{ serverRunning: 0.9, serverQueued: 0 }, "the limit is the server's core"],
    [{ heldByPath: 0.9, heldByReceiver: 0 }, "the limit is the wire"],
    [{ heldByPath: 0.1, heldByReceiver: 0.8 }, "the limit is the browser"],
    [{ heldByPath: 0.1, heldByReceiver: 0.8, browserAloneGbps: 50 }, "the limit is the wire"],
    [{ otherCores: 1.2 }, "the limit is the browser"],
    [{ otherCores: 0.2 }, "the limit is the wire"],
    [{}, "the browser or the wire"],
  ]) {
    const [found] = verdictsOf(both(1.1, 1.1, evidence));
    assert.equal(found.split(": ")[1], verdict, JSON.stringify(evidence));
  }
  const steady = (browserAloneGbps) =>
    ["js", "native"].flatMap((route) =>
      runsOf(route, [0.26, 0.262, 0.263, 0.264, 0.265, 0.27], { browserAloneGbps }),
    );
  assert.match(verdictsOf(steady(0.3))[0], /the limit is the browser$/);
  assert.match(verdictsOf(steady(2))[0], /the limit is the wire$/);
  const alike = [...both(1, 1), ...both(1, 1, { strategy: "xhr-blob" })];
  assert.match(verdictsOf(alike)[0], /the limit is the wire$/);
});

inEveryBrowser("a planted limit", (_, open) => {
  async function assertNamed(page, limit, fields = {}) {
    await startRun(page, fields);
    assert.equal((await runEnded(page)).status, "Done.");
    const verdict = await textOf(page, "#view details[open]");
    assert.ok(verdict.includes(`: the limit is ${limit}`), verdict);
    assert.match(verdict, /by the server's.*Native route.*The server's CPU.*server's kernel/);
  }

  test("a throttled browser", async (t) => {
    const page = await open(t, `${(await labFor(t, "--handoff", "ring")).origins.tls}/transfer`);
    // Firefox has no throttle, so each chunk is made to cost what it would on a slow device.
    await page.evaluate(() => {
      const { read } = ReadableStreamDefaultReader.prototype;
      ReadableStreamDefaultReader.prototype.read = async function () {
        const result = await read.call(this);
        const until = performance.now() + (result.value?.length ?? 0) / 40_000;
        while (performance.now() < until);
        return result;
      };
    });
    await assertNamed(page, "the browser");
  });

  test("a slow link", async (t) => {
    const { origins } = await labFor(t, "--handoff", "batched");
    await throughRelay(origins.plain, SLOW_LINK, async (origin) => {
      const page = await open(t, `${origin}/transfer`);
      await assertNamed(page, "the wire");
      await assertNamed(page, "the wire", { direction: "upload", strategy: "xhr-blob" });
    });
  });

  test("a slow handler", async (t) => {
    const slow = new URL("../../bench/test/slow-streams.mjs", import.meta.url);
    const lab = await startLab(["--handoff", "channel"], ["--import", slow.href]);
    t.after(() => lab.child.stop());
    await assertNamed(await open(t, `${lab.origins.plain}/transfer`), "the server's JS route");
  });

  test("a starved core", { skip: process.platform !== "linux" }, async (t) => {
    const { origins, child } = await labFor(t);
    const page = await open(t, `${origins.tls}/transfer`);
    const cpu = /: (\d+)/.exec(execFileSync("taskset", ["-pc", `${child.pid}`]))[1];
    const hog = spawn("taskset", ["-c", cpu, "sh", "-c", "while :; do :; done"]);
    try {
      execFileSync("taskset", ["-apc", cpu, `${child.pid}`]);
      execFileSync("renice", ["-n", "13", "-p", `${child.pid}`]);
      await assertNamed(page, "the server's core");
    } finally {
      hog.kill();
    }
  });
});
