// The rules of a verdict, on made-up results. planted-limits.test.js has the real thing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runOrder } from "../dist/transfer/schedule.js";
import { describeTransfers } from "../dist/transfer/view.js";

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
const sectionsOf = (results) =>
  describeTransfers(results).filter((block) => block.section?.includes(": "));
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
  const upload = { direction: "upload", serverRate: 2.5 };
  const cpu = {
    networkCpuMs: 100,
    crossingCpuMs: 100,
    pageCpuMs: 100,
    storageCpuMs: 0,
    restCpuMs: 0,
  };
  const idle = {
    ...cpu,
    browserLoad: 0.3,
    networkBusy: 0.1,
    crossingBusy: 0.6,
    pageBusy: 0.1,
    storageBusy: 0.1,
  };
  const parts = { ...idle, browserLoad: 0.9 };
  for (const [evidence, verdict] of [
    [upload, "the limit is the browser"],
    [{ ...upload, roundTripMs: 500, browserAloneGbps: 50 }, "the limit is the wire"],
    [{ serverRunning: 0.9, serverQueued: 0 }, "the limit is the server's core"],
    [
      { serverRunning: 0.05, serverQueued: 0.4, serverStarved: 0.7 },
      "the limit is the server's core",
    ],
    [idle, "the limit is the wire"],
    [{ ...idle, browserLoad: 0.6 }, "the browser or the wire"],
    [
      { ...parts, networkBusy: 1, serverRunning: 0.25, serverStarved: 0.7 },
      "the limit is the browser, in its network stack",
    ],
    [{ ...parts, networkBusy: 0.9 }, "the limit is the browser, in its network stack"],
    [
      { ...parts, pageBusy: 0.7, crossingBusy: 1.8 },
      "the limit is the browser, in the crossing to the page",
    ],
    [{ ...parts, storageBusy: 0.8 }, "the limit is the browser, in blob storage"],
    [{ threadBlocked: 0.9 }, "the limit is the browser, in the page's thread"],
    [{ heldByPath: 0.9, heldByReceiver: 0 }, "the limit is the wire"],
    [{ heldByPath: 0.1, heldByReceiver: 0.8 }, "the limit is the browser"],
    [{ heldByPath: 0.1, heldByReceiver: 0.8, browserAloneGbps: 50 }, "the limit is the wire"],
    [{ otherCores: 1.9 }, "the browser or the wire"],
    [{ browserAloneGbps: 1.1 }, "the browser or the wire"],
  ]) {
    const [found] = verdictsOf(both(1.1, 1.1, evidence));
    assert.equal(found.split(": ")[1], verdict, JSON.stringify(evidence));
  }
});

test("a second strategy shows a wire only by getting the same rate", () => {
  const verdictBeside = (rate, settings) =>
    verdictsOf([
      ...both(1, 1, settings),
      ...both(rate, rate, { ...settings, strategy: "xhr-blob" }),
    ])[0].split(": ")[1];
  assert.equal(verdictBeside(1), "the limit is the wire");
  assert.equal(verdictBeside(1, { browserAloneGbps: 2 }), "the browser or the wire");
  assert.equal(verdictBeside(0.5), "the browser or the wire");
  assert.equal(verdictBeside(1, { otherCores: 1.5 }), "the browser or the wire");
  assert.equal(verdictBeside(0.5, { otherCores: 1.5 }), "the limit is the browser");
});

test("a verdict rests on the newest press of Run, and the earlier ones stay in a table", () => {
  const press = (runId, rate, strategy) =>
    both(rate, rate, { runId, strategy, browserAloneGbps: 20 });
  const results = [
    ...press("a", 8, "xhr-blob"),
    ...press("a", 8, "fetch-stream"),
    ...press("b", 0.6, "fetch-stream"),
  ];
  const [{ section, blocks }] = sectionsOf(results);
  assert.match(section, /ReadableStream.*the limit is the wire$/);
  assert.match(blocks[1].list[0], /^This rests on one press of Run/);
  const all = describeTransfers(results);
  assert.match(all.find(({ rows }) => rows).rows[0][1], /^0\.600 /);
  assert.match(all.at(-1).blocks[0].rows[0][2], /^8\.00 /);
});

test("the open verdict is on the strategy asked for, however soon a rival stops being needed", async () => {
  const asked = { download: "fetch-stream", upload: "xhr-blob" };
  for (const [direction, strategy] of Object.entries(asked)) {
    for (const unclearRounds of [3, 4, 20]) {
      const saved = [];
      const run = async (job) => {
        const round = saved.filter(({ route }) => route === "native").length;
        const heldByPath = round < unclearRounds ? 0.1 : 0.9;
        saved.push(...runsOf(job.route, [1], { ...job, runId: "press", heldByPath }));
        return saved.at(-1);
      };
      const ways = [{ direction, strategy, thread: "main" }];
      await runOrder({ ways, routes: ["js", "native"], bytes: BYTES }, { run, saved: () => saved });
      const label = `${direction}, unclear for ${unclearRounds} rounds`;
      assert.equal(new Set(saved.map((result) => result.strategy)).size, 2, label);
      const open = sectionsOf(saved).filter(({ isOpen }) => isOpen);
      assert.deepEqual(
        open.map(({ section }) => section.split(": ")[1]),
        ["the limit is the wire"],
        label,
      );
    }
  }
});
