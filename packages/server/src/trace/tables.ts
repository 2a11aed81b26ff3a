// A trace's figures as tables, for the terminal and for its report.

import { PARTS, type Parts } from "./breakdown.js";
import type { RouteSummary, SlowRequest } from "./routes.js";
import type { Summary } from "./summary.js";
import type { Spread } from "./thread-recorder.js";
import { formatShare, formatSize, formatTime } from "./units.js";

/** A table of formatted cells, which can be laid out for a terminal or a report. */
export interface Table {
  header: string[];
  rows: string[][];
  /** The indexes of the columns that hold text. The other columns hold figures. */
  textColumns: number[];
}

/** The part of a summary that every saved trace has, whichever release saved it. */
export type StageFigures = Omit<Summary, "routes" | "slowest" | "findings" | "busyShare">;

export function formatSummary(summary: Summary): string {
  if (summary.sampled === 0) return "No request reached the handler.";
  const calls = upstreamTable(summary.routes);
  return [
    `${headline(summary)}\n${align(stageTable(summary))}\n${sideFacts(summary).join("\n")}`,
    `Routes, with the mean of each part:\n${align(routeTable(summary.routes))}`,
    ...(calls.rows.length > 0 ? [`Outbound calls, for each request:\n${align(calls)}`] : []),
    `The slowest requests that were sampled:\n${align(slowestTable(summary.slowest))}`,
    summary.findings.join("\n"),
  ].join("\n\n");
}

export function headline({
  handoff,
  address,
  threads,
  sampled,
  requests,
  seconds,
}: StageFigures): string {
  const server = threads ? `${handoff}, ${threads} ${threads > 1 ? "threads" : "thread"}` : handoff;
  return `${server}${address ? ` on ${address}` : ""}: ${sampled} of ${requests} requests sampled, over ${seconds.toFixed(1)} s`;
}

export function stageTable({ stages, total }: StageFigures): Table {
  const rows = [...stages, total].map(({ name, p50Us, p99Us, meanUs }) => [
    name,
    p50Us.toFixed(1),
    p99Us.toFixed(1),
    `${((100 * meanUs) / total.meanUs).toFixed(1)}%`,
  ]);
  return { header: ["stage", "p50 µs", "p99 µs", "share"], rows, textColumns: [0] };
}

export function sideFacts(summary: StageFigures): string[] {
  const { wakeupsPerRequest, ringSize, memory } = summary;
  const spread = ({ p50, p99, max }: Spread): string => `p50 ${p50}, p99 ${p99}, most ${max}`;
  const waiting = ringSize ? `Ring occupancy, in bytes of ${ringSize}` : "Bytes waiting for JS";
  return [
    `Wake-ups a request: ${wakeupsPerRequest.ofJs} of JS, ${wakeupsPerRequest.ofCore} of the core`,
    `Messages in a batch: ${spread(summary.batch)}`,
    `${waiting}: ${spread(summary.waitingBytes)}`,
    `Event-loop delay, in µs: ${spread(summary.loopDelayUs)}`,
    ...(memory === undefined
      ? []
      : [
          `Heap and buffers: ${formatSize(memory.startBytes)} at the start, ${formatSize(memory.endBytes)} at the end`,
          `Collections: ${memory.collections.count}, for ${formatTime(memory.collections.totalUs)} in all, and ${formatTime(memory.collections.maxUs)} at most`,
        ]),
  ];
}

export function routeTable(routes: RouteSummary[]): Table {
  const parts = partsIn(routes.map(({ meanPartsUs }) => meanPartsUs));
  const header = ["route", "requests", "p50", "p99", ...parts, "body"];
  const rows = routes.map(({ route, requests, p50Us, p99Us, meanPartsUs, meanBodyBytes }) => [
    route,
    `${requests}`,
    ...[p50Us, p99Us, ...parts.map((part) => meanPartsUs[part])].map(formatTime),
    formatSize(meanBodyBytes),
  ]);
  return { header, rows, textColumns: [0] };
}

export function upstreamTable(routes: RouteSummary[]): Table {
  const rows = routes.flatMap(({ route, upstreams = [] }) =>
    upstreams.map(({ upstream, callsPerRequest, meanUs, ways }) => {
      const { new: fresh = 0, reused = 0, failed = 0, ...byNode } = ways;
      const causes = Object.entries(byNode).map(([cause, it]) => `${formatShare(it)} ${cause}`);
      return [
        ...[route, upstream, callsPerRequest.toFixed(1), formatTime(meanUs)],
        fresh + reused > 0 ? formatShare(reused / (fresh + reused)) : "",
        failed > 0 ? formatShare(failed) : "",
        causes.join(", "),
      ];
    }),
  );
  const header = ["route", "upstream", "calls", "time", "reused", "failed", "by Node's fetch"];
  return { header, rows, textColumns: [0, 1, 6] };
}

export function slowestTable(requests: SlowRequest[]): Table {
  const rows = requests.map(({ label, totalUs, partsUs, bodyBytes, heldBy }) => {
    const [most] = PARTS.toSorted((a, b) => partsUs[b] - partsUs[a]);
    const spent = `${formatTime(partsUs[most])} ${most}${heldBy ? `, behind ${heldBy}` : ""}`;
    return [label, formatTime(totalUs), formatSize(bodyBytes), spent];
  });
  return { header: ["request", "total", "body", "mostly"], rows, textColumns: [0, 3] };
}

/**
 * Returns the parts that get a column. `streaming` gets one only if it is used, since most apps
 * stream nothing and the table is wide enough already.
 */
export function partsIn(all: Parts[]): (keyof Parts)[] {
  return PARTS.filter((part) => part !== "streaming" || all.some((it) => it.streaming >= 100));
}

function align({ header, rows, textColumns }: Table): string {
  const lines = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...lines.map((it) => it[column].length)));
  const pad = (cell: string, column: number): string =>
    textColumns.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n");
}
