import { formatBytes, formatFigure } from "handoff-figures/format";
import { gigabitsPerSecond } from "handoff-figures/statistics";
import { byId } from "../shared/dom.js";
import { refreshHeader } from "../shared/header.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { type Run, runOnSubmit, unlessAborted } from "../shared/runner.js";
import { failure, measure } from "./measure.js";
import {
  DIRECTIONS,
  type Outcome,
  type Plan,
  STRATEGIES,
  STRATEGY_NAMES,
  TRANSFER,
  type TransferResult,
} from "./result.js";
import { describeTransfers } from "./view.js";

const MIB = 1024 * 1024;
const SIZES = [64, 128, 256, 512, 1024, 2048, 4096].map((mebibytes) => mebibytes * MIB);
const BYTES_FOR_EACH_STREAM = 256 * MIB;
const CRASHED = "The tab crashed or was closed during this transfer";

type Job = Omit<Plan, "protocol"> & Pick<TransferResult, "thread">;

byId("strategy").append(...STRATEGY_NAMES.map((name) => new Option(STRATEGIES[name], name)));
byId("bytes").append(...SIZES.map((bytes) => new Option(formatBytes(bytes), `${bytes}`)));
const panel = new ResultsPanel(byId("results"), TRANSFER, describeTransfers);

runOnSubmit(byId("form"), async (run) => {
  const jobs = jobsOf(run.fields);
  const repeats = Number(run.fields.repeats);
  const problems = new Map<Job, Outcome>();
  // Taking turns spreads the machine's drift over all strategies.
  for (let round = 0; round < repeats; round++) {
    for (const [index, job] of jobs.entries()) {
      if (problems.get(job)?.outcome === "unsupported") continue;
      const outcome = await runJob(
        job,
        `${round * jobs.length + index + 1} of ${repeats * jobs.length}`,
        run,
      );
      if (outcome.outcome !== "ok") problems.set(job, outcome);
    }
  }
  return problems.size === 0
    ? "Done."
    : "Done. What failed or is unsupported is listed below, with its reason.";
});

function jobsOf({ all, direction, strategy, route, thread, ...numbers }: Run["fields"]): Job[] {
  const bytes = Number(numbers.bytes);
  const streams = Number(numbers.streams) || Math.ceil(bytes / BYTES_FOR_EACH_STREAM);
  return (all ? DIRECTIONS : [direction]).flatMap((direction) =>
    (all ? STRATEGY_NAMES : [strategy]).flatMap((strategy) =>
      route
        .split(" ")
        .map((route) => ({ direction, strategy, route, thread, bytes, streams }) as Job),
    ),
  );
}

async function runJob(job: Job, place: string, { signal, progress }: Run): Promise<Outcome> {
  const title = `${place}: ${job.direction} by ${STRATEGIES[job.strategy]}`;
  progress(title);
  const plan = { ...job, ...panel.begin(await unlessAborted(refreshHeader(), signal)) };
  // A tab that runs out of memory cannot say so afterwards.
  panel.store.put({ ...plan, outcome: "failed", reason: CRASHED });
  const startedAt = performance.now();
  const onProgress = (bytes: number): void => {
    const rate = formatFigure(gigabitsPerSecond(bytes, performance.now() - startedAt));
    progress(`${title}, ${formatBytes(bytes)} at ${rate} Gbit/s`, bytes / job.bytes);
  };
  try {
    const outcome = await (job.thread === "worker" ? measureInWorker : measure)(
      plan,
      onProgress,
      signal,
    );
    signal.throwIfAborted();
    panel.add({ ...plan, ...outcome });
    return outcome;
  } catch (error) {
    panel.store.remove(plan.id);
    throw error;
  }
}

async function measureInWorker(
  plan: Plan,
  onProgress: (bytes: number) => void,
  signal: AbortSignal,
): Promise<Outcome> {
  const worker = new Worker("/assets/transfer-worker.js", { type: "module" });
  const outcome = new Promise<Outcome>((resolve) => {
    worker.onmessage = ({ data }) => (typeof data === "number" ? onProgress(data) : resolve(data));
    worker.onerror = ({ message }) =>
      resolve(failure(plan, `The worker failed: ${message ?? "it did not load"}`));
  });
  worker.postMessage(plan);
  return unlessAborted(outcome, signal).finally(() => worker.terminate());
}
