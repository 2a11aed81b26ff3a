import assert from "node:assert/strict";
import { test } from "node:test";
import { CHECK_SECONDS, IdleHeap } from "../dist/cli/idle-heap.js";

function watch(startMiB) {
  const v8 = { mebibytes: startMiB, youngCollections: 0, mayReduce: true };
  const heap = new IdleHeap({
    oldBytes: () => v8.mebibytes * 2 ** 20,
    collectYoung: () => v8.youngCollections++,
    allowReducer: (isAllowed) => (v8.mayReduce = isAllowed),
  });
  const pass = (seconds, busyShare, mebibytes) => {
    v8.mebibytes = mebibytes;
    for (let left = seconds; left > 0; left -= CHECK_SECONDS) heap.check(busyShare);
    return [v8.youngCollections, v8.mayReduce];
  };
  return pass;
}

test("a pause shrinks the young generation, a few times, and keeps the compiled code", () => {
  const pass = watch(15);
  assert.deepEqual(pass(60, 0.9, 30), [0, false]);
  assert.deepEqual(pass(600, 0, 30), [3, false]);
  pass(5, 0.5, 30);
  assert.deepEqual(pass(5, 0, 30), [4, false]);
});

test("V8 may reduce a heap that has grown much, until what is left is known to be alive", () => {
  const pass = watch(15);
  assert.equal(pass(5, 0.9, 500)[1], true);
  assert.equal(pass(100, 0, 300)[1], true);
  assert.equal(pass(20, 0, 300)[1], false);
  assert.equal(pass(5, 0.9, 370)[1], false);
  assert.equal(pass(5, 0.9, 380)[1], true);
  assert.equal(pass(5, 0, 20)[1], false);
  assert.equal(pass(5, 0.9, 60)[1], true);
});
