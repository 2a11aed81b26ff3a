// Gathers the saved transfers into evidence, and has each strategy and mode judged by its own.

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
  medianOfMeasured,
  quantile,
  unpairedRatio,
} from "handoff-figures/statistics";
import { type Evidence, judge, type Verdict } from "handoff-figures/verdict";
import { type Readings, STRATEGIES, type TransferResult } from "./result.js";

/** On each route. */
const MIN_RUNS = 3;

export interface Case {
  /** One of its results, for the settings. */
  first: TransferResult;
  js: TransferResult[];
  native: TransferResult[];
  evidence: Evidence;
  verdict: Verdict;
}

const pathOf = ({ device, mode, protocol, direction, streams }: TransferResult): unknown[] => [
  ...[device, mode, protocol],
  ...[direction, streams],
];
const wayOf = ({ strategy, thread, bytes }: TransferResult): unknown[] => [strategy, thread, bytes];

export const browserRate = (result: TransferResult): number =>
  gigabitsPerSecond(result.bytes, Number(result.browserMs));
export const serverRate = (result: TransferResult): number =>
  gigabitsPerSecond(result.bytes, Number(result.serverMs));

/** The ratio of the medians that the table shows, with the interval that the runs' spread gives. */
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
  return groupBy(matching(results, { outcome: "ok" }), pathOf).flatMap((onPath) => {
    const ways = groupBy(onPath, wayOf).map((all) => ({
      first: all[0],
      js: matching(all, { route: "js" }),
      native: matching(all, { route: "native" }),
    }));
    const rateOf = ({ js }: (typeof ways)[0]): number => median(js.map(browserRate))?.estimate ?? 0;
    const ranked = ways
      .filter(({ js }) => js.length >= MIN_RUNS)
      .sort((a, b) => rateOf(b) - rateOf(a));
    return ways.map((way) => {
      const { strategy, bytes } = way.first;
      // A smaller transfer is slower for its start alone, and so says nothing of the strategy.
      const rival = ranked.find(({ first }) => first.strategy !== strategy && first.bytes <= bytes);
      const ratio = rival && ratioOf(way.js, rival.js);
      const evidence: Evidence = {
        ...readingsOf(way.js, way.native),
        route: ratioOf(way.js, way.native),
        rival: ratio && { name: STRATEGIES[rival.first.strategy], ratio, isNative: false },
      };
      return { ...way, evidence, verdict: judge(evidence) };
    });
  });
}

function readingsOf(js: TransferResult[], native: TransferResult[]): Evidence {
  const middle = (read: (run: TransferResult) => number | undefined): number | undefined =>
    medianOfMeasured(js.map((run) => Number(read(run))))?.estimate;
  const of = (field: keyof Readings): number | undefined => middle((run) => run[field]);
  const rates = [...js, ...native].map(browserRate).sort((a, b) => a - b);
  const isUpload = js[0]?.direction === "upload";
  return {
    unseen: isUpload ? middle((run) => Number(run.waitMs) / Number(run.browserMs)) : undefined,
    serverRunning: of("serverRunning"),
    serverQueued: of("serverQueued"),
    heldByPath: of("heldByPath"),
    heldByReceiver: of("heldByReceiver"),
    threadBlocked: of("threadBlocked"),
    otherCores: of("otherCores"),
    ofBrowserAlone: middle((run) => browserRate(run) / Number(run.browserAloneGbps)),
    spread:
      rates.length < 4 * MIN_RUNS
        ? undefined
        : (quantile(rates, 0.75) - quantile(rates, 0.25)) / quantile(rates, 0.5),
  };
}

export function describeEvidence({ first, js, native, evidence }: Case): string[] {
  const { serverRunning, serverQueued = 0, heldByPath, heldByReceiver = 0 } = evidence;
  const { threadBlocked, otherCores } = evidence;
  const clocks = (route: string, runs: TransferResult[]): string => {
    if (runs.length === 0) return `${route}: not run.`;
    const [browser, server] = [browserRate, serverRate].map((read) => median(runs.map(read)));
    return `${route}, ${plural(runs.length, "run")}: ${formatEstimate(browser)} Gbit/s by the browser's clock, and ${formatFigure(server?.estimate)} by the server's.`;
  };
  const lines = [clocks("JS route", js), clocks("Native route, with no JS", native)];
  if (serverRunning === undefined) return lines;
  const idle = Math.max(0, 1 - (heldByPath ?? 0) - heldByReceiver);
  const alone = medianOfMeasured(js.map((run) => Number(run.browserAloneGbps)));
  const hasNoWord = first.direction === "upload" ? "is not the sender" : "keeps no count here";
  return [
    ...lines,
    `The server's CPU: its busiest thread ran ${formatPercent(serverRunning)} of the time, and waited for a processor ${formatPercent(serverQueued)}.`,
    heldByPath === undefined
      ? `The server's kernel cannot say who waited, as it ${hasNoWord}.`
      : `The server's kernel waited for the receiver ${formatPercent(heldByReceiver)} of the time, for the path ${formatPercent(heldByPath)}, and had nothing to send ${formatPercent(idle)}.`,
    `The browser: its thread was blocked ${formatPercent(threadBlocked ?? Number.NaN)} of the time${alone ? `, and it reads a local Blob at ${formatRate(alone.estimate)}` : ""}.${otherCores === undefined ? "" : ` It shares the server's machine, where all else used ${otherCores.toFixed(1)} cores.`}`,
  ];
}
