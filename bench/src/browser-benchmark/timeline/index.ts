// `bench:browser --timeline`: joins the page's own timeline with the browser's profile and the
// server's trace.

import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { groupBy } from "handoff-figures/collections";
import { formatFigure, formatPercent } from "handoff-figures/format";
import {
  boundsOf,
  describeClocks,
  type Span,
  TIMELINE_FORMAT,
  type Timeline,
  timelineChart,
  toTraceJson,
} from "handoff-figures/timeline";
import { PAGE } from "handoff-pages/shared/spans";
import { isControl, STRATEGIES } from "handoff-pages/transfer/strategies";
import { describeHead, type Flags, newHead } from "../../shared/benchmark.js";
import { labelOf } from "../../shared/browsers.js";
import { throwAwayCertificate } from "../../shared/certificate.js";
import { parseChoice, UsageError } from "../../shared/command-line.js";
import { startLab } from "../../shared/lab.js";
import {
  jsonPathOf,
  openReport,
  openRun,
  pageOf,
  printoutOf,
  type Report,
  toHtml,
} from "../../shared/output.js";
import { awaitHttp3, type Fields, loadPage, submit } from "../../shared/tab.js";
import { COLUMNS } from "../columns.js";
import { type FLAGS, type Options, parseOptions, TIMELINE_KINDS } from "../options.js";
import { AT_WORK, launchProfiled, type Profile } from "./browser-threads.js";
import { serverSpans } from "./server-trace.js";

const TITLE = "One timeline";
/** The wait for a newly launched browser to finish starting up. */
const SETTLING_MS = 2000;
const STOP_TIMEOUT_SECONDS = 30;
/**
 * The server's trace keeps up to 256 requests of a route, and the page's warm-up takes 20 of them.
 */
const ROUND_TRIPS = 50;
/**
 * The chart omits a thread that was at work for less than this share. The file has every thread.
 */
const MIN_DRAWN_SHARE = 0.03;
/** The profile of a larger transfer would not fit in a string. */
const MAX_BYTES = 1024 * 2 ** 20;

export async function saveTimeline(flags: Flags<typeof FLAGS>): Promise<void> {
  const options = parseOptions(flags);
  const job = jobOf(flags, options);
  const head = newHead();
  const path = jsonPathOf(flags.out, "timeline", head.startedAt);
  const [json, html] = [openRun(path, TIMELINE_FORMAT), openReport(path, TITLE)];
  const timeline = await record(job, options);
  const setting = `${labelOf(options.browsers[0])}, ${COLUMNS[options.columns[0]].protocol}, ${options.modes[0]} mode.`;
  const report = reportOf(timeline, `${setting} ${describeHead(head)}`);
  console.log(printoutOf(TITLE, report, flags.tables));
  const saved = [json.save(toTraceJson(timeline)), html.save(toHtml(TITLE, pageOf(TITLE, report)))];
  console.error(`Saved ${saved[0]}, which opens in Perfetto, and ${saved[1]}`);
}

interface Job {
  page: string;
  fields: Fields;
}

function jobOf(flags: Flags<typeof FLAGS>, { strategies, columns, bytes, thread }: Options): Job {
  const direction = parseChoice("timeline", `${flags.timeline}`, TIMELINE_KINDS);
  const route = parseChoice("route", flags.route ?? "js", ["js", "native"]);
  if (direction === "round-trip") {
    if (route === "native") throw new UsageError("a round trip has no native route");
    return { page: direction, fields: { requests: ROUND_TRIPS } };
  }
  const strategy = strategies.find((name) => STRATEGIES[name][direction]);
  if (strategy === undefined) throw new UsageError(`none of --strategies can ${direction}`);
  if (isControl(strategy) && route === "native")
    throw new UsageError("a control has no native route");
  if (bytes > MAX_BYTES)
    throw new UsageError(`a timeline's --size is ${MAX_BYTES / 2 ** 20} at most`);
  const { streams } = COLUMNS[columns[0]];
  return {
    page: "transfer",
    fields: { direction, strategy, route, bytes, streams, thread, repeats: 1 },
  };
}

