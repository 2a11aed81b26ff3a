import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { askLab } from "../../bench/dist/shared/lab.js";
import { loadPage, runEnded, startRun, submit } from "../../bench/dist/shared/tab.js";
import { DIRECTIONS, strategiesFor } from "../dist/transfer/strategies.js";
import {
  chooseFile,
  inEveryBrowser,
  labFor,
  noteStatuses,
  savedBy,
  textOf,
  untilText,
} from "./support.js";

const BYTES = 3 * 2 ** 20 + 1;
const PROTOCOLS = { plain: "HTTP/1.1", tls: "HTTP/1.1 + TLS", http2: "HTTP/2" };

/** Every pair of mode and browser, and of listener and thread. */
const CASES = {
  chromium: [
    ["channel", "plain", "worker", 1],
    ["batched", "tls", "main", 2],
    ["ring", "http2", "worker", 4],
    ["inline", "http2", "main", 1],
  ],
  firefox: [
    ["channel", "http2", "main", 1],
    ["batched", "http2", "worker", 4],
    ["ring", "plain", "main", 8],
    ["inline", "tls", "worker", 16],
  ],
};

inEveryBrowser("the Transfer page", (browser, open) => {
  for (const [mode, listener, thread, streams] of CASES[browser]) {
    test(`every strategy: ${mode}, ${listener}, ${thread} thread, ${streams} streams`, async (t) => {
      const lab = await labFor(t, "--handoff", mode);
      const page = await open(t, `${lab.origins[listener]}/transfer`);
      const fields = { bytes: BYTES, streams, thread, route: "js native", repeats: 1 };
      await noteStatuses(page);
      const { results } = await submit(page, fields, "run-all");
      const total = 2 * DIRECTIONS.flatMap(strategiesFor).length;
      assert.equal(results.length, total);
      assert.match(
        await page.evaluate(() => statuses.join()),
        new RegExp(`Transfer 1 of ${total}: .*Transfer ${total} of ${total}: `),
      );
      const streamsUploads = browser === "chromium" && listener === "http2";
      for (const result of results) {
        const { direction, strategy, outcome, browserBytes, serverBytes, connections } = result;
        const what = JSON.stringify(result);
        assert.deepEqual([result.mode, result.protocol], [mode, PROTOCOLS[listener]], what);
        if (direction === "upload" && strategy === "fetch-stream" && !streamsUploads) {
          assert.deepEqual(
            [outcome, result.browserMs, serverBytes],
            ["unsupported", undefined, undefined],
            what,
          );
          continue;
        }
        assert.deepEqual([outcome, browserBytes, serverBytes], ["ok", BYTES, BYTES], what);
        const requests = strategy === "fetch-parts" ? 2 * streams : streams;
        assert.ok(result.browserMs > 0 && result.serverMs > 0, what);
        assert.ok(connections >= 1 && connections <= (listener === "http2" ? 1 : requests), what);
        assert.ok(
          result.deliveries >= streams && result.largestDeliveryBytes <= Math.ceil(BYTES / streams),
          what,
        );
      }
    });
  }

  test("an upload needs no other choice, and a buffer that is too large is refused at once", async (t) => {
    const page = await open(t, `${(await labFor(t)).origins.plain}/transfer`);
    await page.select("#strategy", "fetch-stream");
    await page.select("#direction", "upload");
    const { results } = await submit(page, { route: "js", repeats: 1, bytes: 2 ** 25 + 1 });
    assert.deepEqual([results[0].outcome, results[0].deliveries], ["ok", 3]);
    for (const direction of ["upload", "download"]) {
      const [refused] = (
        await submit(page, { direction, strategy: "fetch-buffer", bytes: 2 ** 32 })
      ).results;
      assert.equal(refused.outcome, "unsupported");
      assert.match(refused.reason, /^ArrayBuffers can hold 2 GiB/);
    }
  });

  test("the keyboard keeps its place, a phone sees the rows' names, and two tabs agree", async (t) => {
    const url = `${(await labFor(t)).origins.plain}/transfer`;
    const page = await open(t, url);
    await page.setViewport({ width: 360, height: 700 });
    const focused = () =>
      page.evaluate(() => document.activeElement.name || document.activeElement.localName);
    await page.select("#bytes", `${2 ** 20}`);
    await page.type("[name=repeats]", "1\n");
    await runEnded(page);
    assert.equal(await focused(), "repeats");
    await startRun(page, { repeats: 3 });
    await page.focus("#view summary");
    await runEnded(page);
    assert.equal(await focused(), "summary");

    const shift = await page.$eval("#view .table", (table) => {
      const left = () => table.querySelector("td").getBoundingClientRect().left;
      const before = left();
      table.scrollLeft = 1000;
      return { table: table.scrollLeft, name: before - left() };
    });
    assert.ok(shift.table > 50 && shift.name === 0, JSON.stringify(shift));

    const second = await open(t, url);
    await second.$eval("#clear", (button) => {
      globalThis.confirm = () => true;
      button.click();
    });
    await untilText(page, "#view", /^None yet/);
    assert.equal((await savedBy(page, "#export-json")).name, undefined);
  });

  test("the docs' few lines move every byte", async (t) => {
    const guide = readFileSync(new URL("../../docs/findings/browsers.md", import.meta.url), "utf8");
    const [, code] = /```js browser\n(.*?)```/s.exec(guide);
    const lab = await labFor(t);
    const page = await open(t, `${lab.origins.tls}/transfer`);
    const [down, up] = [2 ** 23 + 1, 2 ** 24];
    const counted = await page.evaluate(`(async () => {
      ${code}
      return [await download("/api/${down}"), await upload("/api/${up}?id=docs", 3)];
    })()`);
    assert.deepEqual(counted, [down, 3 * up]);
    const { failed, bytesReceived } = await askLab(lab, "/lab/transfers/docs");
    assert.deepEqual([failed, bytesReceived], [0, 3 * up]);
  });

  test("a failure gives its reason and no number, and cancelling leaves nothing", async (t) => {
    const lab = await labFor(t);
    const page = await open(t, `${lab.origins.tls}/transfer`);
    const fields = { bytes: 2 ** 40, streams: 1, route: "js", repeats: 1 };
    const [refused] = (await submit(page, fields)).results;
    assert.deepEqual([refused.outcome, refused.browserMs], ["failed", undefined]);
    assert.match(await textOf(page, "#view"), /failed\. The server answered 400/);

    for (const thread of ["main", "worker"]) {
      await startRun(page, { bytes: 2 ** 35, thread });
      await untilText(page, "#status", /bit\/s/);
      await page.click("#cancel");
      assert.deepEqual(await runEnded(page), {
        status: "Cancelled. This run had no result yet.",
        results: [],
      });
    }
    await lab.child.stop();
    await startRun(page, {});
    assert.match((await runEnded(page)).status, /^The server stopped/);
  });

  test("results outlast a reload, and go out and in as files", async (t) => {
    const [lab, other] = [
      await labFor(t, "--handoff", "ring"),
      await labFor(t, "--handoff", "channel"),
    ];
    const page = await open(t, `${lab.origins.plain}/transfer`);
    const device = '=1+1,"<img src=x>';
    await page.type("#device", device);
    await startRun(page, { bytes: BYTES, route: "js", repeats: 2 });
    const { results } = await runEnded(page);
    await loadPage(page, page.url());
    assert.ok((await textOf(page, "#view")).includes(device));
    const [csv, json] = [await savedBy(page, "#export-csv"), await savedBy(page, "#export-json")];
    assert.ok(csv.text.includes(`"'=1+1,""<img src=x>"`));
    assert.deepEqual(JSON.parse(json.text).results, results);

    await loadPage(page, `${other.origins.plain}/transfer`);
    await chooseFile(page, "[type=file]", { ...csv, text: `\uFEFF${csv.text}\r\n` });
    assert.deepEqual((await runEnded(page)).results, results);
    await chooseFile(page, "[type=file]", json);
    assert.equal(
      await textOf(page, "#notice"),
      "Imported 0 results, and skipped 2 results already here.",
    );
    await chooseFile(page, "[type=file]", { ...json, text: json.text.replace('"js"', '"wasm"') });
    assert.match(await textOf(page, "#notice"), /Nothing was imported .*result 1, route/);
    await startRun(page, { bytes: BYTES, repeats: 1 });
    await runEnded(page);
    assert.match(await textOf(page, "#view table"), /ring mode.*channel mode/);
    assert.equal(await page.$("#view img"), null);
  });
});
