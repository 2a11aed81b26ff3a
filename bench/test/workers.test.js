import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { scratchFolder } from "../../packages/lab/test/support.js";
import { needsBrowser } from "../../pages/test/support.js";
import { startBenchmark } from "./support.js";

test(
  "a plan file runs, a hung test is recorded, and the report is rebuilt",
  needsBrowser("chromium"),
  async (t) => {
    const file = `${scratchFolder(t)}/plan.json`;
    const sizes = [10, 1000].map((payloadSize) => ({
      test: "atomicsBlob",
      payloadSize,
      runs: 5,
      pauseMs: 0,
    }));
    const plan = [{ test: "postMessageLatency", workMs: 1000, pauseMs: 0 }, ...sizes];
    writeFileSync(file, `\uFEFF${JSON.stringify(plan, null, 1).replaceAll("\n", "\r\n")}`);
    const run = startBenchmark(t, "workers", [
      "--browsers",
      "chromium",
      "--timeout",
      "10",
      "--plan",
      file,
    ]);
    const { code, stdout } = await run.ended;
    assert.equal(code, 1);
    assert.deepEqual(
      run.saved().data.results.map(({ outcome }) => outcome),
      ["failed", "ok", "ok"],
    );
    assert.match(stdout, /postMessageLatency.*failed\. The tab crashed or hung/);
    assert.equal(await run.rebuild(), stdout);
    assert.match(run.html(), /<svg/);

    writeFileSync(file, '[{ "test": "atomicsBlob" }]');
    assert.match(
      (await startBenchmark(t, "workers", ["--plan", file]).ended).stderr,
      /Entry 1, payloadSize/,
    );
  },
);
