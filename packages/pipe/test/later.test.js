import assert from "node:assert/strict";
import { test } from "node:test";
import { afterMicrotasks, lastAfterMicrotasks } from "../dist/later.js";

test("a pipe goes on only after what its last handler has put off", async () => {
  const order = [];
  const resume = (name) => new Promise((done) => lastAfterMicrotasks(() => done(order.push(name))));
  const pipes = [resume("one pipe"), resume("another")];
  queueMicrotask(() =>
    afterMicrotasks(() => {
      order.push("answer");
      afterMicrotasks(() => order.push("flush"));
    }),
  );
  await Promise.all(pipes);
  assert.deepEqual(order.slice(0, 2), ["answer", "flush"]);
});
