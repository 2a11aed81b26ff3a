import { formatBytes, formatRate } from "handoff-figures/format";
import { gigabitsPerSecond } from "handoff-figures/statistics";
import { unlessAborted } from "../shared/basics.js";
import { withCrashNote } from "../shared/crash-note.js";
import { byId } from "../shared/dom.js";
import { refreshHeader } from "../shared/header.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { type Run, runOnSubmit } from "../shared/runner.js";
import { failure, measure } from "./measure.js";
import {
  DIRECTIONS,
  type Job,
  type Outcome,
  type Plan,
  STRATEGIES,
  STRATEGY_NAMES,
  TRANSFER,
  type TransferResult,
} from "./result.js";
import { type Order, runOrder, type Way } from "./schedule.js";
import { describeTransfers } from "./view.js";

const MIB = 1024 * 1024;
const SIZES = [1, 16, 64, 128, 256, 512, 1024, 2048, 4096].map((mebibytes) => mebibytes * MIB);
const CRASHED = "The tab crashed during this transfer";

byId("strategy").append(...STRATEGY_NAMES.map((name) => new Option(STRATEGIES[name], name)));
byId("bytes").append(...SIZES.map((bytes) => new Option(formatBytes(bytes), `${bytes}`)));
const panel = new ResultsPanel(byId("results"), TRANSFER, describeTransfers);

runOnSubmit(byId("form"), panel, async (run) => {
  const isClean = await runOrder(orderOf(run.fields), {
    saved: () => panel.store.all(),
    tryOut: (job) => runJob(job, "Finding a size", run),
    async run(job, place) {
      const result = await runJob(job, place, run);
      panel.add(result);
      return result;
    },
  });
  byId("results").scrollIntoView({ block: "nearest" });
  return isClean
    ? "Done."
    : "Done. What failed or is unsupported is listed below, with its reason.";
});

function orderOf({ all, direction, strategy, route, thread, ...numbers }: Run["fields"]): Order {
  const [bytes, streams, rounds] = [numbers.bytes, numbers.streams, numbers.repeats].map(
    (text) => Number(text) || undefined,
  );
  const ways = (all ? DIRECTIONS : [direction]).flatMap((direction) =>
    (all ? STRATEGY_NAMES : [strategy]).map((strategy) => ({ direction, strategy, thread }) as Way),
  );
  return { ways, routes: route.split(" ") as Order["routes"], bytes, streams, rounds };
}

async function runJob(job: Job, place: string, { signal, progress }: Run): Promise<TransferResult> {
  const title = `${place}: ${job.direction} by ${STRATEGIES[job.strategy]}, ${job.route === "js" ? "JS" : "native"} route`;
  progress(title);
  const plan = { ...job, ...panel.begin(await refreshHeader(signal)) };
  const startedAt = performance.now();
  const onProgress = (bytes: number): void => {
    const rate = formatRate(gigabitsPerSecond(bytes, performance.now() - startedAt));
    progress(`${title}, ${formatBytes(bytes)} at ${rate}`, bytes / job.bytes);
  };
  const outcome = await withCrashNote({ ...plan, outcome: "failed", reason: CRASHED }, () =>
    (job.thread === "worker" ? measureInWorker : measure)(plan, onProgress, signal),
  );
  // A server that has stopped, or a page that is being left, is no failure of this strategy.
  if (outcome.outcome === "failed") await refreshHeader(signal);
  signal.throwIfAborted();
  return { ...plan, ...outcome };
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
