import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { needsBrowser } from "../../pages/test/support.js";
import { findLimit } from "../dist/browser-benchmark/verdict.js";
import { startBenchmark } from "./support.js";

const ONE_ROW = "--quick --browsers chromium --protocols http2 --strategies fetch-stream";

test("the verdict follows the rates, and full cores make a close one unsafe", () => {
  const verdict = ({ browserMs, jsMs, nativeMs, cpuCount }) => {
    const place = {
      round: 0,
      mode: "ring",
      column: "http1",
      direction: "download",
      serverCpuMs: 100,
    };
    const native = (route, ms) => ({ ...place, route, figures: { bytes: 1e8, ms, cpuMs: ms } });
    const run = {
      ...place,
      strategy: "xhr-blob",
      machineCpuMs: 2 * browserMs,
      result: { bytes: 1e8, browserMs },
    };
    const { limit, isUnsafe } = findLimit(
      [run],
      { native: [native("js", jsMs), native("native", nativeMs)] },
      cpuCount,
    );
    return [limit, isUnsafe];
  };
  assert.deepEqual(verdict({ browserMs: 400, jsMs: 100, nativeMs: 50, cpuCount: 2 }), [
    "browser",
    false,
  ]);
  assert.deepEqual(verdict({ browserMs: 150, jsMs: 100, nativeMs: 50, cpuCount: 2 }), [
    "browser",
    true,
  ]);
  assert.deepEqual(verdict({ browserMs: 150, jsMs: 100, nativeMs: 50, cpuCount: 8 }), [
    "browser",
    false,
  ]);
  assert.deepEqual(verdict({ browserMs: 110, jsMs: 100, nativeMs: 50, cpuCount: 8 }), [
    "JS route",
    false,
  ]);
  assert.deepEqual(verdict({ browserMs: 110, jsMs: 100, nativeMs: 95, cpuCount: 2 }), [
    "core",
    true,
  ]);
});

test(
  "slowing the JS route moves the verdict to the server",
  needsBrowser("chromium"),
  async (t) => {
    const NODE_OPTIONS = `--import ${new URL("slow-streams.mjs", import.meta.url)}`;
    const run = startBenchmark(t, "browser", `${ONE_ROW} --size 32`, { NODE_OPTIONS });
    const { code, stdout, stderr } = await run.ended;
    assert.equal(code, 0, stderr);
    assert.match(stdout, /download: fetch \+ ReadableStream +\| +[\d.]+ JS route/);
    assert.match(stdout, /Each cell is one sample/);
    assert.doesNotMatch(stdout, /median|three rounds/);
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
    assert.equal(run.saved().data.browser.length, 16);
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
