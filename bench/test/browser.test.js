import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  DIRECTIONS,
  isControl,
  STRATEGY_NAMES,
  strategiesFor,
} from "handoff-pages/transfer/strategies";
import { ON_LINUX, whileBusy } from "../../pages/test/plants.js";
import { needsBrowser } from "../../pages/test/support.js";
import { findLimit, shortText } from "../dist/browser-benchmark/verdict.js";
import { BROWSER_NAMES } from "../dist/shared/browsers.js";
import { startBenchmark } from "./support.js";
import { DELAY_MS, SLOW_ANSWERS, spansOf } from "./timelines.js";

const ONE_ROW = "--quick --browsers chromium --protocols http2 --strategies fetch-stream";

function verdictOf({
  browserMs,
  jsMs,
  nativeMs,
  cpuCount,
  rounds = 3,
  busyCores,
  serverCpuMs = 100,
  ...result
}) {
  const places = Array.from({ length: rounds }, (_, round) => ({
    ...{ round, mode: "ring", column: "http1", direction: "download", serverCpuMs },
  }));
  const native = (route, ms) =>
    places.map((place) => ({ ...place, route, figures: { bytes: 1e8, ms, cpuMs: ms } }));
  const runs = places.map((place) => ({
    ...{ ...place, strategy: "xhr-blob", machineCpuMs: 2 * browserMs },
    result: { outcome: "ok", bytes: 1e8, browserMs, ...result },
  }));
  const data = { native: [...native("js", jsMs), ...native("native", nativeMs)], busyCores };
  return shortText(findLimit(runs, data, cpuCount));
}

test("the verdict follows the rates, and is firm only with several rounds on cores to spare", () => {
  const slow = { browserMs: 400, jsMs: 100, nativeMs: 50, cpuCount: 2 };
  const level = { browserMs: 100, jsMs: 100, nativeMs: 100, cpuCount: 8, serverCpuMs: 10 };
  for (const [evidence, verdict] of [
    [slow, "browser"],
    [
      {
        ...slow,
        browserLoad: 0.9,
        networkBusy: 0.5,
        crossingBusy: 0.2,
        pageBusy: 0.9,
        storageBusy: 0,
      },
      "browser: page's thread",
    ],
    [{ ...slow, rounds: 1 }, ""],
    [{ ...slow, busyCores: [1.9] }, "browser?"],
    [{ ...slow, browserMs: 150 }, "browser?"],
    [{ ...slow, browserMs: 150, cpuCount: 8 }, "browser"],
    [{ ...slow, browserMs: 110, cpuCount: 8 }, "JS route"],
    [{ ...slow, browserMs: 110, nativeMs: 95 }, "core?"],
    [level, "wire"],
    [{ ...level, busyCores: [1.9] }, "too noisy"],
  ])
    assert.equal(verdictOf(evidence), verdict, JSON.stringify(evidence));
});

test(
  "a quick run on a busy machine warns, and gives no verdict",
  needsBrowser("chromium"),
  async (t) => {
    const { code, stdout, stderr } = await whileBusy(
      () => startBenchmark(t, "browser", ONE_ROW).ended,
    );
    assert.equal(code, 0, stderr);
    assert.match(stdout, /In short\s+- Warning: other programs.*\n- One sample cannot tell/);
    assert.match(stdout, /download: fetch \+ ReadableStream +\| +[\d.]+ \|/);
    assert.doesNotMatch(stdout, /[\d)] (browser|wire|core|JS route)\b.*\|/);
  },
);

