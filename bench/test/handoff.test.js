import assert from "node:assert/strict";
import { test } from "node:test";
import { report } from "../dist/handoff-benchmark/report.js";
import { WAY_NAMES } from "../dist/handoff-benchmark/saved-run.js";
import { createHistogram, encodeHistogram } from "../dist/shared/latency.js";
import { startBenchmark } from "./support.js";

test("every way echoes, and the report is rebuilt from what is saved", async (t) => {
  const flags = "--sizes 20001 --layouts two --rounds 1 --seconds 0.02";
  const run = startBenchmark(t, "handoff", flags);
  const { code, stdout, stderr } = await run.ended;
  assert.equal(code, 0, stdout + stderr);
  const { runs } = run.saved().data;
  const copying = WAY_NAMES.filter((way) => way !== "in-place");
  assert.deepEqual(
    runs.map(({ way }) => way).sort(),
    [...WAY_NAMES, ...copying, ...copying].sort(),
  );
  assert.ok(runs.every(({ figures, inFlight }) => figures.messages >= inFlight));
  assert.equal(await run.rebuild(), stdout);
});

test("the advice names a winner only where it is clear", () => {
  const latencyNs = encodeHistogram(createHistogram());
  const rates = {
    16: { ring: [600, 610, 590], tsfn: [100, 100, 100] },
    64: { ring: [500, 510, 490], tsfn: [100, 100, 100] },
    4096: { ring: [90, 120, 100], tsfn: [100, 100, 100] },
  };
  const runs = Object.entries(rates).flatMap(([bytes, ways]) =>
    Object.entries(ways).flatMap(([way, rounds]) =>
      rounds.map((messages, round) => ({
        ...{ round, way, layout: "two", bytes: Number(bytes), inFlight: 8 },
        figures: { messages, seconds: 1, cpuUs: 1000, latencyNs },
      })),
    ),
  );
  assert.equal(
    report({ settings: { rounds: 3, seconds: 1, seed: 1 }, runs }).answer[0],
    "Saturated, on two cores, use ring for 16 B to 64 B (5.00 to 6.00 times ThreadsafeFunction); ThreadsafeFunction for 4 KiB.",
  );
});
