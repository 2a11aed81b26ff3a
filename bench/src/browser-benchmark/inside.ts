// Reports where a browser spends each strategy's time, and what the control strategies show about
// the cost of the crossing, which carries bytes between the browser's processes.

import type { Block } from "handoff-figures/blocks";
import { groupBy, matching } from "handoff-figures/collections";
import { formatEstimate, formatInterval, formatNumber, formatRatio } from "handoff-figures/format";
import {
  type Estimate,
  medianOfMeasured,
  ratioByRound,
  standingOf,
} from "handoff-figures/statistics";
import { CLEARLY_SLOWER } from "handoff-figures/verdict";
import { type CostColumn, costBlocks, cpuOf } from "handoff-pages/transfer/costs";
import { isControl, STRATEGIES } from "handoff-pages/transfer/strategies";
import { labelOf } from "../shared/browsers.js";
import { COLUMNS } from "./columns.js";
import type { BrowserRun } from "./saved-run.js";
import { rateByBrowser, resultsOf } from "./verdict.js";

/**
 * The strategy that the controls are compared with. Like them it reads in a worker, so they differ
 * from it only in what they bypass.
 */
const REFERENCE = "worker-byob";

export const nameOf = ({ direction, strategy }: BrowserRun): string =>
  `${isControl(strategy) ? "control" : direction}: ${STRATEGIES[strategy].label}`;

const cpuIn =
  (part?: CostColumn) =>
  ({ result }: BrowserRun): number =>
    result ? cpuOf(result, part) : Number.NaN;
const usualCpu = (runs: BrowserRun[]): number =>
  Number(medianOfMeasured(runs.map(cpuIn()))?.estimate);

/** `runs` must be those of one browser, in one mode and column, on the JS route. */
export function insideBlocks(runs: BrowserRun[]): Block[] {
  const cells = groupBy(runs, nameOf).filter((cell) => resultsOf(cell).length > 0);
  const costs = costBlocks(cells.map((cell) => ({ name: nameOf(cell[0]), runs: resultsOf(cell) })));
  if (costs.length === 0) return [];
  const strategies = cells.filter(([{ strategy }]) => !isControl(strategy));
  return [...costs, ratioTable(strategies, runs), ...controlTable(cells)];
}

function ratioTable(cells: BrowserRun[][], runs: BrowserRun[]): Block {
  const rows = cells.map((cell) => {
    const against = (
      strategy: BrowserRun["strategy"],
      read: (run: BrowserRun) => number,
    ): string => {
      const ratio = ratioByRound(
        cell,
        matching(runs, { strategy, direction: cell[0].direction }),
        read,
      );
      return ratio === undefined || strategy === cell[0].strategy ? "" : formatRatio(ratio);
    };
    return [
      nameOf(cell[0]),
      formatEstimate(medianOfMeasured(cell.map(rateByBrowser))),
      against("xhr-blob", rateByBrowser),
      against("fetch-stream", rateByBrowser),
      against("fetch-stream", cpuIn("page")),
    ];
  });
  const header = [
    "By the browser's clock",
    "Gbit/s",
    "÷ XHR + Blob",
    "÷ ReadableStream",
    "Page's CPU ÷ ReadableStream's",
  ];
  return { header, rows };
}

function controlTable(cells: BrowserRun[][]): Block[] {
  const reference = cells.find(([{ strategy }]) => strategy === REFERENCE);
  const controls = cells.filter(([{ strategy }]) => isControl(strategy));
  if (reference === undefined || controls.length === 0) return [];
  const rows = [reference, ...controls].map((cell) => [
    nameOf(cell[0]),
    formatEstimate(medianOfMeasured(cell.map(rateByBrowser))),
    cell === reference ? "" : formatRatio(ratioByRound(cell, reference, rateByBrowser)),
    formatNumber(usualCpu(cell)),
    cell === reference ? "" : formatNumber(usualCpu(reference) - usualCpu(cell)),
  ]);
  return [
    { header: ["The controls", "Gbit/s", "÷ the download", "CPU, ms a GiB", "CPU spared"], rows },
  ];
}

/**
 * Says whether the crossing is the ceiling, which holds if the rate is clearly higher without it.
 * `runs` must be as for `insideBlocks`.
 */
export function describeCrossing(runs: BrowserRun[]): string[] {
  const [reference, discarded] = ([REFERENCE, "control-discard"] as const).map((strategy) =>
    matching(runs, { strategy }),
  );
  const gain = ratioByRound(discarded, reference, rateByBrowser);
  if (gain === undefined) return [];
  const [whole, spared] = [usualCpu(reference), usualCpu(reference) - usualCpu(discarded)];
  const cost =
    spared > 0
      ? ` It and the page's reads cost ${formatNumber(spared)} of the browser's ${formatNumber(whole)} ms of CPU a GiB.`
      : "";
  return [
    `In ${labelOf(runs[0].browser)} over ${COLUMNS[runs[0].column].label}, bytes that are never given to the page go at ${formatInterval(gain)} times the rate of a BYOB reader in a worker, ${conclude(gain)}.${cost}`,
  ];
}

function conclude(gain: Estimate): string {
  if (standingOf(gain) === "above" && gain.estimate > 1 / CLEARLY_SLOWER)
    return "so the crossing is the ceiling";
  return (gain.interval?.high ?? Number.POSITIVE_INFINITY) < 1 / CLEARLY_SLOWER
    ? "so the crossing is not the ceiling"
    : "which does not settle whether the crossing is the ceiling";
}
