// JS's reading and writing of the frames that crates/wire/tests/golden.rs checks in Rust.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPipe } from "handoff-pipe";
import { headText } from "../dist/fetch/respond.js";
import { Headers } from "../dist/web/headers.js";
import * as request from "../dist/wire/request-text.js";
import { ROOT } from "./support/child.js";

const CASES = JSON.parse(readFileSync(`${ROOT}crates/wire/tests/golden.json`, "utf8"));

test("frames have the golden bytes, both ways", () => {
  for (const { header, text, body, hex } of CASES) {
    const seen = {};
    const calls = {
      take: (inbox) => Buffer.from(hex, "hex").copy(inbox),
      give: (outbox, length) => (seen.hex = outbox.toString("hex", 0, length)),
    };
    const pipe = openPipe("channel", {
      connect({ doorbell }) {
        seen.doorbell = doorbell;
        return calls;
      },
      receiver: { receive: (...message) => void Object.assign(seen, { message }) },
      onBreak: assert.ifError,
    });
    pipe.send(...header, text, body);
    assert.equal(seen.hex, hex);
    seen.doorbell();
    assert.deepEqual(seen.message, [...header, text, body && new TextEncoder().encode(body)]);
  }
});

test("the golden requests are read as they were written", () => {
  for (const { header, text, request: expected } of CASES.slice(0, 2)) {
    const read = {
      url: request.urlOf(text, header[4]),
      method: request.methodOf(text, header[4]),
      sender: request.senderOf(text),
      route: expected.route && request.routeOf(text),
      head: request.headOf(text),
      fields: new request.RequestFields(text).list(),
    };
    assert.deepEqual(read, expected);
  }
  const fields = new request.RequestFields(CASES[0].text);
  assert.deepEqual(["x-a", "x", "ost", "get"].map(fields.get, fields), ["1, é", null, null, null]);
});

test("the golden response is written as it is read", () => {
  const { text, response } = CASES[2];
  assert.equal(
    headText({ statusText: response.reason, headers: new Headers(response.fields) }),
    text,
  );
});
