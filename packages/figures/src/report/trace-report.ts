// Builds the report of a saved trace. The build bundles this for the command line, with its styles.

import type { RouteSummary } from "handoff-server/trace/routes";
import * as tables from "handoff-server/trace/tables";
import { formatShare, formatTime } from "handoff-server/trace/units";
import type { Section } from "../blocks.js";
import { stackedBars } from "../charts/index.js";
import { pageOf, type Report, toStyledHtml } from "./page.js";
import { readTrace, type SavedTrace } from "./saved-trace.js";

declare const FIGURES_CSS: string;

const TITLE = "Handoff trace";
const ROUTES_IN_CHART = 8;

const TERMS = [
  "running: the JS thread works for the request, also after an await. Nothing else can run meanwhile.",
  "awaiting: its handler has not answered, and does not run. streaming: the same, between the chunks of its body.",
  "sending: its body is ready, and the client has yet to take it.",
  "waiting: it is ready for its next step, and something else has the thread.",
  "handoff: its two crossings between Rust and JS. core: reading, parsing and writing. Each counts up to what the quickest twentieth of requests took, or 100 µs a stage, and the rest is waiting.",
  "Figures come from a sample, in which each request counts for those that it stands for. The stages end at a response's first bytes, and the routes' times at its last.",
];

export function traceReport(json: string): string {
  return toStyledHtml(TITLE, pageOf(TITLE, reportOf(readTrace(json))), FIGURES_CSS);
}

function reportOf(trace: SavedTrace): Report {
  const { routes = [], slowest = [], findings } = trace;
  const subject = `Where requests spent their time, in the mode ${tables.headline(trace)}.`;
  if (trace.sampled === 0)
    return { subject, answer: ["No request reached the handler."], sections: [] };
  const stages: Section = {
    section: "Stages and the pipe",
    blocks: [tables.stageTable(trace), { list: tables.sideFacts(trace) }],
  };
  if (findings === undefined) return { subject, ...byStage(trace), sections: [stages] };
  const calls = tables.upstreamTable(routes);
  return {
    subject,
    answer: findings,
    chart: routeChart(routes.slice(0, ROUTES_IN_CHART)),
    sections: [
      { section: "Routes, with the mean of each part", blocks: [tables.routeTable(routes)] },
      { section: "Outbound calls, for each request", blocks: calls.rows.length > 0 ? [calls] : [] },
      { section: "Who waited for whom", blocks: holderBlocks(routes) },
      { section: "The slowest sampled requests", blocks: [tables.slowestTable(slowest)] },
      stages,
      { section: "Terms and method", blocks: [{ list: TERMS }] },
    ],
  };
}

/** Charts each route's time as shares, since one may take a thousand times as long as the next. */
function routeChart(routes: RouteSummary[]): Report["chart"] {
  const names = tables.partsIn(routes.map(({ meanPartsUs }) => meanPartsUs));
  const parts = routes.flatMap(({ route, meanUs, meanPartsUs }) =>
    names.map((part) => ({
      label: `${route} (${formatTime(meanUs)})`,
      part,
      value: (100 * meanPartsUs[part]) / meanUs,
    })),
  );
  return { caption: "How each route spends its mean time", chart: stackedBars(parts, "%") };
}

function holderBlocks(routes: RouteSummary[]): Section["blocks"] {
  const rows = routes.flatMap(({ route, meanPartsUs: { waiting }, heldBy }) =>
    heldBy
      .filter(({ meanUs }) => meanUs >= waiting / 10)
      .map((it) => [route, formatTime(waiting), it.route, formatShare(it.meanUs / waiting)]),
  );
  const header = ["route", "mean wait", "behind", "share of the wait"];
  return rows.length > 0 ? [{ header, rows, textColumns: [0, 2] }] : [];
}

/** Returns the answer and chart for an older trace, which has stages but no routes. */
function byStage({ stages, total }: SavedTrace): Pick<Report, "answer" | "chart"> {
  const [most] = stages.toSorted((a, b) => b.meanUs - a.meanUs);
  const parts = stages.map(({ name, meanUs }) => ({ label: "mean", part: name, value: meanUs }));
  return {
    answer: [
      `A request takes ${formatTime(total.meanUs)} until its first bytes, and ${formatShare(most.meanUs / total.meanUs)} of that is the stage ${most.name}.`,
      "The release that saved this trace did not record routes. Trace again to see them.",
    ],
    chart: { caption: "Mean time in each stage", chart: stackedBars(parts, "µs") },
  };
}
