import { distinct } from "handoff-figures/collections";
import { plural } from "handoff-figures/format";
import { messageOf, sleep } from "../shared/basics.js";
import { byId, download, make, say } from "../shared/dom.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { type Run, runOnSubmit, unlessAborted } from "../shared/runner.js";
import { timerStepMs } from "./clocks.js";
import type { Config } from "./config.js";
import { askConsent, csvFiles, originOf, put } from "./delivery.js";
import { planOf, runFromUrl, setUpForm } from "./form.js";
import { runPass } from "./pass.js";
import { WORKERS, type WorkerResult } from "./result.js";
import { describe, type Samples, summarise } from "./samples.js";
import { keepSamples, listTests } from "./test-picker.js";
import { TESTS } from "./tests.js";
import { TRANSPORTS, whyUnsupported } from "./transports.js";
import { describeTests, LEGEND, nameOf } from "./view.js";

const CRASHED = "The tab crashed or was closed during this test";
/** Drawing may take this share of a plan's time, however many results there are. */
const DRAWING_SHARE = 0.1;

const panel = new ResultsPanel(byId("results"), WORKERS, describeTests, listTests);
byId("legend").append(...LEGEND.map((line) => make("li", {}, line)));
const lack = whyUnsupported(TRANSPORTS.atomics);
if (lack) say(byId("lack"), `${lack} The tests that need it are skipped, and the rest run.`, true);
setUpForm();

runOnSubmit(byId("form"), async (run) => {
  const plan = planOf(run.fields);
  const allowed = askConsent(plan);
  const undelivered: string[] = [];
  let [notOk, nextDrawing] = [0, 0];
  try {
    for (const [index, config] of plan.entries()) {
      if (index > 0) await unlessAborted(sleep(config.pauseMs), run.signal);
      const progress = (name: string, share: number): void =>
        run.progress(`${index + 1} of ${plan.length}: ${name}`, (index + share) / plan.length);
      const { results, samples } = await runTest(config, run.signal, progress);
      for (const result of results) panel.store.put(result);
      if (samples === undefined) notOk++;
      else
        await deliver(results, samples, allowed, run).catch((error) =>
          undelivered.push(messageOf(error)),
        );
      if (performance.now() < nextDrawing) continue;
      const began = performance.now();
      panel.refresh();
      nextDrawing = began + (performance.now() - began) / DRAWING_SHARE;
    }
  } finally {
    panel.refresh();
  }
  const problems =
    notOk > 0 ? ` ${plural(notOk, "test")} failed or cannot run here; the reasons are below.` : "";
  if (undelivered.length === 0) return `Done.${problems}`;
  const reasons = distinct(undelivered).slice(0, 3).join(". ");
  throw new Error(
    `Done.${problems} The results of ${plural(undelivered.length, "test")} were not sent, and are kept here. ${reasons}.`,
  );
});
void runFromUrl();

async function runTest(
  config: Config,
  signal: AbortSignal,
  progress: (name: string, share: number) => void,
): Promise<{ results: WorkerResult[]; samples?: Samples }> {
  const description = describe(config, panel.stamp());
  const ending = (outcome: "failed" | "unsupported", reason: string): WorkerResult => ({
    ...description,
    outcome,
    reason: reason.slice(0, 200),
  });
  const lacking = whyUnsupported(TESTS[config.test].transport);
  if (lacking) return { results: [ending("unsupported", lacking)] };
  // A tab that runs out of memory cannot say so afterwards.
  const crashed = ending("failed", CRASHED);
  panel.store.put(crashed);
  try {
    const samples: Samples = { config, stepMs: timerStepMs(), passes: [] };
    for (let pass = 0; pass <= config.repeats; pass++) {
      const onProgress = (share: number): void =>
        progress(nameOf(crashed), (pass + share) / (config.repeats + 1));
      onProgress(0);
      samples.passes.push(await runPass(config, { stepMs: samples.stepMs, signal, onProgress }));
    }
    keepSamples(description.testId, samples);
    return { results: summarise(description, samples), samples };
  } catch (error) {
    panel.store.remove(crashed.id);
    signal.throwIfAborted();
    return { results: [ending("failed", messageOf(error))] };
  }
}

async function deliver(
  results: WorkerResult[],
  samples: Samples,
  allowed: Set<string>,
  { signal }: Run,
): Promise<void> {
  const { download: downloads, csvEndpoint } = samples.config;
  if (!downloads && !csvEndpoint) return;
  const files = csvFiles(results, samples);
  if (downloads) for (const { name, text } of Object.values(files)) download(name, text);
  if (!csvEndpoint) return;
  if (!allowed.has(originOf(csvEndpoint)))
    throw new Error(`You did not allow ${originOf(csvEndpoint)}`);
  await put(csvEndpoint, files, signal);
}
