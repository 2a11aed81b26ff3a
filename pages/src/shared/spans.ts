// Puts what a page, or its worker, has seen of some requests on the server's clock.

import type { Span, Timeline } from "handoff-figures/timeline";
import type { ClockOffset, Exchange } from "./ping.js";
import { STAGES } from "./server-timing.js";

export const [PAGE, SERVER] = ["The page", "The server"];

/** A span of the page's own, whose times are still on this thread's clock. */
export type OwnSpan = Omit<Span, "process">;

/** What a page saw of some requests, with the clock offset that turns it into a timeline. */
export interface Observed {
  id: string;
  subject: string;
  exchanges: Exchange[];
  own: OwnSpan[];
  clock: ClockOffset;
}

export function timelineOf({ id, subject, exchanges, own, clock }: Observed): Timeline {
  const ofPage = [...exchanges.flatMap((it) => requestSpans(it, clock)), ...own].map((span) => ({
    ...span,
    ...{ process: PAGE, start: span.start + clock.ms, end: span.end + clock.ms },
  }));
  // The browser's own trace records marks, and so can be put on the server's clock too.
  const startTime = performance.now();
  performance.clearMarks();
  performance.mark(`server's clock for ${id}: ${startTime + clock.ms}`, { startTime });
  const spans = [...ofPage, ...exchanges.flatMap(stageSpans)];
  return { id, subject, clockErrorMs: clock.errorMs, spans };
}

function requestSpans({ startedAt, entry, server }: Exchange, clock: ClockOffset): OwnSpan[] {
  const { requestStart, responseStart, responseEnd } = entry;
  // Firefox notes `requestStart` after its write, by when the server may have had the request for
  // milliseconds.
  const sentAt = Math.max(startedAt, Math.min(requestStart, server.arrivedAt - clock.ms));
  return [
    { name: "before it is sent", start: startedAt, end: sentAt },
    { name: "sent, with no answer yet", start: sentAt, end: responseStart },
    { name: "the answer arrives", start: responseStart, end: responseEnd },
  ].map((span) => ({ ...span, track: "requests" }));
}

function stageSpans({ server }: Exchange): Span[] {
  let end = server.arrivedAt;
  return STAGES.flatMap((name) => {
    const start = end;
    end += server.ms[name];
    // The native route has no crossings.
    return end > start ? { process: SERVER, track: "stages", name, start, end } : [];
  });
}
