// Lets the user choose a test to see in detail, and save its CSV files.

import { byId, download, viewOf } from "../shared/dom.js";
import { resultsToCsv } from "../shared/saved-results.js";
import { csvFiles } from "./delivery.js";
import { describeTest } from "./detail.js";
import { nameOf } from "./names.js";
import { ALL_WORKERS, WORKERS, type WorkerResult } from "./result.js";
import type { Samples } from "./samples.js";

/**
 * Raw times are kept only in memory. Past this many runs, those of the oldest tests are dropped.
 */
const MAX_RUNS_KEPT = 4_000_000;

const picker = byId<HTMLSelectElement>("picker");
const show = viewOf(byId("detail"));
const kept = new Map<string, Samples>();
let results: WorkerResult[] = [];

const chosen = (): WorkerResult[] =>
  results.filter(({ testId }) => testId === picker.value).sort((a, b) => a.worker - b.worker);

export function keepSamples(testId: string, samples: Samples): void {
  kept.set(testId, samples);
  let runs = 0;
  for (const [id, { passes }] of [...kept].reverse()) {
    runs += passes.length * passes[0].length * passes[0][0].to.length;
    if (runs > MAX_RUNS_KEPT) kept.delete(id);
  }
}

/** Fills the list with the tests that succeeded, and shows the newest. */
export function listTests(all: WorkerResult[]): void {
  results = all.filter(({ outcome }) => outcome === "ok");
  const tests = results.filter(({ worker }) => worker === ALL_WORKERS).reverse();
  picker.replaceChildren(
    ...tests.map((test) => new Option(`${nameOf(test)} (${test.device})`, test.testId)),
  );
  byId("one-test").hidden = tests.length === 0;
  if (tests.length > 0) showChosen();
}

function showChosen(): void {
  show(describeTest(chosen(), kept.get(picker.value)));
  byId<HTMLButtonElement>("raw-csv").disabled = !kept.has(picker.value);
}

picker.onchange = showChosen;
byId("raw-csv").onclick = () => {
  const { name, text } = csvFiles(chosen(), kept.get(picker.value) as Samples).raw;
  download(name, text);
};
byId("summary-csv").onclick = () =>
  download(`${chosen()[0].test}-summary.csv`, resultsToCsv(WORKERS, chosen()));
