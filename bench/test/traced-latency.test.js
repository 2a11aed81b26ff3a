// Compares the stages of a trace with the time that the client saw. This file runs alone, since a
// client that waits for a core counts time that no stage of the server can show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inCheckout } from "../dist/shared/checkout.js";
import { startBenchmark } from "./support.js";

test("a slow app's stages add up to its client's time, alone and when requests queue", async (t) => {
  const run = startBenchmark(t, "server", [
    ...["--app", inCheckout("bench/test/slow-app.mjs")],
    ..."--targets inline --warmup 0 --rounds 1 --seconds 0.1 --traces".split(" "),
  ]);
  const { code, stderr } = await run.ended;
  assert.equal(code, 0, stderr);
  const { traces } = run.saved();
  assert.equal(traces.length, 3);
  for (const { pass, stages, total, clientMeanUs } of traces) {
    const handler = stages.find(({ name }) => name === "handler");
    assert.ok(handler.p50Us >= 20_000 && handler.p50Us < 35_000, `${pass}: ${handler.p50Us}`);
    const share = total.meanUs / clientMeanUs;
    assert.ok(share > 0.7 && share < 1.1, `${pass}: the stages are ${share} of the client's time`);
  }
});
