import assert from "node:assert/strict";
import { test } from "node:test";
import { answerOf } from "../dist/workers/answer.js";
import { parsePlan } from "../dist/workers/config.js";
import { largestWithin, overtakes } from "../dist/workers/crossover.js";
import { pointsByRun } from "../dist/workers/detail.js";
import { explain } from "../dist/workers/names.js";
import { PAYLOADS, randomFrom } from "../dist/workers/payloads.js";
import { PLANS, planText } from "../dist/workers/plans.js";
import { describe, summarise } from "../dist/workers/samples.js";
import { TEST_NAMES } from "../dist/workers/tests.js";
import { describeTests, formatTime } from "../dist/workers/view.js";

function samplesOf(entry, ...passes) {
  const [config] = parsePlan(JSON.stringify(entry));
  const timesOf = (ms) => {
    const to = Float64Array.from(ms);
    return [{ to, from: to.map(() => 0), total: to, offsetErrorMs: 0 }];
  };
  return { config, stepMs: 0, passes: passes.map(timesOf) };
}

function blocksOf(...tests) {
  const results = tests.flatMap(([entry, ms]) => {
    const samples = samplesOf({ ...entry, runs: 1, warmupRuns: 0 }, [ms]);
    return summarise(describe(samples.config, { id: "a", device: "d" }), samples);
  });
  return describeTests(results)[0].blocks;
}

test("the plot of several passes counts runs as the table does", () => {
  const entry = { test: "atomicsLatency", runs: 2, warmupRuns: 1, repeats: 1 };
  const { points } = pointsByRun(samplesOf(entry, [90, 1, 2], [80, 3, 4]));
  assert.equal(points.map(({ x, y }) => `${x}:${y}`).join(), "0:90000,1:1000,2:2000,3:3000,4:4000");
});

test("shapes and sizes that read alike have columns of their own", () => {
  const tableOf = (...tests) => blocksOf(...tests).find(({ header }) => header);
  const object = (breadth, depth) => ({
    test: "postMessageObjectCopy",
    breadth,
    depth,
    digits: 13,
  });
  const shapes = tableOf([object(1, 3), 1], [object(2, 1), 2]);
  assert.deepEqual(shapes.header.slice(2), [
    "1 wide, 3 deep, 13 digits: 52 B",
    "2 wide, 1 deep, 13 digits: 52 B",
  ]);
  assert.deepEqual(shapes.rows[0].slice(2), ["1,000", "2,000"]);
  const sizes = [1024, 1030].map((payloadSize) => [{ test: "atomicsBlob", payloadSize }, 1]);
  assert.deepEqual(tableOf(...sizes).header.slice(2), ["1,024 bytes", "1,030 bytes"]);
});

test("lines that never cross get a sentence, and every test an explanation of its own", () => {
  const tests = [10, 100].flatMap((payloadSize) => [
    [{ test: "atomicsBlob", payloadSize }, 1],
    [{ test: "signalledBlob", payloadSize }, 2],
  ]);
  assert.match(JSON.stringify(blocksOf(...tests)), /never cross.*atomicsBlob is the fastest/);
  const explanations = TEST_NAMES.map(explain);
  assert.equal(new Set(explanations).size, 23);
  assert.doesNotMatch(explanations.join(), /undefined/);
});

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

test("the opening says from what size transfer leads, also where it was level before", () => {
  const opening = (...times) => {
    const results = times.flatMap((ms, index) =>
      Object.entries({ postMessageBlobTransfer: ms, postMessageBlobCopy: 1 }).map(
        ([name, totalMedianMs]) => ({
          ...{
            test: name,
            bytes: 1024 * 10 ** index,
            totalMedianMs,
            device: "d",
            outcome: "ok",
            dispatch: "serial",
          },
          ...{ worker: 0, workers: 1, workMs: 0, messages: 1, timerStepMs: 0.005 },
        }),
      ),
    );
    return answerOf(results)[0];
  };
  assert.match(opening(1.02, 0.97, 0.3, 0.1), /faster than copying from 100 KiB on/);
  assert.match(opening(0.5, 0.3), /faster than copying from 1 KiB on/);
  assert.match(opening(0.5, 1), /not clearly faster/);
});

test("a plan that is empty, or too large for memory, is refused for that cause", () => {
  assert.throws(() => parsePlan(" \n"), /^Error: The plan is empty/);
  const refusal = (entry) => () => parsePlan(JSON.stringify(entry));
  const stream = { test: "postMessageStream", payloadSize: 100_000, messages: 10_000 };
  assert.throws(refusal(stream), /Entry 1, messages, payloadSize: this would take/);
  assert.throws(
    refusal({ test: "postMessageBlobCopy", payloadSize: 1e7, workerAmount: 64 }),
    /Entry 1, workerAmount, payloadSize:/,
  );
  assert.throws(refusal({ ...stream, payloadSize: 2 ** 30 }), /Entry 1, payloadSize: this/);
});
