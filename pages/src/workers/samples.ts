// A test's raw times, and their summary.

import { mean, quantile, variance } from "handoff-figures/statistics";
import { toCsv } from "../shared/csv.js";
import type { Config } from "./config.js";
import type { Times } from "./pass.js";
import { ALL_WORKERS, type Figures, type WorkerResult } from "./result.js";
import { TESTS } from "./tests.js";

/** The first six columns are those of the published suite, ch2i5/worker-bench. */
const RAW_COLUMNS = [
  "Test Repeat",
  "Worker ID",
  "Run ID",
  "Roundtrip",
  "to Worker",
  "from Worker",
  "Roundtrip with Encoding",
  "Version",
];
const RAW_VERSION = 1;

/** The time of every run of one test, which is kept only in memory. */
export interface Samples {
  config: Config;
  stepMs: number;
  /** The times by pass, and then by worker. */
  passes: Times[][];
}

/** The fields of a result that are known before its test runs. */
export type Description = Omit<WorkerResult, "outcome" | "reason" | keyof Figures>;

export function describe(
  config: Config,
  stamp: Pick<WorkerResult, "id" | "time" | "device">,
): Description {
  const { test, breadth, depth, digits, floatAmount, messages, workMs } = config;
  const { payload } = TESTS[test];
  const shapes = {
    none: "",
    bytes: "",
    objects: `${breadth} wide, ${depth} deep, ${digits} digits`,
    floats: `${floatAmount} floats`,
  };
  return {
    ...stamp,
    testId: stamp.id,
    test,
    shape: shapes[payload.family] || undefined,
    bytes: payload.size(config),
    keys: payload.fields.includes("randomKeys")
      ? config.randomKeys
        ? "random"
        : "fixed"
      : undefined,
    dispatch: config.workerRandomDispatch ? "shuffled" : "serial",
    workers: config.workerAmount,
    messages,
    workMs,
    runs: config.runs * (config.repeats + 1),
    worker: ALL_WORKERS,
  };
}

/** Returns the pooled result, followed by one for each worker if there are several. */
export function summarise(description: Description, samples: Samples): WorkerResult[] {
  const { passes } = samples;
  const all: WorkerResult = { ...description, outcome: "ok", ...figuresOf(passes.flat(), samples) };
  const each = passes[0].map((_, index) => ({
    ...all,
    ...figuresOf(
      passes.map((pass) => pass[index]),
      samples,
    ),
    id: `${all.id}-${index + 1}`,
    worker: index + 1,
  }));
  return each.length > 1 ? [all, ...each] : [all];
}

export function roundTrips({ to, from }: Times): Float64Array {
  return to.map((ms, run) => ms + from[run]);
}

function figuresOf(times: Times[], { config: { warmupRuns }, stepMs }: Samples): Figures {
  const sorted = (
    read: (each: Times) => Float64Array,
    start = warmupRuns,
    end?: number,
  ): number[] =>
    times.flatMap((each) => [...read(each).subarray(start, end)]).sort((a, b) => a - b);
  const [trips, totals] = [sorted(roundTrips), sorted(({ total }) => total)];
  const warmup = {
    firstRunMs: quantile(sorted(roundTrips, 0, 1), 0.5),
    warmupMedianMs: quantile(sorted(roundTrips, 0, warmupRuns), 0.5),
  };
  const figures: Figures = {
    medianMs: quantile(trips, 0.5),
    meanMs: mean(trips),
    variance: variance(trips),
    p95Ms: quantile(trips, 0.95),
    p99Ms: quantile(trips, 0.99),
    toMs: quantile(
      sorted(({ to }) => to),
      0.5,
    ),
    fromMs: quantile(
      sorted(({ from }) => from),
      0.5,
    ),
    totalMedianMs: quantile(totals, 0.5),
    totalP95Ms: quantile(totals, 0.95),
    timerStepMs: stepMs,
    offsetErrorMs: times.reduce((most, { offsetErrorMs }) => Math.max(most, offsetErrorMs), 0),
    ...(warmupRuns > 0 && warmup),
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, ms]) => [name, rounded(ms)]),
  ) as Figures;
}

const rounded = (ms: number): number => Number(ms.toPrecision(6));

/** Returns a row of CSV for each run, without the warm-up. */
export function rawCsv({ config: { warmupRuns }, passes }: Samples): string {
  const rows = passes.flatMap((pass, repeat) =>
    pass.flatMap(({ to, from, total }, worker) =>
      [...to.keys()].slice(warmupRuns).map((run) => {
        const times = [to[run] + from[run], to[run], from[run], total[run]];
        return [
          repeat,
          worker + 1,
          run - warmupRuns + 1,
          ...times.map((ms) => Number(ms.toFixed(6))),
          RAW_VERSION,
        ];
      }),
    ),
  );
  return toCsv(RAW_COLUMNS, rows, ";");
}
