// Firefox notes a request's start after it has written it. These exchanges have that note 3 ms late.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clockOffsetOf, wireMsOf } from "../dist/shared/ping.js";
import { timelineOf } from "../dist/shared/spans.js";

const OFFSET_MS = 1000;

/** The wire takes 0.125 ms each way, and the handler 5 ms. */
function exchangeAt(sentAt, { lateMs = 0, unreadMs = 0 } = {}) {
  const responseStart = sentAt + 5.25 + unreadMs;
  const ms = { socket: 0, encode: 0, "to-js": 0, handler: 5, "to-rust": 0 };
  return {
    ...{ startedAt: sentAt - 1, endedAt: responseStart },
    entry: { requestStart: sentAt + lateMs, responseStart, responseEnd: responseStart },
    server: { arrivedAt: OFFSET_MS + sentAt + 0.125, ms },
  };
}

test("a late note neither moves the clock nor makes the wire's time negative", () => {
  const late = exchangeAt(20, { lateMs: 3 });
  assert.equal(clockOffsetOf([exchangeAt(10), late], 0).ms, OFFSET_MS);
  assert.equal(wireMsOf(late), 0);
});

test("a timeline shows no request as sent after it arrived", () => {
  const exchanges = [exchangeAt(20, { lateMs: 3, unreadMs: 4 })];
  const clock = { ms: OFFSET_MS, errorMs: 0.125 };
  const { spans } = timelineOf({ id: "a", subject: "", exchanges, own: [], clock });
  const startOf = (name) => spans.find((span) => span.name === name).start;
  assert.equal(startOf("sent, with no answer yet"), startOf("handler"));
});