async function record(
  { page: name, fields }: Job,
  { browsers, modes, columns }: Options,
): Promise<Timeline> {
  const { listener, httpVersion } = COLUMNS[columns[0]];
  const folder = dirname((await throwAwayCertificate()).cert);
  const trace = ["--trace", join(folder, "trace.json")];
  const lab = await startLab([
    "--handoff",
    modes[0],
    ...trace,
    ...(httpVersion === 3 ? ["--http3"] : []),
  ]);
  const origin = lab.origins[listener];
  const http3 = httpVersion === 3 ? { origins: [origin], certificateFile: lab.ca } : undefined;
  const { browser, start, finish } = await launchProfiled(browsers[0], folder, http3);
  const page = await browser.newPage();
  await loadPage(page, `${origin}/${name}`);
  if (http3) await awaitHttp3(page);
  // The first run warms both ends up.
  await submit(page, fields);
  await sleep(SETTLING_MS);
  await start();
  const { status, results } = await submit(page, fields);
  const own = await page.$eval(
    "#timeline",
    (section) => (section as { timeline?: Timeline }).timeline,
  );
  const profile = await finish();
  // The lab saves its traces as it stops.
  lab.child.signal("SIGTERM");
  await lab.child.finished(STOP_TIMEOUT_SECONDS);
  const [{ reason } = {}] = results as { reason?: string }[];
  if (own === undefined || reason !== undefined || results.length === 0)
    throw new Error(reason ?? status);
  const spans = [
    ...own.spans.filter(({ process }) => process === PAGE),
    ...onServersClock(profile, own),
    ...serverSpans(join(folder, `trace.${listener}.json`), own.id),
  ];
  return { ...own, spans };
}

/**
 * Moves the profile's spans onto the server's clock, by a mark that the page has labelled with the
 * server's time. Only what falls within the page's timeline is kept.
 */
function onServersClock({ spans, marks }: Profile, own: Timeline): Span[] {
  const mark = marks.find(({ name }) => name.includes(own.id));
  if (mark === undefined)
    throw new Error("the browser's profile lacks the page's mark; try a smaller --size");
  const offset = Number(mark.name.split(" ").at(-1)) - mark.time;
  const bounds = boundsOf(own.spans);
  return spans.flatMap((span) => {
    const [start, end] = [
      Math.max(span.start + offset, bounds.start),
      Math.min(span.end + offset, bounds.end),
    ];
    return start < end ? { ...span, start, end } : [];
  });
}

/** Returns the total time that the spans cover, counting overlaps once. */
function coveredMs(spans: Span[]): number {
  let [ms, until] = [0, 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    ms += Math.max(0, end - Math.max(start, until));
    until = Math.max(until, end);
  }
  return ms;
}

function reportOf(timeline: Timeline, setting: string): Report {
  const { start, end } = boundsOf(timeline.spans);
  const kinds = groupBy(timeline.spans, ({ process, track, name }) => [process, track, name])
    .map((spans) => ({ ...spans[0], spans, ms: coveredMs(spans) }))
    .filter(({ name, ms }) => name !== AT_WORK || ms >= MIN_DRAWN_SHARE * (end - start));
  const rows = kinds.map(({ process, track, name, spans, ms }) => [
    ...[process, track, name, `${spans.length}`],
    ...[formatFigure(ms), formatPercent(ms / (end - start))],
  ]);
  const header = ["Process", "Thread or track", "Span", "Count", "In all, ms", "Of the time"];
  return {
    subject: `${timeline.subject} ${setting}`,
    answer: [
      describeClocks(timeline),
      "A thread is at work from waking until it sleeps, which includes any wait for a processor. Tracing slows both ends, so take rates from a whole run.",
    ],
    chart: timelineChart({ ...timeline, spans: kinds.flatMap(({ spans }) => spans) }),
    sections: [
      { section: "The spans", isOpen: true, blocks: [{ header, rows, textColumns: [0, 1, 2] }] },
    ],
  };
}
