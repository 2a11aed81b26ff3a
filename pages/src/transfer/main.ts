// The Transfer page, which times large downloads and uploads, and says what limits them.

import { formatBytes, formatRate } from "handoff-figures/format";
import { gigabitsPerSecond } from "handoff-figures/statistics";
import type { Timeline } from "handoff-figures/timeline";
import { newId, unlessAborted } from "../shared/basics.js";
import { withCrashNote } from "../shared/crash-note.js";
import { byId } from "../shared/dom.js";
import { freezeSince, refreshHeader } from "../shared/header.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { type Run, runOnSubmit } from "../shared/runner.js";
import { timelinePanel } from "../shared/timeline-panel.js";
import { orderOf, setUpForm } from "./form.js";
import { failure, type Measured, measure } from "./measure.js";
import { type Job, type Plan, routeOf, TRANSFER, type TransferResult } from "./result.js";
import { type Place, runOrder } from "./schedule.js";
import { STRATEGIES } from "./strategies.js";
import { describeTransfers } from "./view.js";

const CRASHED = "The tab crashed during this transfer";

setUpForm();
const panel = new ResultsPanel(byId("results"), TRANSFER, describeTransfers);
const showTimeline = timelinePanel(byId("timeline"));

runOnSubmit(byId("form"), panel, async (run) => {
  const [runId, order] = [newId(), orderOf(run.fields)];
  let newest: Timeline | undefined;
  try {
    const isClean = await runOrder(order, {
      saved: () => panel.sound(),
      tryOut: async (job) => (await runJob(job, runId, run)).result,
      async run(job, place) {
        const { result, timeline } = await runJob(job, runId, run, place);
        panel.add(result);
        // A transfer that ran only for comparison does not get its timeline drawn.
        if (
          job.route === order.routes[0] &&
          order.ways.some(({ strategy }) => strategy === job.strategy)
        )
          newest = timeline ?? newest;
        return result;
      },
    });
    byId("results").scrollIntoView({ block: "nearest" });
    return isClean
      ? "Done."
      : "Done. What failed or is unsupported is listed below, with its reason.";
  } finally {
    if (newest) showTimeline(newest);
  }
});

/** Runs one transfer. A job with no `place` is only a trial, to find a size. */
async function runJob(
  job: Job,
  runId: string,
  { signal, progress }: Run,
  place?: Place,
): Promise<{ result: TransferResult; timeline?: Timeline }> {
  const step = place ? `Transfer ${place.done + 1} of ${place.total}` : "Finding a size";
  const title = `${step}: ${job.direction} by ${STRATEGIES[job.strategy].label}, ${routeOf(job)}`;
  const shareAt = (bytes: number): number | undefined =>
    place && (place.done + bytes / job.bytes) / place.total;
  progress(title, shareAt(0));
  const status = await refreshHeader(signal);
  const plan = { ...job, ...panel.begin(status), runId };
  const startedAt = performance.now();
  const onProgress = (bytes: number): void => {
    const rate = formatRate(gigabitsPerSecond(bytes, performance.now() - startedAt));
    progress(`${title}, ${formatBytes(bytes)} at ${rate}`, shareAt(bytes));
  };
  const { outcome, timeline } = await withCrashNote(
    { ...plan, outcome: "failed", reason: CRASHED },
    () => (job.thread === "worker" ? measureInWorker : measure)(plan, onProgress, signal),
  );
  // This throws if the server has stopped or the page is being left, neither of which is a failure
  // of the strategy.
  const freeze = await freezeSince(status, signal);
  return { result: { ...plan, ...outcome, ...freeze }, timeline };
}

async function measureInWorker(
  plan: Plan,
  onProgress: (bytes: number) => void,
  signal: AbortSignal,
): Promise<Measured> {
  const worker = new Worker("/assets/transfer-worker.js", { type: "module" });
  const measured = new Promise<Measured>((resolve) => {
    worker.onmessage = ({ data }) => (typeof data === "number" ? onProgress(data) : resolve(data));
    worker.onerror = ({ message }) =>
      resolve(failure(plan, `The worker failed: ${message ?? "it did not load"}`));
  });
  worker.postMessage(plan);
  return unlessAborted(measured, signal).finally(() => worker.terminate());
}
