// Gathers the saved transfers into evidence. Each strategy and mode is judged by its own transfers,
// from one press of Run.

import { groupBy, matching } from "handoff-figures/collections";
import {
  formatEstimate,
  formatFigure,
  formatPercent,
  formatRate,
  plural,
} from "handoff-figures/format";
import {
  type Estimate,
  gigabitsPerSecond,
  median,
  unpairedRatio,
} from "handoff-figures/statistics";
import { type Evidence, judge, type Verdict } from "handoff-figures/verdict";
import { formatWhen } from "../shared/failures.js";
import { describeParts, loadOf, middleOf } from "./costs.js";
import type { Readings, TransferResult } from "./result.js";
import { isControl, STRATEGIES } from "./strategies.js";

/** The fewest runs that each side of a comparison needs. */
const MIN_RUNS = 3;

/** The runs of one strategy on both routes, from one press of Run, with the verdict on them. */
export interface Case {
  /** One of the case's results, from which to read its settings. */
  first: TransferResult;
  js: TransferResult[];
  native: TransferResult[];
  evidence: Evidence;
  verdict: Verdict;
}

/**
 * The key of the transfers that may be compared. A link or a machine can change between two presses
 * of Run, so their transfers are never pooled.
 */
const pathOf = ({
  runId,
  device,
  mode,
  protocol,
  direction,
  streams,
}: TransferResult): unknown[] => [...[runId, device, mode, protocol], ...[direction, streams]];
const wayOf = ({ strategy, thread, bytes }: TransferResult): unknown[] => [strategy, thread, bytes];

export const browserRate = (result: TransferResult): number =>
  gigabitsPerSecond(result.bytes, Number(result.browserMs));
export const serverRate = (result: TransferResult): number =>
  gigabitsPerSecond(result.bytes, Number(result.serverMs));

/**
 * Returns the ratio of the medians that the table shows, with an interval from the runs' spread.
 */
function ratioOf(runs: TransferResult[], against: TransferResult[]): Estimate | undefined {
  if (Math.min(runs.length, against.length) < MIN_RUNS) return undefined;
  const [own, other] = [runs.map(browserRate), against.map(browserRate)];
  const { interval } = unpairedRatio(own, other) ?? {};
  const estimate = Number(median(own)?.estimate) / Number(median(other)?.estimate);
  if (interval === undefined) return undefined;
  const [low, high] = [Math.min(interval.low, estimate), Math.max(interval.high, estimate)];
  return { estimate, interval: { low, high } };
}

export function casesOf(results: TransferResult[]): Case[] {
  // Bytes that never reach the page take the same server and wire, and so are a fair rival.
  const overWire = matching(results, { outcome: "ok" }).filter(
    ({ strategy }) => STRATEGIES[strategy].bypasses !== "server",
  );
  return groupBy(overWire, pathOf).flatMap((onPath) => {
    const ways = groupBy(onPath, wayOf).map((all) => ({
      first: all[0],
      js: matching(all, { route: "js" }),
      native: matching(all, { route: "native" }),
    }));
    const rateOf = ({ js }: (typeof ways)[0]): number => median(js.map(browserRate))?.estimate ?? 0;
    const ranked = ways
      .filter(({ js }) => js.length >= MIN_RUNS)
      .sort((a, b) => rateOf(b) - rateOf(a));
    return ways
      .filter(({ first }) => !isControl(first.strategy))
      .map((way) => {
        const { strategy, bytes } = way.first;
        // A larger rival would be faster just because its start counts for less, so it is ruled
        // out.
        const rival = ranked.find(
          ({ first }) => first.strategy !== strategy && first.bytes <= bytes,
        );
        const ratio = rival && ratioOf(way.js, rival.js);
        const evidence: Evidence = {
          ...readingsOf(way.js),
          route: ratioOf(way.js, way.native),
          rival: ratio && { name: STRATEGIES[rival.first.strategy].label, ratio },
        };
        return { ...way, evidence, verdict: judge(evidence) };
      });
  });
}

export function readingsOf(runs: TransferResult[]): Evidence {
  const of = (field: keyof Readings): number | undefined => middleOf(runs, (run) => run[field]);
  const otherCores = of("otherCores");
  // The answer to an upload takes a round trip, which is the wire's time and not the browser's.
  const unseenOf = ({ waitMs, roundTripMs = 0, browserMs }: TransferResult): number =>
    (Number(waitMs) - roundTripMs) / Number(browserMs);
  return {
    unseen: runs[0]?.direction === "upload" ? middleOf(runs, unseenOf) : undefined,
    serverRunning: of("serverRunning"),
    serverQueued: of("serverQueued"),
    serverStarved: of("serverStarved"),
    browser: runs.length < MIN_RUNS ? undefined : loadOf(runs),
    threadBlocked: of("threadBlocked"),
    ofBrowserAlone: middleOf(runs, (run) => browserRate(run) / Number(run.browserAloneGbps)),
    otherCores,
    // On the server's own machine, the kernel sees no path.
    ...(otherCores === undefined && {
      heldByPath: of("heldByPath"),
      heldByReceiver: of("heldByReceiver"),
    }),
  };
}

export function describeEvidence({ first, js, native, evidence }: Case): string[] {
  const { serverRunning, serverQueued = 0, serverStarved = serverQueued } = evidence;
  const { heldByPath, heldByReceiver = 0, threadBlocked = Number.NaN, otherCores } = evidence;
  const clocks = (route: string, runs: TransferResult[]): string => {
    if (runs.length === 0) return `${route}: not run.`;
    const [browser, server] = [browserRate, serverRate].map((read) => median(runs.map(read)));
    return `${route}, ${plural(runs.length, "run")}: ${formatEstimate(browser)} Gbit/s by the browser's clock, and ${formatFigure(server?.estimate)} by the server's.`;
  };
  const basis = first.runId
    ? `This rests on one press of Run, on ${formatWhen(first.time)}.`
    : "This pools every such result that an earlier release saved.";
  const lines = [basis, clocks("JS route", js), clocks("Native route, with no JS", native)];
  if (serverRunning === undefined) return lines;
  const idle = Math.max(0, 1 - (heldByPath ?? 0) - heldByReceiver);
  const alone = middleOf(js, (run) => run.browserAloneGbps);
  return [
    ...lines,
    `The server's CPU: its busiest thread ran ${formatPercent(serverRunning)} of the time, and its threads waited for a processor ${formatPercent(serverStarved)}.`,
    heldByPath === undefined
      ? "The server's kernel can say who waited only for a download over TCP, from Linux to another machine."
      : `The server's kernel waited for the receiver ${formatPercent(heldByReceiver)} of the time, for the path ${formatPercent(heldByPath)}, and had nothing to send ${formatPercent(idle)}.`,
    `The browser: its thread was blocked ${formatPercent(threadBlocked)} of the time${alone ? `, and it reads a local Blob at ${formatRate(alone)}` : ""}.${otherCores === undefined ? "" : ` It shares the server's machine, where all else used ${otherCores.toFixed(1)} cores.`}`,
    ...describeParts(js),
  ];
}
