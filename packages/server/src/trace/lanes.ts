// Sorts spans into lanes in which none overlap, since Perfetto misdraws spans that overlap on a
// track.

/** Puts each span in the first lane that is free. Times are in microseconds, to the nanosecond. */
export function intoLanes<Span extends { ts: number; dur: number }>(spans: Span[]): Span[][] {
  const lanes: Span[][] = [];
  const ends: number[] = [];
  for (const span of spans.toSorted((a, b) => a.ts - b.ts)) {
    const free = ends.findIndex((end) => end <= span.ts);
    const lane = free >= 0 ? free : lanes.push([]) - 1;
    lanes[lane].push(span);
    ends[lane] = Math.round((span.ts + span.dur) * 1000) / 1000;
  }
  return lanes;
}
