// What the pages say when the server, the link, the storage or the user does the unexpected.

import assert from "node:assert/strict";
import { test } from "node:test";
import { throughRelay } from "../../bench/dist/paths-benchmark/relay.js";
import { loadPage, runEnded, startRun, submit } from "../../bench/dist/shared/tab.js";
import { pacedLink } from "./plants.js";
import {
  chooseFile,
  inEveryBrowser,
  labFor,
  noteStatuses,
  SLOW_LINK,
  savedBy,
  textOf,
  untilText,
} from "./support.js";

const MANY_TESTS = JSON.stringify(
  Array(500).fill({ test: "postMessageLatency", runs: 3, pauseMs: 50 }),
);

/** For each page: a run that does not end by itself, and what it says once it is under way. */
const LONG_RUNS = {
  transfer: [{ bytes: 2 ** 35, streams: 1 }, "run", /bit\/s/],
  ndt7: [{ directions: "upload" }, "run", /bit\/s/],
  "round-trip": [{ requests: 10_000 }, "run", /of 10000/],
  workers: [{ plan: MANY_TESTS }, "run-plan", /^[2-9] of 500/],
};

const FROZEN_RUNS = {
  chromium: {
    transfer: [{ bytes: 2 ** 23, route: "js", repeats: 1 }, /bit\/s/],
    "round-trip": [{ requests: 1500 }, /[1-9]\d* of 1500/],
  },
  firefox: { ndt7: [{ directions: "upload" }, /bit\/s/] },
};

