import type { Block } from "handoff-figures/blocks";
import { stackedBars } from "handoff-figures/charts";
import { distinct } from "handoff-figures/collections";
import { formatFigure, formatNumber, listOf } from "handoff-figures/format";
import { mean, quantile, sum } from "handoff-figures/statistics";
import { byId } from "../shared/dom.js";
import { refreshHeader } from "../shared/header.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { runOnSubmit } from "../shared/runner.js";
import { firstColumns, splitSettings, WHERE } from "../shared/settings.js";
import { type Ping, ping } from "./ping.js";
import { type Parts, ROUND_TRIP, type RoundTripResult } from "./result.js";

const WARM_UP = 20;
/** Painting progress more often would get into the figures. */
const PROGRESS_INTERVAL_MS = 250;
const MAX_BARS = 20;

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

runOnSubmit(byId("form"), panel, async ({ fields, signal, progress }) => {
  const requests = Number(fields.requests);
  const begun = panel.begin(await refreshHeader(signal));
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
  const totals = pings.map(({ totalUs }) => totalUs).sort((a, b) => a - b);
  const names = Object.keys(pings[0].parts) as (keyof Parts)[];
  // Coarse timers can leave a tiny part below zero.
  const means = names.map((name) => [
    name,
    Math.max(0, mean(pings.map(({ parts }) => parts[name]))),
  ]);
  panel.add({
    ...begun,
    protocol: distinct(pings.map(({ protocol }) => protocol)).join(" and "),
    requests,
    p50Us: quantile(totals, 0.5),
    p99Us: quantile(totals, 0.99),
    ...(Object.fromEntries(means) as Parts),
  });
  return "Done.";
});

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
  const partsOf = (stages: typeof JOURNEY) =>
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
    { caption: "From the page and back", chart: stackedBars(partsOf(JOURNEY), "µs") },
    {
      caption: "The server's part, enlarged",
      chart: stackedBars(partsOf(SERVER_STAGES), "µs"),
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
