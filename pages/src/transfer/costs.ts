// Reports what transfers cost each of the browser's parts, for the page and for `bench:browser`.

import type { Block } from "handoff-figures/blocks";
import { stackedBars } from "handoff-figures/charts";
import { formatBytes, formatNumber, formatPercent, listOf } from "handoff-figures/format";
import { medianOfMeasured, sum } from "handoff-figures/statistics";
import {
  BROWSER_PARTS,
  type BrowserPart,
  type Evidence,
  PART_NAMES,
} from "handoff-figures/verdict";
import type { TransferResult } from "./result.js";

const GIB = 2 ** 30;
/** A part that is busy for less than this share of the time is not called the limit. */
const MIN_BUSY = 0.5;
const COLUMNS = {
  network: "Network",
  crossing: "Crossing",
  page: "Page's thread",
  storage: "Blob storage",
  rest: "The rest",
};

/** A part of the browser, or "rest" for the threads that belong to no part. */
export type CostColumn = keyof typeof COLUMNS;
const COLUMN_NAMES = Object.keys(COLUMNS) as CostColumn[];

/** One row of the cost table: its label, and the runs whose medians it shows. */
export interface CostRow {
  name: string;
  runs: TransferResult[];
}

/** Returns the median of a figure, over the runs that have it. */
export function middleOf(
  runs: TransferResult[],
  read: (run: TransferResult) => number | undefined,
): number | undefined {
  return medianOfMeasured(runs.map((run) => Number(read(run))))?.estimate;
}

/**
 * Returns the CPU time of one part, or else of the whole browser. It is NaN where the browser's
 * threads could not be read.
 */
export function cpuMsOf(run: TransferResult, part?: CostColumn): number {
  return sum((part ? [part] : COLUMN_NAMES).map((it) => Number(run[`${it}CpuMs`])));
}

/** Returns the same CPU time as `cpuMsOf`, for each GiB that was moved. */
export function cpuOf(run: TransferResult, part?: CostColumn): number {
  return (cpuMsOf(run, part) * GIB) / run.bytes;
}

/** Returns the browser's load for a verdict, or undefined where its threads could not be read. */
export function loadOf(runs: TransferResult[]): Evidence["browser"] {
  const load = middleOf(runs, (run) => run.browserLoad);
  if (load === undefined) return undefined;
  const busyOf = (part: BrowserPart): number => Number(middleOf(runs, (run) => run[`${part}Busy`]));
  const [busiest] = PART_NAMES.toSorted((a, b) => busyOf(b) - busyOf(a));
  const cores = Number(middleOf(runs, (run) => cpuMsOf(run) / Number(run.browserMs)));
  return { load, cores, part: busyOf(busiest) > MIN_BUSY ? busiest : undefined };
}

export function describeParts(runs: TransferResult[]): string[] {
  const load = loadOf(runs)?.load;
  if (load === undefined) return [];
  const parts = PART_NAMES.map((part) => {
    const share = Math.min(1, Number(middleOf(runs, (run) => run[`${part}Busy`])));
    return `${BROWSER_PARTS[part]} ${formatPercent(share)}`;
  });
  return [
    `The browser's load was ${formatPercent(load)}: that of its busiest thread, or of the cores that it had.`,
    `How much of the time the browser's parts ran, or waited for a processor: ${listOf(parts)}.`,
  ];
}

/** Returns a chart and a table. Without the threads' times, there is only a table of deliveries. */
export function costBlocks(all: CostRow[]): Block[] {
  const rows = all.filter(({ runs }) => runs.some(({ deliveries }) => deliveries !== undefined));
  if (rows.length === 0) return [];
  const parts = rows.some(({ runs }) => loadOf(runs)) ? COLUMN_NAMES : [];
  const cpuIn = ({ runs }: CostRow, part?: CostColumn): number =>
    Number(middleOf(runs, (run) => cpuOf(run, part)));
  const sizeIn = (
    { runs }: CostRow,
    field: "medianDeliveryBytes" | "largestDeliveryBytes",
  ): string => {
    const bytes = middleOf(runs, (run) => run[field]);
    return bytes === undefined ? "" : formatBytes(bytes);
  };
  const table = {
    header: [
      ...(parts.length > 0
        ? ["CPU, ms a GiB", ...parts.map((part) => COLUMNS[part]), "In all"]
        : ["Transfer"]),
      ...["Deliveries", "Median one", "Largest"],
    ],
    rows: rows.map((row) => [
      row.name,
      ...(parts.length > 0 ? [...parts, undefined] : []).map((part) =>
        formatNumber(cpuIn(row, part)),
      ),
      formatNumber(Number(middleOf(row.runs, (run) => run.deliveries))),
      sizeIn(row, "medianDeliveryBytes"),
      sizeIn(row, "largestDeliveryBytes"),
    ]),
  };
  if (parts.length === 0) return [table];
  const pieces = rows.flatMap((row) =>
    parts.map((part) => ({ label: row.name, part: COLUMNS[part], value: cpuIn(row, part) })),
  );
  return [
    { caption: "The browser's CPU time, by part", chart: stackedBars(pieces, "ms a GiB") },
    table,
  ];
}
