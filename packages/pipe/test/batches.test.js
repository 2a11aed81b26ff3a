// When answers leave, on a clock that only the receiver moves.

import assert from "node:assert/strict";
import { performance } from "node:perf_hooks";
import { test } from "node:test";
import { FrameBuffer } from "../dist/frames.js";
import { openPipe } from "../dist/index.js";
import { HEADER_BYTES } from "../dist/layout.js";

/** How many answers each native call brought, in a turn of `messages` that take `ms` each. */
function batchSizes(t, { messages, ms, hasOwnCore = true }) {
  let now = 1;
  const clock = t.mock.method(performance, "now", () => now);
  const waiting = FrameBuffer.allocate(messages * HEADER_BYTES);
  for (let slot = 0; slot < messages; slot++)
    waiting.write(slot * HEADER_BYTES, 1, slot, 0, 0, "", "");
  const sizes = [];
  let ring;
  const pipe = openPipe("batched", {
    connect({ doorbell }) {
      ring = doorbell;
      return {
        take: (inbox) => waiting.bytes.copy(inbox),
        give: (_, length) => sizes.push(length / HEADER_BYTES),
        hasOwnCore: () => hasOwnCore,
      };
    },
    receiver: {
      receive(kind, _, slot) {
        now += ms;
        pipe.send(kind, 0, slot, 0, 0, "", "");
        return false;
      },
    },
    onBreak: assert.ifError,
  });
  ring();
  clock.mock.restore();
  return sizes;
}

test("a native end with a core of its own gets answers while JS still has work", (t) => {
  assert.deepEqual(batchSizes(t, { messages: 26, ms: 0.04 }), [8, 8, 8, 2]);
  assert.deepEqual(batchSizes(t, { messages: 6, ms: 0.04 }), [3, 3]);
});

test("a batch is bounded by time, from below and from above", (t) => {
  assert.deepEqual(batchSizes(t, { messages: 30, ms: 0.004 }), [13, 13, 4]);
  assert.deepEqual(batchSizes(t, { messages: 7, ms: 0.3 }), [2, 2, 2, 1]);
  assert.deepEqual(batchSizes(t, { messages: 3, ms: 1 }), [1, 1, 1]);
});

test("a native end on the same core is woken only every 2 ms", (t) => {
  assert.deepEqual(batchSizes(t, { messages: 10, ms: 0.3, hasOwnCore: false }), [7, 3]);
});
