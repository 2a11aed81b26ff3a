import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, test } from "node:test";
import { BLOCK } from "handoff-lab/pattern";
import { BROWSER_NAMES } from "../../bench/dist/shared/browsers.js";
import { awaitHttp3, submit, Tab } from "../../bench/dist/shared/tab.js";
import { DIRECTIONS, strategiesFor } from "../dist/transfer/strategies.js";
import { labFor, needsBrowser } from "./support.js";

const BYTES = 5 * BLOCK.length;
const MODES = { chromium: "inline", firefox: "ring" };

async function download(bytes) {
  const { href } = new URL(`/api/${bytes}`, location.href);
  const hash = await crypto.subtle.digest("SHA-256", await (await fetch(href)).arrayBuffer());
  while (performance.getEntriesByName(href).length === 0)
    await new Promise((later) => setTimeout(later, 10));
  return [performance.getEntriesByName(href)[0].nextHopProtocol, [...new Uint8Array(hash)]];
}

for (const browser of BROWSER_NAMES) {
  describe(`HTTP/3 (${browser})`, needsBrowser(browser), () => {
    test("a download is right byte for byte, and the Transfer page runs every strategy", async (t) => {
      const { origins, ca } = await labFor(t, "--http3", "--handoff", MODES[browser]);
      const tab = new Tab(browser, { origins: [origins.http2], certificateFile: ca });
      t.after(() => tab.close());
      const [downloaded, { results }] = await tab.use(
        `${origins.http2}/transfer`,
        180,
        async (page) => {
          await awaitHttp3(page);
          const fields = { bytes: BYTES, streams: 2, route: "js native", repeats: 1 };
          return [await page.evaluate(download, BYTES), await submit(page, fields, "run-all")];
        },
      );
      const hash = createHash("sha256").update(Buffer.concat(Array(5).fill(BLOCK)));
      assert.deepEqual(downloaded, ["h3", [...hash.digest()]]);
      const supported = results.filter(({ outcome }) => outcome !== "unsupported");
      // Each runs on both routes, and Firefox has no request streams.
      const ways = DIRECTIONS.flatMap(strategiesFor).length - (browser === "firefox" ? 1 : 0);
      assert.equal(supported.length, 2 * ways);
      for (const result of supported) {
        const { outcome, protocol, browserBytes, serverBytes } = result;
        const found = [outcome, protocol, browserBytes, serverBytes];
        assert.deepEqual(found, ["ok", "HTTP/3", BYTES, BYTES], JSON.stringify(result));
      }
    });
  });
}