inEveryBrowser("a mishap", (browser, open) => {
  for (const [name, [fields, button, underWay]] of Object.entries(LONG_RUNS)) {
    test(`${name}: the server freezes, and then stops`, async (t) => {
      const { origins, child } = await labFor(t);
      const page = await open(t, `${origins.plain}/${name}`);
      const begin = async () => {
        await startRun(page, fields, button);
        await untilText(page, "#status", underWay);
      };
      await begin();
      process.kill(child.pid, "SIGSTOP");
      try {
        await untilText(page, "#status", /^Stalled: the server has not answered for \d+ s/);
        assert.equal(await textOf(page, "#connection"), "not answering");
        await page.click("#cancel");
        const kept =
          name === "workers"
            ? /^Cancelled\. Kept from this run: \d+ tests?\./
            : /^Cancelled.* no result/;
        assert.match((await runEnded(page)).status, kept);
      } finally {
        process.kill(child.pid, "SIGCONT");
      }

      await begin();
      process.kill(child.pid, "SIGKILL");
      const { status, results } = await runEnded(page);
      assert.match(status, /^The server stopped\./);
      assert.equal(await textOf(page, "#connection"), "not connected");
      assert.deepEqual(
        results.filter(({ outcome }) => outcome !== "ok"),
        [],
      );
      assert.equal(results.length > 0, name === "workers");
    });
  }

  for (const [name, [fields, underWay]] of Object.entries(FROZEN_RUNS[browser])) {
    test(`${name}: a result during which the server froze is marked, and left out`, async (t) => {
      const { origins, child } = await labFor(t);
      const link = await pacedLink(t, origins.plain, () => 20);
      const page = await open(t, `${link.origin}/${name}`);
      await startRun(page, fields);
      await untilText(page, "#status", underWay);
      process.kill(child.pid, "SIGSTOP");
      await untilText(page, "#status", /^Stalled/).finally(() =>
        process.kill(child.pid, "SIGCONT"),
      );
      const { status, results } = await runEnded(page);
      assert.match(status, /The server froze, which leaves out 1 result\.$/);
      assert.ok(results[0].frozenMs >= 2000, JSON.stringify(results));
      await loadPage(page, page.url());
      assert.match(await textOf(page, "#view"), /^Left out: .* the server froze for \d+ s\.$/);
    });
  }

  test("eight Blob streams that fill a slow link are no stall", async (t) => {
    await throughRelay(
      (await labFor(t)).origins.plain,
      { ...SLOW_LINK, megabits: 10 },
      async (origin) => {
        const page = await open(t, `${origin}/transfer`);
        await noteStatuses(page);
        const fields = {
          strategy: "fetch-blob",
          bytes: 2 ** 23,
          streams: 8,
          route: "js",
          repeats: 1,
        };
        const { status, results } = await submit(page, fields);
        assert.deepEqual([status, results[0].outcome], ["Done.", "ok"]);
        assert.doesNotMatch(await page.evaluate(() => statuses.join()), /Stalled/);
      },
    );
  });

  test("home: the server freezes, and then stops", async (t) => {
    const { origins, child } = await labFor(t);
    const page = await open(t, origins.plain);
    process.kill(child.pid, "SIGSTOP");
    await untilText(page, "#problem", /^Stalled/).finally(() => process.kill(child.pid, "SIGKILL"));
    await untilText(page, "#problem", /^The server stopped/);
  });

  test("the other pages work at 5 Mbit/s, and ndt7's plot outlasts a reload", async (t) => {
    await throughRelay((await labFor(t)).origins.plain, SLOW_LINK, async (origin) => {
      const page = await open(t, origin);
      await untilText(page, "#session", /inline/);
      await loadPage(page, `${origin}/round-trip`);
      await submit(page, { requests: 10 });
      const split = await textOf(page, "#view p");
      const [, wholeUs, share] = /took ([\d,.]+) µs.* ([\d.]+)% on the wire/.exec(split);
      const wireMs = (wholeUs.replaceAll(",", "") * share) / 100 / 1000;
      assert.ok(wireMs >= 0.9 * SLOW_LINK.rtt, split);
      assert.match(split, /% in the handoff/);
      await loadPage(page, `${origin}/workers`);
      assert.equal((await submit(page, { runs: 3 })).status, "Done.");

      await loadPage(page, `${origin}/ndt7`);
      await startRun(page, {});
      const { status, results } = await runEnded(page);
      assert.equal(status, "Done.");
      const [down, up] = results;
      for (const bytesPerMs of [down.browserBytes / down.browserMs, up.serverBytes / up.serverMs])
        assert.ok(bytesPerMs > 300 && bytesPerMs < 700, JSON.stringify(results));
      await loadPage(page, page.url());
      assert.match(await textOf(page, "#live"), /download, browser's clock.*upload, server's/);
    });
  });

  test("a transfer that is under way is in no export, and leaving loses only it", async (t) => {
    const page = await open(t, `${(await labFor(t)).origins.plain}/transfer`);
    await startRun(page, { bytes: 2 ** 20, route: "js", repeats: 1, streams: 2 });
    const { results } = await runEnded(page);
    await startRun(page, { bytes: 2 ** 35 });
    await untilText(page, "#status", /bit\/s/);
    assert.deepEqual(JSON.parse((await savedBy(page, "#export-json")).text).results, results);
    await loadPage(page, page.url());
    assert.deepEqual((await runEnded(page)).results, results);
    const kept = await page.$eval("#form", (form) => [form.route.value, form.streams.value]);
    assert.deepEqual(kept, ["js", "2"]);

    // A crash is a load that no `pagehide` came before.
    await startRun(page, { bytes: 2 ** 35 });
    await untilText(page, "#status", /bit\/s/);
    await page.evaluate(() => {
      Storage.prototype.removeItem = () => {};
    });
    await loadPage(page, page.url());
    assert.match(await textOf(page, "#view"), /failed\. The tab crashed during this transfer \(\d/);
  });

  test("a second Enter does not cancel, and full storage is said where the run ends", async (t) => {
    const { origins } = await labFor(t);
    assert.match(await (await fetch(`${origins.plain}/round-trip`)).text(), /"submit" disabled>/);
    const page = await open(t, `${origins.plain}/round-trip`);
    await page.evaluate(() => {
      document.forms[0].requests.value = 50;
      for (let size = 2 ** 22, key = 0; size > 0; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await page.focus("#run");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    assert.match((await runEnded(page)).status, /^Done\. The browser's storage is full/);
    assert.equal((await page.$$("#view tbody tr")).length, 1);
  });

  test("workers: no other plan replaces the user's own, and tests are counted as tests", async (t) => {
    const page = await open(t, `${(await labFor(t)).origins.plain}/workers`);
    const type = (value) =>
      page.$eval("#plan", (area, value) => Object.assign(area, { value }).oninput(), value);
    const own = JSON.stringify({
      test: "postMessageLatency",
      runs: 3,
      workerAmount: 4,
      pauseMs: 0,
    });
    await type(own);
    await chooseFile(page, "#form [type=file]", { name: "photo.json", text: "no plan" });
    assert.match(await textOf(page, "#status"), /^photo.json: The plan is not JSON/);
    await page.select("#plans", "quick");
    await type("edited");
    await chooseFile(page, "#form [type=file]", { name: "plan.json", text: `[${own}]` });
    await loadPage(page, page.url());
    for (const [option, plan] of [
      ["2", "edited"],
      ["3", `[${own}]`],
      ["", own],
    ]) {
      await page.select("#plans", option);
      assert.equal(await page.$eval("#plan", ({ value }) => value), plan);
    }
    await startRun(page, {}, "run-plan");
    await runEnded(page);
    const question = await page.$eval("#clear", (button) => {
      let asked;
      globalThis.confirm = (text) => {
        asked = text;
      };
      button.click();
      return asked;
    });
    assert.equal(question, "Delete 1 test from this browser?");
  });

  test("workers: a typed plan, a failed upload and an address that ran", async (t) => {
    const page = await open(t, `${(await labFor(t)).origins.plain}/workers`);
    const entry = { test: "postMessageLatency", runs: 3, pauseMs: 0, csvEndpoint: "/nowhere/" };
    const plan = JSON.stringify([entry, { ...entry, pauseMs: 60_000 }]);
    await page.$eval("#plan", (area, value) => Object.assign(area, { value }).oninput(), plan);
    await page.select("#plans", "quick");
    await loadPage(page, page.url());
    await page.select("#plans", "");
    assert.equal(await page.$eval("#plan", ({ value }) => value), plan);

    await startRun(page, {}, "run-plan");
    await untilText(page, "#status", /2 of 2: pausing/);
    await page.click("#cancel");
    assert.equal((await runEnded(page)).status, "Cancelled. Kept from this run: 1 test.");
    assert.match(await textOf(page, "#undelivered"), /1 test were not sent.*404/);

    const testconfig = JSON.stringify({ ...entry, csvEndpoint: "", pauseMs: 60_000 });
    await loadPage(page, `${page.url()}?${new URLSearchParams({ testconfig })}`);
    await untilText(page, "#status", /1 of 1: pausing/);
    await page.reload();
    await page.waitForSelector("#connection:not(:empty)");
    assert.equal((await runEnded(page)).status, "");
  });
});

inEveryBrowser(
  "a busy page",
  (_, open) => {
    test("ndt7 counts measurements that reach it after the client's time-out", async (t) => {
      await throughRelay((await labFor(t)).origins.plain, SLOW_LINK, async (origin) => {
        const page = await open(t, `${origin}/ndt7`);
        await page.evaluate(() => {
          globalThis.Worker = class extends Worker {
            #held = [];

            constructor(url) {
              super(url);
              this.addEventListener("message", (event) => {
                this.#held?.push(event.data) && event.stopImmediatePropagation();
              });
              setTimeout(() => {
                const held = this.#held;
                this.#held = undefined;
                for (const data of held) this.dispatchEvent(new MessageEvent("message", { data }));
              }, 12_500);
            }

            terminate() {
              this.#held = [];
              super.terminate();
            }
          };
        });
        const { status, results } = await submit(page, { directions: "download" });
        assert.equal(status, "Done.");
        assert.ok(results[0].browserMs > 8000, JSON.stringify(results));
      });
    });
  },
  ["firefox"],
);
