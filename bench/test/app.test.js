// `handoff bench`. packages/server/test/prebuilt.test.js runs it from the installed packages.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { adviceOn } from "../dist/app-benchmark/advice.js";
import { inCheckout } from "../dist/shared/checkout.js";
import { createHistogram, encodeHistogram } from "../dist/shared/latency.js";

const cwd = mkdtempSync(`${tmpdir()}/handoff-bench-`);
after(() => rmSync(cwd, { recursive: true }));

function bench(code, flags = "") {
  writeFileSync(`${cwd}/app.mjs`, code);
  const quickly = "--processes=1 --seconds=0.05 --warmup=0 --out=run.json";
  const args = [
    inCheckout("serve.js"),
    "bench",
    "app.mjs",
    ...`${quickly} ${flags}`.trim().split(" "),
  ];
  const run = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  return { ...run, said: run.stdout.replaceAll("\n  ", " ") };
}

test("--rate answers for that traffic, --baseline for a channel, and a server with errors is not ranked", () => {
  writeFileSync(`${cwd}/.env`, "GREETING=ok\r\n");
  const app = `let count = 0;
    const isBroken = () => process.argv.includes("batched") && ++count > 5;
    export default { fetch: () => new Response(process.env.GREETING.trim(), { status: isBroken() ? 500 : 200 }) };`;
  const { status, stderr, said } = bench(app, "--rate=200 --baseline=channel --env-file=.env");
  assert.equal(status, 0, stderr);
  assert.match(
    said,
    /^- At 200 requests a second, run it .*: a median of .* of a core, and room for/,
  );
  assert.match(
    said,
    /Against a channel and a oneshot, .* with a shared ring and .* with one thread/,
  );
  assert.match(said, /Not ranked: batched had [\d,]+ unexpected status codes\./);
  assert.doesNotMatch(said, /with batching/);
  assert.match(readFileSync(`${cwd}/run.html`, "utf8"), /Headroom at 200 requests a second/);
});

test("an app that crashes under load gets no advice, though its threads are replaced", () => {
  const { status, stderr, said } = bench(`let count = 0;
    const crash = () => { throw new Error("planted"); };
    export default { fetch() { if (++count === 40) setImmediate(crash); return new Response("ok"); } };`);
  assert.equal(status, 1);
  assert.match(said, /^- The app failed under load in every mode/);
  assert.match(stderr, /2 threads failed .*: the server lost a thread or worker/);
});

test("an app that does not start, or that answers with an error, is named as the cause", () => {
  for (const [code, cause] of [
    ['throw new Error("no database");', /the app ended with code 1:[\s\S]*no database/],
    [
      'export default { fetch: () => new Response("down", { status: 503 }) };',
      /GET \/ answered 503 "down"/,
    ],
  ]) {
    const { status, stdout, stderr } = bench(code);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});

/** `rates` has, by target, the top rate of each of its processes. */
function adviceFor(rates, { rate, errors = {} } = {}) {
  const histogram = createHistogram();
  histogram.recordValue(2e6);
  const rows = Object.entries(rates).map(([target, all]) => ({
    ...{ target, label: target, latencyNs: encodeHistogram(histogram) },
    layout: { server: [], io: [], generator: [] },
    rounds: all.map((requests, heat) => ({ heat, requests, seconds: 1, errors })),
  }));
  const race = { request: "GET /", rows, failures: [] };
  const light = { ...race, rate, rows: rows.filter(({ target }) => !(rates[target][0] < rate)) };
  return adviceOn({ races: [race, light], missing: [], notes: [] }).answer.join("\n");
}

test("the default is left only for a gain that is clear, and that the traffic needs", () => {
  const inline = [1000, 1010, 990];
  const rates = { inline, threads: [2000, 2010, 1990], node: inline, cluster: [4000, 4020, 3980] };
  assert.match(
    adviceFor(rates),
    /^Run it with --threads 2: 2,000 .*\nIts top rate is 0.50 .* that of cluster\./,
  );
  assert.match(adviceFor({ inline, ring: [1050, 1060, 1040] }), /^Run it in the default mode/);
  assert.match(
    adviceFor({ inline, ring: [900, 3000, 1500] }),
    /^Run it in the default[\s\S]*may confirm/,
  );
  assert.match(
    adviceFor(rates, { rate: 100 }),
    /default mode.*room for 10.0 times[\s\S]*does not need/,
  );
  assert.match(adviceFor(rates, { rate: 800 }), /run it with --threads 2.*room for 2.50 times/);
  assert.match(adviceFor(rates, { rate: 3000 }), /^It does not keep up with 3,000/);
  assert.match(
    adviceFor(rates, { errors: { socket: 1 } }),
    /^The app failed under load in every mode/,
  );
});
