// Converts a recording to Chrome Trace Event JSON, which Perfetto opens.

import type { Timing } from "../addon.js";
import type { TracedRequest } from "./breakdown.js";
import { intoLanes } from "./lanes.js";
import type { Recording } from "./recorder.js";
import { round } from "./routes.js";
import type { Summary } from "./summary.js";

const [JS_TRACK, IO_TRACK, PIPE_TRACK] = ["JS thread", "I/O thread", "waiting in the pipe"];
/** Each track's lanes get thread ids in a range of their own, which keeps them together. */
const IDS_PER_TRACK = 100_000;
/** Shorter runs and bodies would double the file, and show nothing that the stages do not. */
const MIN_SLICE_US = 200;

interface Span {
  name: string;
  ts: number;
  dur: number;
  args: object;
}

export function toChromeTrace(recording: Recording, summary: Summary): object {
  const { pid } = process;
  const { format, version, ...figures } = summary;
  const spansByTrack = new Map([JS_TRACK, IO_TRACK, PIPE_TRACK].map((it) => [it, [] as Span[]]));
  for (const [request, timing] of recording.timings.entries()) {
    const { label, id, runsJs, times } = timing;
    const args = { request, label, id };
    for (const [index, name] of recording.stageNames.entries()) {
      const [ts, end] = [round(times[index]), round(times[index + 1])];
      const span = { name, ts, dur: Math.max(0, round(end - ts)), args };
      if (!runsJs && isCrossing(name)) continue;
      const track = trackOf(name, timing, recording.crossesThreads);
      if (!spansByTrack.get(track)?.push(span)) spansByTrack.set(track, [span]);
    }
  }
  const spans = [...spansByTrack].flatMap(([track, all], place) =>
    intoLanes(all).flatMap((lane, index) => {
      const tid = (place + 1) * IDS_PER_TRACK + index;
      const name = index === 0 ? track : `${track} (${index + 1})`;
      const naming = { ph: "M", name: "thread_name", pid, tid, args: { name } };
      return [naming, ...lane.map((span) => ({ ph: "X", cat: "request", pid, tid, ...span }))];
    }),
  );
  const counters = recording.points.flatMap(({ time, batch, waitingBytes, loopDelayUs }) =>
    Object.entries({
      "largest batch": batch,
      "most bytes waiting for JS": waitingBytes,
      "event-loop delay, µs": loopDelayUs,
    }).map(([name, value]) => ({ ph: "C", name, pid, ts: round(time), args: { value } })),
  );
  const naming = {
    ph: "M",
    name: "process_name",
    pid,
    args: { name: `handoff (${summary.handoff})` },
  };
  return {
    traceEvents: [naming, ...spans, ...recording.traced.flatMap(slicesOf), ...counters],
    displayTimeUnit: "ns",
    // `format` and `version` come last, since a trace is told from other files by its end.
    otherData: { ...figures, format, version },
  };
}

/**
 * Returns async events for when a request ran, called an upstream and sent its body. These come
 * from the sample of each route, so rare routes appear too.
 */
function slicesOf(request: TracedRequest, index: number): object[] {
  const { label, id, route, runs, calls, times, endedAt } = request;
  const slices = [
    ...runs.map((run) => ({ ...run, name: `running ${route}` })),
    ...calls.map((call) => ({ ...call, name: `calling ${call.upstream}` })),
    { start: times[times.length - 1], end: endedAt, name: `body of ${route}` },
  ];
  return slices
    .filter(({ start, end }) => end - start >= MIN_SLICE_US)
    .flatMap(({ name, start, end }) => {
      const shared = { cat: "route", name, id: index, pid: process.pid, args: { label, id } };
      return [
        { ...shared, ph: "b", ts: round(start) },
        { ...shared, ph: "e", ts: round(end) },
      ];
    });
}

const isCrossing = (stage: string): boolean => stage.startsWith("to-") || stage === "queue";

function trackOf(stage: string, { runsJs, peer }: Timing, crossesThreads: boolean): string {
  if (isCrossing(stage)) return PIPE_TRACK;
  if (crossesThreads && (stage !== "handler" || !runsJs)) return IO_TRACK;
  return peer === undefined ? JS_TRACK : `${JS_TRACK} ${peer}`;
}
