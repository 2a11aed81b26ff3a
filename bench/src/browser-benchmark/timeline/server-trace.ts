// Reads the spans of one transfer's requests from the file that the lab's `--trace` saved.

import { readFileSync } from "node:fs";
import type { Span } from "handoff-figures/timeline";
import { SERVER } from "handoff-pages/shared/spans";

interface TraceEvent {
  ph: string;
  name: string;
  tid?: number;
  id?: number;
  ts: number;
  dur?: number;
  args?: { id?: string; name?: string };
}

export function serverSpans(file: string, id: string): Span[] {
  const trace: { traceEvents: TraceEvent[]; otherData: { epochUs: number } } = JSON.parse(
    readFileSync(file, "utf8"),
  );
  const unixMs = (us: number): number => (trace.otherData.epochUs + us) / 1000;
  const namings = trace.traceEvents.filter(({ name }) => name === "thread_name");
  const tracks = new Map(
    namings.map(({ tid, args }) => [tid, args?.name?.replace(/ \(\d+\)$/, "")]),
  );
  const events = trace.traceEvents.filter(({ args }) => args?.id === id);
  return events.flatMap(({ ph, name, tid, ts, dur = 0 }, index) => {
    if (ph === "X")
      return {
        process: SERVER,
        track: `${tracks.get(tid)}`,
        name,
        start: unixMs(ts),
        end: unixMs(ts + dur),
      };
    if (ph !== "b") return [];
    // An async event, such as "running GET /api/:id", is followed at once by its end.
    const [kind] = name.split(" ");
    const track = kind === "running" ? "JS runs for it" : "its body";
    return {
      process: SERVER,
      track,
      name: kind,
      start: unixMs(ts),
      end: unixMs(events[index + 1].ts),
    };
  });
}
