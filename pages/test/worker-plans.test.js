import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePlan } from "../dist/workers/config.js";
import { largestWithin, overtakes } from "../dist/workers/crossover.js";
import { PAYLOADS, randomFrom } from "../dist/workers/payloads.js";
import { PLANS, planText } from "../dist/workers/plans.js";
import { describe, summarise } from "../dist/workers/samples.js";
import { formatTime } from "../dist/workers/view.js";

test("every plan is valid, and the published ones have their 804 configurations", () => {
  const plans = Object.fromEntries(
    Object.keys(PLANS).map((name) => [name, parsePlan(planText(name))]),
  );
  const published = ["blob", "object", "float", "latency", "speed"].flatMap((name) => plans[name]);
  assert.equal(new Set(published.map((config) => JSON.stringify(config))).size, 804);
  assert.equal(new Set(published.map(({ test }) => test)).size, 13);
});

test("a wrong plan's message names the entry and the field", () => {
  const cases = [
    [{ test: "atomicsblob" }, /^Entry 2, test: .*atomicsBlob/],
    [{ test: "atomicsBlob" }, /^Entry 2, payloadSize: atomicsBlob needs it/],
    [{ test: "atomicsBlob", payloadsize: 1 }, /^Entry 2, payloadsize: there is no such field/],
    [{ test: "atomicsBlob", payloadSize: "1" }, /^Entry 2, payloadSize: .*expected number/],
    [{ test: "atomicsBlob", payloadSize: 2 ** 28 }, /^Entry 2, payloadSize: .*1.5 GiB of memory/],
    [
      { test: "postMessageObjectCopy", breadth: 1e9, depth: 64 },
      /^Entry 2, breadth, depth, digits: .*far too much/,
    ],
    [{ test: "atomicsSpeed", runs: 1e6, workerAmount: 2 }, /^Entry 2, runs: /],
    [
      { test: "atomicsSpeed", workerRandomDispatch: false, randomDispatchOrder: true },
      /contradicts/,
    ],
    [{ test: "atomicsSpeed", csvEndpoint: "javascript:1" }, /^Entry 2, csvEndpoint/],
    [[], /^Entry 2, as a whole/],
  ];
  for (const [entry, message] of cases) {
    assert.throws(() => parsePlan(JSON.stringify([{ test: "atomicsSpeed" }, entry])), { message });
  }
  assert.throws(() => parsePlan("[]"), /has 0 entries/);
  assert.throws(() => parsePlan("[{"), /not JSON/);
});

test("objects with fixed and with random keys are the same size, which is the one stated", () => {
  for (const [breadth, depth] of [
    [1, 5],
    [4, 3],
    [40, 1],
  ]) {
    const [fixed, random] = [false, true].map((randomKeys) =>
      JSON.stringify(PAYLOADS.tree.make({ breadth, depth, digits: 16, randomKeys }, randomFrom(1))),
    );
    assert.equal(fixed.length, random.length);
    assert.notEqual(fixed, random);
    assert.equal(fixed.match(/"\d{16}"/g).length, breadth ** depth);
    assert.equal(
      fixed.replace(/\W/g, "").length,
      PAYLOADS.tree.size({ breadth, depth, digits: 16 }),
    );
  }
});

test("a summary keeps the warm-up apart, and marks what is below the timer's step", () => {
  const [config] = parsePlan('{ "test": "atomicsLatency", "runs": 3, "warmupRuns": 1 }');
  const times = {
    to: Float64Array.of(90, 1, 2, 6),
    from: Float64Array.of(10, 1, 1, 1),
    total: Float64Array.of(200, 4, 5, 9),
    offsetErrorMs: 0,
  };
  const [result] = summarise(describe(config, { id: "a" }), {
    config,
    stepMs: 2.5,
    passes: [[times]],
  });
  const { medianMs, meanMs, variance, toMs, totalMedianMs, firstRunMs } = result;
  assert.deepEqual(
    [medianMs, meanMs, variance, toMs, totalMedianMs, firstRunMs],
    [3, 4, 7, 2, 5, 100],
  );
  assert.deepEqual(
    [formatTime([result], "medianMs"), formatTime([result], "toMs")],
    ["3,000", "<2,500"],
  );
});

test("a crossover needs a clear lead on both sides", () => {
  const curve = (...times) => times.map((ms, index) => ({ bytes: 100 ** (index + 1), ms }));
  assert.deepEqual(overtakes(curve(2, 2, 2), curve(1, 1, 4)), { bytes: 1e5, between: [1e4, 1e6] });
  assert.equal(overtakes(curve(1, 1, 4), curve(2, 2, 2)), undefined);
  assert.equal(overtakes(curve(1.05, 1, 1), curve(1, 2, 2)), undefined);
  assert.deepEqual(
    [0.5, 5, 16].map((budget) => largestWithin(curve(1, 9, 4), budget)),
    [undefined, 100, 1e6],
  );
});