for (const browser of BROWSER_NAMES) {
  test(`${browser}: the controls spare the parts that they bypass`, {
    ...ON_LINUX,
    ...needsBrowser(browser),
  }, async (t) => {
    // The transfer is large, so that the page's fixed CPU time is small beside its reads.
    const strategies = "worker-byob,fetch-blob,control-discard,control-blob,control-cache";
    const run = startBenchmark(
      t,
      "browser",
      `--quick --browsers ${browser} --protocols http1 --size 256 --strategies ${strategies}`,
    );
    const { code, stdout, stderr } = await run.ended;
    assert.equal(code, 0, stderr);
    const runs = run
      .saved()
      .data.browser.filter((it) => it.route === "js" && it.direction === "download");
    const [byob, blob, discarded, ...local] = strategies
      .split(",")
      .map((name) => runs.find((it) => it.strategy === name).result);
    const what = JSON.stringify(runs);
    const bytes = 256 * 2 ** 20;
    assert.deepEqual(
      [discarded.serverBytes, discarded.browserBytes, discarded.deliveries],
      [bytes, 0, 0],
      what,
    );
    assert.ok(
      discarded.networkCpuMs > 3 * discarded.pageCpuMs && byob.pageCpuMs > 2 * discarded.pageCpuMs,
      what,
    );
    for (const { serverBytes, browserBytes } of local)
      assert.deepEqual([serverBytes, browserBytes], [0, bytes], what);
    assert.ok(local[0].networkCpuMs < byob.networkCpuMs / 3, what);
    assert.ok(blob.storageCpuMs > 2 * byob.storageCpuMs && byob.crossingCpuMs > 0, what);
    assert.ok(blob.deliveries === 1 && byob.deliveries >= bytes / byob.largestDeliveryBytes, what);
    assert.match(stdout, /CPU, ms a GiB +\| Network \| Crossing.*never given to the page go at/s);
  });

  test(
    `${browser}: a delay in the handler shows there on the joined timeline`,
    needsBrowser(browser),
    async (t) => {
      const kind = browser === "chromium" ? "download" : "round-trip";
      const flags = `--timeline ${kind} --browsers ${browser} --modes ring --size 16`;
      const run = startBenchmark(t, "browser", flags, { NODE_OPTIONS: `--import ${SLOW_ANSWERS}` });
      const { code, stdout, stderr } = await run.ended;
      assert.equal(code, 0, stderr);
      assert.match(stdout, /within [\d.]+ ms of their true place/);
      assert.match(run.html(), /<svg/);
      const { all, find, assertWithin, errorMs } = spansOf(JSON.stringify(run.saved()));
      const [handler, waiting] = [find("handler"), find("sent, with no answer yet")];
      assert.deepEqual(
        [handler.track, handler.ms >= DELAY_MS, find("write").track],
        ["JS thread", true, "I/O thread"],
      );
      assertWithin(handler, waiting);
      // The browser's network sends the request as the page's entry says, and takes the answer likewise.
      const network = all.filter(({ process, track }) =>
        /network service|Parent Process.*Socket Thread/.test(`${process} ${track}`),
      );
      for (const time of [waiting.start, waiting.end])
        assert.ok(
          network.some(({ start, end }) => start - errorMs <= time && time <= end + errorMs),
          JSON.stringify({ time, network }),
        );
    },
  );
}

test(
  "slowing the JS route moves the verdict to the server",
  needsBrowser("chromium"),
  async (t) => {
    const NODE_OPTIONS = `--import ${new URL("slow-streams.mjs", import.meta.url)}`;
    const run = startBenchmark(t, "browser", `${ONE_ROW} --size 16 --rounds 3`, { NODE_OPTIONS });
    const { code, stdout, stderr } = await run.ended;
    assert.equal(code, 0, stderr);
    assert.match(stdout, /download: fetch \+ ReadableStream +\| +[\d.]+ \(.*\) JS route/);
    assert.equal(await run.rebuild(), stdout);
    assert.match(run.html(), /<svg/);
  },
);

test(
  "a crashed tab is a recorded failure, and the run goes on",
  needsBrowser("chromium"),
  async (t) => {
    const run = startBenchmark(
      t,
      "browser",
      "--quick --browsers chromium --protocols http1 --size 64",
    );
    while (!/Chromium/.test(await once(run.child.stderr, "data")));
    const pgrep = (...args) =>
      spawnSync("pgrep", args, { encoding: "utf8" }).stdout?.match(/\d+/g) ?? [];
    // Only the browser that this run started, which leads its own process group.
    const renderers = () =>
      pgrep("-P", `${run.child.pid}`).flatMap((pid) => pgrep("-g", pid, "-f", "type=renderer"));
    const failures = () => run.saved().data.browser.filter(({ failure }) => failure);
    // There is no file until the first result.
    const hasBegun = async () => run.saved().data.browser.length > 0;
    while (!(await hasBegun().catch(() => false))) await sleep(20);
    for (const pid of renderers()) process.kill(Number(pid), "SIGKILL");
    const { code, stdout, stderr } = await run.ended;
    assert.equal(code, 0, stderr);
    assert.equal(failures().length, 1);
    assert.equal(
      run.saved().data.browser.length,
      2 * DIRECTIONS.flatMap(strategiesFor).length + STRATEGY_NAMES.filter(isControl).length,
    );
    assert.match(stdout, /Failed: Chromium.*crashed/);
  },
);

test("with no browser it says how to get one", async (t) => {
  const env = { PATH: "", HANDOFF_CHROMIUM: "", HANDOFF_FIREFOX: "/no/firefox" };
  const { code, stderr } = await startBenchmark(t, "browser", "--browsers firefox", env).ended;
  assert.deepEqual(
    [code, stderr],
    [2, "bench:browser: HANDOFF_FIREFOX names no file: /no/firefox\n"],
  );
  if (process.platform === "darwin") return;
  assert.match(
    (await startBenchmark(t, "browser", "--quick", env).ended).stderr,
    /apt install chromium/,
  );
});
