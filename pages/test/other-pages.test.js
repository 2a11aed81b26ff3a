import assert from "node:assert/strict";
import { test } from "node:test";
import { submit } from "../../bench/dist/shared/tab.js";
import { inEveryBrowser, labFor, textOf, untilText } from "./support.js";

inEveryBrowser("the other pages", (browser, open) => {
  test("Home names the mode and the protocol, and links the listeners", async (t) => {
    const lab = await labFor(t, "--handoff", "batched");
    const page = await open(t, lab.origins.tls);
    await untilText(page, "#session", /batched.*HTTP\/1.1 \+ TLS.*isolatedyes/);
    const links = await page.$$eval("#listeners a", (all) => all.map(({ origin }) => origin));
    assert.deepEqual(links, Object.values(lab.origins));
  });

  test("the official ndt7 client completes both tests", async (t) => {
    const lab = await labFor(t, "--handoff", browser === "firefox" ? "ring" : "inline");
    const page = await open(t, `${lab.origins[browser === "firefox" ? "plain" : "http2"]}/ndt7`);
    const { status, results } = await submit(page, {});
    assert.equal(status, "Done.");
    assert.deepEqual(
      results.map(({ direction }) => direction),
      ["download", "upload"],
    );
    for (const { outcome, browserBytes, browserMs, serverBytes, serverMs } of results) {
      assert.equal(outcome, "ok");
      // The two last measurements are taken at different moments, so only their rates can agree.
      const ratio = browserBytes / browserMs / (serverBytes / serverMs);
      assert.ok(serverBytes > 2 ** 24 && ratio > 0.7 && ratio < 1.4, JSON.stringify(results));
    }
    assert.match(await textOf(page, "#live"), /upload, server's clock/);
  });

  test("a round trip's parts are all there", async (t) => {
    const lab = await labFor(t, "--handoff", "channel");
    const page = await open(t, `${lab.origins.tls}/round-trip`);
    const { status, results } = await submit(page, { requests: 50 });
    assert.equal(results.length, 1, status);
    const [{ requests, p50Us, p99Us, toJsUs, handlerUs, toRustUs }] = results;
    assert.equal(requests, 50);
    assert.ok(
      toJsUs > 0 &&
        handlerUs > 0 &&
        toRustUs > 0 &&
        toJsUs + handlerUs + toRustUs < p99Us &&
        p50Us <= p99Us,
    );
    assert.ok(await page.$("#view svg"));
  });
});
