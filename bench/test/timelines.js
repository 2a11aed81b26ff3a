import assert from "node:assert/strict";

export const DELAY_MS = 50;

/** Preloaded, this holds the server's JS thread for that long in each handler that the pages time. */
export const SLOW_ANSWERS = new URL("slow-answers.mjs", import.meta.url).href;

/** Reads a timeline's file as Perfetto would. Times are in milliseconds. */
export function spansOf(json) {
  const { traceEvents, otherData } = JSON.parse(json);
  assert.deepEqual([otherData.format, otherData.version], ["handoff-timeline", 1]);
  assert.ok(Math.abs(otherData.epochUs / 1000 - Date.now()) < 600_000);
  const nameOf = (kind, field, id) =>
    traceEvents.find((it) => it.name === kind && it[field] === id).args.name;
  const all = traceEvents
    .filter(({ ph }) => ph !== "M")
    .map(({ name, args, pid, tid, ts, dur }) => ({
      ...{ name, args, start: ts / 1000, end: (ts + dur) / 1000, ms: dur / 1000 },
      ...{ process: nameOf("process_name", "pid", pid), track: nameOf("thread_name", "tid", tid) },
    }));
  const errorMs = otherData.clockErrorMs;
  return {
    all,
    errorMs,
    find: (name) =>
      all.find((span) => span.name === name) ?? assert.fail(`no span is named ${name}`),
    assertWithin(inner, outer) {
      const holds = inner.start >= outer.start - errorMs && inner.end <= outer.end + errorMs;
      assert.ok(holds && errorMs < DELAY_MS / 5, JSON.stringify({ inner, outer, errorMs }));
    },
  };
}
