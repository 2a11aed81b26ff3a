// saved-by-0.1.0/trace.json is a real trace of two requests in `ring`. Perfetto and users' scripts
// read such files, so today's must have all that it has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertHas, beside, command, STAGES, scratchFolder } from "./support.js";

/** Each field's path and type. Events go by their phase and name, and stages by their name. */
function fieldsOf(value, path = "") {
  if (Object(value) !== value) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    fieldsOf(inner, `${path}/${Array.isArray(value) ? `${inner.ph ?? ""} ${inner.name}` : key}`),
  );
}

export function trace(handoff) {
  test("a trace has every field of one that 0.1.0 saved", async (t) => {
    const released = JSON.parse(readFileSync(beside("saved-by-0.1.0/trace.json"), "utf8"));
    const file = `${scratchFolder(t)}/trace.json`;
    const flags = ["--port", "0", "--handoff", handoff, "--trace", file];
    const app = await command(t, [beside("examples/upload.mjs"), ...flags]);
    await app.text("/a?x=1");
    // The counters are sampled on a timer.
    await sleep(150);
    await app.text("/b");
    await app.stop();
    const today = JSON.parse(readFileSync(file, "utf8"));

    for (const { otherData, traceEvents } of [released, today]) {
      assertHas(otherData, { format: "handoff-trace", version: 1, requests: 2, sampled: 2 });
      const spans = traceEvents.filter(({ ph, args }) => ph === "X" && args.label === "GET /a");
      assert.deepEqual(spans.map(({ name }) => name).sort(), STAGES.toSorted());
      assert.equal(new Set(spans.map(({ args }) => args.request)).size, 1);
    }
    const fields = new Set(fieldsOf(today));
    const hasRing = handoff === "ring" || handoff === "inline";
    assert.deepEqual(
      fieldsOf(released).filter((field) => !fields.has(field)),
      hasRing ? [] : ["/otherData/ringSize: number"],
    );
  });
}
