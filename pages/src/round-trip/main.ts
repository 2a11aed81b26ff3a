// The Round trip page, which sends small requests one at a time and splits up their time.

import type { Block } from "handoff-figures/blocks";
import { stackedBars } from "handoff-figures/charts";
import { distinct } from "handoff-figures/collections";
import { formatFigure, formatNumber, listOf } from "handoff-figures/format";
import { mean, quantile, sum } from "handoff-figures/statistics";
import type { Timeline } from "handoff-figures/timeline";
import { byId } from "../shared/dom.js";
import { freezeSince, refreshHeader } from "../shared/header.js";
import { protocolOf } from "../shared/lab.js";
import { clockOffsetOf, type Ping, ping, sentAtOf, wireMsOf } from "../shared/ping.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { runOnSubmit } from "../shared/runner.js";
import { firstColumns, splitSettings, WHERE } from "../shared/settings.js";
import { timelineOf } from "../shared/spans.js";
import { timelinePanel } from "../shared/timeline-panel.js";
import { type Parts, ROUND_TRIP, type RoundTripResult } from "./result.js";

const WARM_UP = 20;
/** Painting progress more often would affect the figures. */
const PROGRESS_INTERVAL_MS = 250;
const MAX_BARS = 20;
const NEIGHBOURS = 10;

const SERVER_STAGES: Record<string, (parts: Parts) => number> = {
  "read and parse": (parts) => parts.socketUs + parts.encodeUs,
  "Rust to JS": (parts) => parts.toJsUs,
  handler: (parts) => parts.handlerUs,
  "JS to Rust": (parts) => parts.toRustUs,
};
const JOURNEY: typeof SERVER_STAGES = {
  "browser, sending": (parts) => parts.browserOutUs,
  "wire, there": (parts) => parts.networkUs / 2,
  ...SERVER_STAGES,
  "wire, back": (parts) => parts.networkUs / 2,
  "browser, receiving": (parts) => parts.browserInUs,
};

const panel = new ResultsPanel(byId("results"), ROUND_TRIP, describeRuns);
const showTimeline = timelinePanel(byId("timeline"));

runOnSubmit(byId("form"), panel, async ({ fields, signal, progress }) => {
  const requests = Number(fields.requests);
  const status = await refreshHeader(signal);
  const begun = panel.begin(status);
  let reportedAt = 0;
  const pings: Ping[] = [];
  for (let index = -WARM_UP; index < requests; index++) {
    if (performance.now() - reportedAt > PROGRESS_INTERVAL_MS) {
      progress(index < 0 ? "Warming up" : `${index} of ${requests}`, Math.max(0, index) / requests);
      reportedAt = performance.now();
    }
    const next = await ping(signal);
    if (index >= 0) pings.push(next);
  }
  const totals = pings.map(totalUsOf).sort((a, b) => a - b);
  const parts = pings.map(partsOf);
  const names = Object.keys(parts[0]) as (keyof Parts)[];
  // Coarse timers can leave a tiny part below zero.
  const means = names.map((name) => [name, Math.max(0, mean(parts.map((each) => each[name])))]);
  panel.add({
    ...begun,
    ...(await freezeSince(status, signal)),
    protocol: distinct(pings.map(({ entry }) => protocolOf(entry))).join(" and "),
    requests,
    p50Us: quantile(totals, 0.5),
    p99Us: quantile(totals, 0.99),
    ...(Object.fromEntries(means) as Parts),
  });
  showTimeline(timelineOfMedian(pings));
  return "Done.";
});

const totalUsOf = ({ startedAt, endedAt }: Ping): number => 1000 * (endedAt - startedAt);

function partsOf(ping: Ping): Parts {
  const { startedAt, endedAt, entry, server } = ping;
  return {
    browserOutUs: 1000 * (sentAtOf(ping) - startedAt),
    networkUs: 1000 * wireMsOf(ping),
    socketUs: 1000 * server.ms.socket,
    encodeUs: 1000 * server.ms.encode,
    toJsUs: 1000 * server.ms["to-js"],
    handlerUs: 1000 * server.ms.handler,
    toRustUs: 1000 * server.ms["to-rust"],
    browserInUs: 1000 * (endedAt - entry.responseStart),
  };
}

function timelineOfMedian(pings: Ping[]): Timeline {
  const median = pings.toSorted((a, b) => totalUsOf(a) - totalUsOf(b))[pings.length >> 1];
  const place = pings.indexOf(median);
  // The clocks drift, so their offset is taken only from the requests around the median one.
  const neighbours = pings.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS);
  const { id, startedAt, endedAt } = median;
  return timelineOf({
    id,
    subject: "The median round trip of the newest run.",
    exchanges: [median],
    own: [{ track: "JS", name: "fetch() until its text", start: startedAt, end: endedAt }],
    clock: clockOffsetOf(neighbours, neighbours[0].startedAt),
  });
}

function total(stages: typeof JOURNEY, parts: Parts): number {
  return sum(Object.values(stages).map((read) => read(parts)));
}

function describeSplit(result: RoundTripResult): string {
  const whole = total(JOURNEY, result);
  const parts = Object.entries({
    "in the browser": result.browserOutUs + result.browserInUs,
    "on the wire": result.networkUs,
    "in the server's core": result.socketUs + result.encodeUs,
    "in the handoff between Rust and JS": result.toJsUs + result.toRustUs,
    "in the handler": result.handlerUs,
  })
    .sort(([, a], [, b]) => b - a)
    .map(([where, us]) => `${formatNumber((100 * us) / whole, 1)}% ${where}`);
  return `In the newest run, in ${result.mode} mode, a request took ${formatFigure(whole)} µs on average. It spent ${listOf(parts)}.`;
}

function describeRuns(results: RoundTripResult[]): Block[] {
  const { shared, titles, valuesOf } = splitSettings<RoundTripResult>(WHERE, results);
  const named = results.map((result, index) => ({
    result,
    name: [`Run ${index + 1}`, ...valuesOf(result)],
  }));
  const piecesOf = (stages: typeof JOURNEY) =>
    named.slice(-MAX_BARS).flatMap(({ result, name }) =>
      Object.entries(stages).map(([part, read]) => ({
        label: name.join(", "),
        part,
        value: read(result),
      })),
    );
  return [
    { paragraph: describeSplit(results[results.length - 1]) },
    { paragraph: shared.join(" · ") },
    { caption: "From the page and back", chart: stackedBars(piecesOf(JOURNEY), "µs") },
    {
      caption: "The server's part, enlarged",
      chart: stackedBars(piecesOf(SERVER_STAGES), "µs"),
    },
    {
      header: [
        "Times in µs",
        ...titles,
        "p50",
        "p99",
        "Mean",
        "Browser",
        "Wire",
        "Server",
        "Handoff",
        "Handoff's share",
      ],
      rows: named.map(({ result, name }) => {
        const handoff = result.toJsUs + result.toRustUs;
        const times = [
          result.p50Us,
          result.p99Us,
          total(JOURNEY, result),
          result.browserOutUs + result.browserInUs,
          result.networkUs,
          total(SERVER_STAGES, result),
          handoff,
        ];
        return [
          ...name,
          ...times.map(formatFigure),
          `${formatNumber((100 * handoff) / total(JOURNEY, result), 1)}%`,
        ];
      }),
      textColumns: firstColumns(1 + titles.length),
    },
  ];
}
