import assert from "node:assert/strict";
import { test } from "node:test";
import { formatRatio } from "handoff-figures/format";
import { isClear, pairedRatio } from "handoff-figures/statistics";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { seededShuffle } from "../dist/shared/shuffle.js";

function assertClose(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

test("the interval matches one worked from a table of Student's t", () => {
  // The logarithms have mean 0.2 and deviation 0.1, and t is 4.303 for two degrees of freedom.
  const { estimate, interval } = pairedRatio([0.1, 0.2, 0.3].map(Math.exp), [1, 1, 1]);
  const margin = (4.303 * 0.1) / Math.sqrt(3);
  assertClose(Math.log(estimate), 0.2, 1e-9);
  assertClose(Math.log(interval.low), 0.2 - margin, 1e-4);
  assertClose(Math.log(interval.high), 0.2 + margin, 1e-4);
});

test("only a narrow interval around 1 is a tie", () => {
  const show = (estimate, low, high) => formatRatio({ estimate, interval: { low, high } });
  assert.equal(show(0.75, 0.26, 2.17), "cannot tell: 0.75 (0.26–2.17)");
  assert.equal(show(1.01, 0.97, 1.05), "tie: 1.01 (0.97–1.05)");
  assert.equal(show(0.75, 0.6, 0.94), "0.75 (0.60–0.94)");
});

test("under drift, equal servers tie 95% of the time and a 20% lead is found", () => {
  const random = mersenne(1);
  const jitter = (spread) => Math.exp((spread * uniformInt(random, -1000, 1000)) / 1000);
  const tieShare = (lead) => {
    const ties = Array.from({ length: 2000 }, () => {
      const machineSpeeds = Array.from({ length: 7 }, () => jitter(0.5));
      const measure = (factor) => machineSpeeds.map((speed) => speed * factor * jitter(0.05));
      return !isClear(pairedRatio(measure(lead), measure(1)));
    });
    return ties.filter(Boolean).length / ties.length;
  };
  assertClose(tieShare(1), 0.95, 0.02);
  assert.equal(tieShare(1.2), 0);
});

test("one round gives no interval, and a round with nothing measured gives no ratio", () => {
  assert.deepEqual(pairedRatio([2], [2]), { estimate: 1 });
  assert.equal(pairedRatio([5, 0], [5, 5]), undefined);
  assert.equal(pairedRatio([5, Number.NaN], [5, 5]), undefined);
});

test("a seed repeats its orders, and every order comes up", () => {
  const orders = (seed) => {
    const shuffle = seededShuffle(seed);
    return Array.from({ length: 100 }, () => shuffle(["a", "b", "c"]).join(""));
  };
  assert.deepEqual(orders(7), orders(7));
  assert.notDeepEqual(orders(7), orders(8));
  assert.deepEqual([...new Set(orders(7))].sort(), ["abc", "acb", "bac", "bca", "cab", "cba"]);
});
