// The Workers page, which runs a plan of tests that time messages between the page and its workers.

import type { Block } from "handoff-figures/blocks";
import { distinct } from "handoff-figures/collections";
import { plural } from "handoff-figures/format";
import { messageOf, sleep, timerStepMs, unlessAborted } from "../shared/basics.js";
import { withCrashNote } from "../shared/crash-note.js";
import { byId, download, make, say, warn } from "../shared/dom.js";
import { refreshHeader } from "../shared/header.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { type Run, runOnSubmit } from "../shared/runner.js";
import { answerOf } from "./answer.js";
import type { Config } from "./config.js";
import { askConsent, csvFiles, originOf, put } from "./delivery.js";
import { planOf, runFromUrl, setUpForm } from "./form.js";
import { explain, nameOf } from "./names.js";
import { runPass } from "./pass.js";
import { WORKERS, type WorkerResult } from "./result.js";
import { describe, type Samples, summarise } from "./samples.js";
import { keepSamples, listTests } from "./test-picker.js";
import { TEST_NAMES, TESTS } from "./tests.js";
import { TRANSPORTS, whyUnsupported } from "./transports.js";
import { describeTests, LEGEND } from "./view.js";

const CRASHED = "The tab crashed during this test";
/** Drawing may take this share of a plan's time, however many results there are. */
const DRAWING_SHARE = 0.1;

const describeAll = (results: WorkerResult[]): Block[] => [
  { list: answerOf(results) },
  ...describeTests(results).map((section) => ({ ...section, isOpen: true })),
];
const panel = new ResultsPanel(byId("results"), WORKERS, describeAll, listTests);
byId("names").append(...TEST_NAMES.map((name) => make("li", {}, `${name}: ${explain(name)}`)));
byId("legend").append(...LEGEND.map((line) => make("li", {}, line)));
const lack = whyUnsupported(TRANSPORTS.atomics);
if (lack) say(byId("lack"), `${lack} The tests that need it are skipped, and the rest run.`, true);
setUpForm();

runOnSubmit(byId("form"), panel, async (run) => {
  const plan = planOf(run.fields);
  const allowed = askConsent(plan);
  const undelivered: string[] = [];
  // This warning has a line of its own, so that it stays however the run ends.
  const noteUndelivered = (error: unknown): void => {
    undelivered.push(run.signal.aborted ? "The run ended first" : messageOf(error));
    const reasons = distinct(undelivered).slice(0, 3).join(". ");
    const tests = plural(undelivered.length, "test");
    warn(
      byId("undelivered"),
      `The results of ${tests} were not sent, and are kept here. ${reasons}.`,
    );
  };
  say(byId("undelivered"), "");
  let [notOk, nextDrawing] = [0, 0];
  try {
    for (const [index, config] of plan.entries()) {
      const progress = (name: string, share: number): void =>
        run.progress(`${index + 1} of ${plan.length}: ${name}`, (index + share) / plan.length);
      progress("pausing", 0);
      await unlessAborted(sleep(config.pauseMs), run.signal);
      const { results, samples } = await runTest(config, run.signal, progress);
      panel.keep(results);
      if (samples === undefined) notOk++;
      else await deliver(results, samples, allowed, run).catch(noteUndelivered);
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
  return `Done.${problems}${undelivered.length > 0 ? " Some results were not sent." : ""}`;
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
  const crashed = ending("failed", CRASHED);
  try {
    const samples: Samples = { config, stepMs: timerStepMs(), passes: [] };
    for (let pass = 0; pass <= config.repeats; pass++) {
      const onProgress = (share: number): void =>
        progress(nameOf(crashed), (pass + share) / (config.repeats + 1));
      onProgress(0);
      const options = { stepMs: samples.stepMs, signal, onProgress };
      samples.passes.push(await withCrashNote(crashed, () => runPass(config, options)));
    }
    keepSamples(description.testId, samples);
    return { results: summarise(description, samples), samples };
  } catch (error) {
    // Workers load from the server. If that has stopped, this throws, and the test is not blamed.
    await refreshHeader(signal);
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
