// Each limit is planted in turn on one page, which keeps its earlier results. One press of Run must name the newest.

import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { throughRelay } from "../../bench/dist/paths-benchmark/relay.js";
import { BROWSER_NAMES } from "../../bench/dist/shared/browsers.js";
import { startLab } from "../../bench/dist/shared/lab.js";
import { loadPage, runEnded, startRun } from "../../bench/dist/shared/tab.js";
import { ON_LINUX, pacedLink, whileBusy, whileStarved, withSlowPage } from "./plants.js";
import { inEveryBrowser, labFor, needsBrowser, textOf } from "./support.js";

const SLOW_HANDLER = new URL("../../bench/test/slow-streams.mjs", import.meta.url).href;
const MODES = { chromium: ["ring", "channel"], firefox: ["inline", "batched"] };
const MIB = 2 ** 20;

async function assertNamed(page, expected, fields = {}) {
  await startRun(page, fields);
  assert.equal((await runEnded(page)).status, "Done.");
  const [title, whole] = await Promise.all(
    ["summary", ""].map((part) => textOf(page, `#view details[open] ${part}`)),
  );
  assert.match(title, expected, whole);
  assert.match(whole, /one press of Run.*by the server's.*Native route.*The server's CPU/);
}

inEveryBrowser("a planted limit", (browser, open) => {
  for (const mode of MODES[browser]) {
    test(`${mode}: a slow handler, page, core and link`, ON_LINUX, async (t) => {
      const { origins, child } = await startLab(["--handoff", mode], ["--import", SLOW_HANDLER]);
      t.after(() => child.stop());
      const page = await open(t, `${origins.tls}/transfer`);
      await assertNamed(page, /the server's JS route$/, { bytes: 4 * MIB, repeats: 3 });
      process.kill(child.pid, "SIGUSR2");
      await withSlowPage(page, () =>
        assertNamed(page, /the browser, in the page's thread$/, { bytes: MIB, repeats: 3 }),
      );

      const link = await pacedLink(t, origins.plain, () => 10_000);
      await loadPage(page, `${link.origin}/transfer`);
      await withSlowPage(page, () =>
        assertNamed(page, /the browser, in the page's thread$/, { bytes: MIB, repeats: 3 }),
      );
      link.megabits = () => 30;
      await assertNamed(page, /the wire$/, { repeats: "" });

      await loadPage(page, `${origins.tls}/transfer`);
      const threads = readdirSync(`/proc/${child.pid}/task`);
      await whileStarved(threads, () => assertNamed(page, /the server's core$/, { bytes: "auto" }));
    });
  }

  test("a short upload on a long path", async (t) => {
    const { origins } = await labFor(t, "--handoff", MODES[browser][0]);
    await throughRelay(
      origins.plain,
      { rtt: 100, megabits: 100, lossPercent: 0 },
      async (origin) => {
        const page = await open(t, `${origin}/transfer`);
        await assertNamed(page, /is the wire$/, { direction: "upload", bytes: MIB });
      },
    );
  });

  test("a link that wanders, on a busy machine", ON_LINUX, async (t) => {
    const { origins } = await labFor(t, "--handoff", MODES[browser][1]);
    const link = await pacedLink(
      t,
      origins.plain,
      () => 200 + 30 * Math.sin(performance.now() / 700),
    );
    const page = await open(t, `${link.origin}/transfer`);
    for (const direction of ["download", "upload"])
      await whileBusy(() =>
        assertNamed(page, /(the wire|too noisy to tell)$/, { direction, bytes: 8 * MIB }),
      );
  });
});

// With no proxy between, the lab reads the browser's threads, which wait for other programs too.
const NO_NAMESPACES = spawnSync("unshare", ["-rn", "tc", "-V"]).status !== 0;
for (const browser of BROWSER_NAMES) {
  const skip = NO_NAMESPACES && !process.env.CI && "it needs unshare, and iproute2's tc";
  test(`a slow link with no proxy, on a busy machine (${browser})`, {
    skip,
    ...needsBrowser(browser),
  }, async () => {
    const script = fileURLToPath(new URL("on-shaped-loopback.js", import.meta.url));
    const { stdout } = await promisify(execFile)("unshare", [
      "-rn",
      process.execPath,
      script,
      browser,
      "200mbit",
    ]);
    const verdicts = stdout.trim().split("\n");
    assert.equal(verdicts.length, 2);
    for (const verdict of verdicts)
      assert.match(
        verdict,
        /mode: (the limit is the wire|the browser or the wire).*browser's load/,
      );
  });
}

// This leaves the browser slow, and so has one of its own.
inEveryBrowser("a planted limit in the browser's network", (_, open) => {
  test("it is named", ON_LINUX, async (t) => {
    const page = await open(t, `${(await labFor(t)).origins.tls}/transfer`);
    const all = await page.evaluate(async () => (await fetch("/lab/browser")).json());
    const threads = Object.keys(all).filter((id) => all[id].part === "network");
    assert.ok(threads.length > 0, JSON.stringify(all));
    await whileStarved(threads, () => assertNamed(page, /the browser, in its network stack$/));
  });
});

inEveryBrowser(
  "a planted limit, while a driver records the network",
  (_, open) => {
    test("a slow link is still the wire", async (t) => {
      const link = await pacedLink(t, (await labFor(t)).origins.plain, () => 100);
      const page = await open(t, `${link.origin}/transfer`);
      await (await page.createCDPSession()).send("Network.enable");
      await assertNamed(page, /is the wire$/);
    });
  },
  ["chromium"],
);
