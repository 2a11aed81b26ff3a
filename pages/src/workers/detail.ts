// Shows one test in detail: its workers, and its runs if they are still in memory.

import type { Block } from "handoff-figures/blocks";
import { lines, type Point } from "handoff-figures/charts";
import { formatFigure, plural } from "handoff-figures/format";
import { median } from "handoff-figures/statistics";
import { explain } from "./names.js";
import { ALL_WORKERS, type Figures, type WorkerResult } from "./result.js";
import { roundTrips, type Samples } from "./samples.js";
import { formatTime } from "./view.js";

const MAX_POINTS_A_WORKER = 400;

const COLUMNS: Record<string, keyof Figures> = {
  Median: "medianMs",
  Mean: "meanMs",
  "Variance, µs²": "variance",
  p95: "p95Ms",
  p99: "p99Ms",
  "To worker": "toMs",
  "From worker": "fromMs",
  "In all": "totalMedianMs",
  "First run": "firstRunMs",
  "Warm-up": "warmupMedianMs",
};

export function describeTest(results: WorkerResult[], samples: Samples | undefined): Block[] {
  const sorted = (results as (WorkerResult & Figures)[]).toSorted((a, b) => a.worker - b.worker);
  const rows = sorted.map((result) => [
    result.worker === ALL_WORKERS && result.workers > 1 ? "All" : `${result.worker || 1}`,
    ...Object.values(COLUMNS).map((field) =>
      field === "variance" ? formatFigure(result.variance * 1e6) : formatTime([result], field),
    ),
  ]);
  const [{ test, runs, offsetErrorMs }] = sorted;
  const about = `${explain(test)} ${plural(runs, "run")} for each worker, in µs. The split between to and from is good to ±${formatFigure(1000 * offsetErrorMs)} µs.`;
  return [
    { paragraph: about },
    { header: ["Worker", ...Object.keys(COLUMNS)], rows },
    ...(samples?.config.visualizeResults ? [byRun(samples)] : []),
  ];
}

/**
 * Returns the chart's points. The warm-ups of later passes are left out, so that runs are numbered
 * as in the table.
 */
export function pointsByRun({ config: { warmupRuns, runs }, passes }: Samples): {
  points: Point[];
  stride: number;
} {
  const stride = Math.ceil((warmupRuns + runs * passes.length) / MAX_POINTS_A_WORKER);
  const points = passes[0].flatMap((_, worker) => {
    const warmup = [...roundTrips(passes[0][worker]).subarray(0, warmupRuns)];
    const timed = passes.flatMap((pass) => [...roundTrips(pass[worker]).subarray(warmupRuns)]);
    const thinned = (trips: number[], first: number): Point[] =>
      Array.from({ length: Math.ceil(trips.length / stride) }, (_, index) => ({
        series: `worker ${worker + 1}`,
        x: first + index * stride,
        y: 1000 * Number(median(trips.slice(index * stride, (index + 1) * stride))?.estimate),
      }));
    return [...thinned(warmup, 1 - warmupRuns), ...thinned(timed, 1)];
  });
  return { points, stride };
}

function byRun(samples: Samples): Block {
  const { points, stride } = pointsByRun(samples);
  const passes =
    samples.passes.length > 1
      ? `, and each ${samples.config.runs} runs are a pass with new workers`
      : "";
  const caption = `Round trip by run${stride > 1 ? `, as medians of ${stride}` : ""}. Runs up to 0 are the warm-up${passes}`;
  return { caption, chart: lines(points, { label: "run" }, { label: "µs", log: true }) };
}
