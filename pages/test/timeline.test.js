// A delay of 50 ms is planted in one place at a time, and the timeline must show it there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { throughRelay } from "../../bench/dist/paths-benchmark/relay.js";
import { startLab } from "../../bench/dist/shared/lab.js";
import { submit } from "../../bench/dist/shared/tab.js";
import { DELAY_MS, SLOW_ANSWERS, spansOf } from "../../bench/test/timelines.js";
import { inEveryBrowser, labFor, savedBy, textOf } from "./support.js";

const ONE_DOWNLOAD = { bytes: 2 ** 22, route: "js", repeats: 1 };

async function exported(page, fields) {
  assert.equal((await submit(page, fields)).status, "Done.");
  assert.match(await textOf(page, "#timeline"), /within [\d.]+ ms of their true place.*stages/s);
  return spansOf((await savedBy(page, "#export-timeline")).text);
}

inEveryBrowser("a page's timeline", (_, open) => {
  for (const [name, fields] of [
    ["transfer", { ...ONE_DOWNLOAD, thread: "worker" }],
    ["round-trip", { requests: 10 }],
  ]) {
    test(`${name}: a delay in the handler lies within the page's wait`, async (t) => {
      const lab = await startLab(["--handoff", "ring"], ["--import", SLOW_ANSWERS]);
      t.after(() => lab.child.stop());
      const { find, assertWithin } = await exported(
        await open(t, `${lab.origins.tls}/${name}`),
        fields,
      );
      assert.ok(find("handler").ms >= DELAY_MS);
      assertWithin(find("handler"), find("sent, with no answer yet"));
    });
  }

  test("a delay on the wire lies on both sides of the native route's stages", async (t) => {
    await throughRelay(
      (await labFor(t)).origins.plain,
      { rtt: 2 * DELAY_MS, lossPercent: 0 },
      async (origin) => {
        const page = await open(t, `${origin}/transfer`);
        const { all, find, errorMs } = await exported(page, { ...ONE_DOWNLOAD, route: "native" });
        const [waiting, handler] = [find("sent, with no answer yet"), find("handler")];
        assert.ok(errorMs >= DELAY_MS, "a path's two halves cannot be told apart");
        assert.ok(waiting.ms - handler.ms >= 2 * DELAY_MS - 1);
        assert.ok(waiting.start < handler.start && handler.end < waiting.end);
        assert.ok(!all.some(({ name }) => name.startsWith("to-")));
      },
    );
  });

  test("a delay in the page lies between two deliveries", async (t) => {
    const page = await open(t, `${(await labFor(t)).origins.plain}/transfer`);
    await page.evaluate((ms) => {
      const { read } = ReadableStreamBYOBReader.prototype;
      let reads = 0;
      ReadableStreamBYOBReader.prototype.read = function (view) {
        for (
          const until = performance.now() + (++reads === 6 ? ms : 0);
          performance.now() < until;
        );
        return read.call(this, view);
      };
    }, DELAY_MS);
    const { all } = await exported(page, ONE_DOWNLOAD);
    const deliveries = all.filter(({ name }) => name === "delivery");
    assert.equal(
      deliveries.reduce((sum, { args }) => sum + args.bytes, 0),
      ONE_DOWNLOAD.bytes,
    );
    const [fifth, sixth] = deliveries.slice(4).map(({ start }) => start);
    assert.ok(sixth - fifth >= DELAY_MS - 1);
    const middle = fifth + DELAY_MS / 2;
    assert.ok(
      all.some(({ name, start, end }) => name === "blocked" && start < middle && middle < end),
    );
  });
});
