// Shows one transfer or round trip, with every party's spans on the server's clock: as a chart, and
// as Chrome Trace Event JSON, which Perfetto opens.

import { intoLanes } from "handoff-server/trace/lanes";
import type { Block } from "./blocks.js";
import { gantt } from "./charts/index.js";
import { groupBy } from "./collections.js";
import { formatFigure } from "./format.js";

export const TIMELINE_FORMAT = "handoff-timeline";

/**
 * Something that happened on one track of one process. Times are Unix milliseconds, and a span that
 * ends where it starts is an instant.
 */
export interface Span {
  process: string;
  track: string;
  name: string;
  start: number;
  end: number;
  args?: object;
}

/** The spans of the page, the browser and the server for one transfer or round trip. */
export interface Timeline {
  /** The `?id=` that the timeline's requests carried. */
  id: string;
  subject: string;
  /** How far the browser's spans may be from their true place beside the server's, either way. */
  clockErrorMs: number;
  spans: Span[];
}

export function boundsOf(spans: Span[]): { start: number; end: number } {
  return {
    start: spans.reduce((least, { start }) => Math.min(least, start), Number.POSITIVE_INFINITY),
    end: spans.reduce((most, { end }) => Math.max(most, end), 0),
  };
}

export function describeClocks({ clockErrorMs }: Timeline): string {
  return `All times are on the server's clock, and the browser's are within ${formatFigure(clockErrorMs)} ms of their true place.`;
}

export function timelineChart({ spans }: Timeline): Extract<Block, { chart: unknown }> {
  const zero = boundsOf(spans).start;
  const stretches = spans.map(({ process, track, name, start, end }) => ({
    ...{ group: process, label: track, series: name },
    ...{ start: start - zero, end: end - zero },
  }));
  return { caption: "What each thread did, and when", chart: gantt(stretches, "ms") };
}

export function toTraceJson({ spans, ...about }: Timeline): string {
  const zero = boundsOf(spans).start;
  const toMicros = (ms: number): number => Math.round(ms * 1e6) / 1000;
  let threads = 0;
  const traceEvents = groupBy(spans, ({ process }) => process).flatMap((ofProcess, index) => {
    const pid = index + 1;
    const lanes = groupBy(ofProcess, ({ track }) => track).flatMap((ofTrack) => {
      const events = ofTrack.map(({ name, start, end, args }) => ({
        ...{ name, args, ph: end > start ? "X" : "i" },
        ...{ ts: toMicros(start - zero), dur: toMicros(Math.max(0, end - start)) },
      }));
      return intoLanes(events).flatMap((lane, place) => {
        const tid = ++threads + 1000 * pid;
        const name = ofTrack[0].track + (place > 0 ? ` (${place + 1})` : "");
        const naming = { ph: "M", name: "thread_name", pid, tid, args: { name } };
        return [naming, ...lane.map((event) => ({ ...event, pid, tid }))];
      });
    });
    return [{ ph: "M", name: "process_name", pid, args: { name: ofProcess[0].process } }, ...lanes];
  });
  // The format and version come last, since a trace is told from other files by its end.
  const otherData = {
    ...about,
    epochUs: Math.round(zero * 1000),
    format: TIMELINE_FORMAT,
    version: 1,
  };
  return JSON.stringify({ traceEvents, displayTimeUnit: "ns", otherData });
}
