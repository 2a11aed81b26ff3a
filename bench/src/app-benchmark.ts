// `handoff bench`: races the user's app in each way that it could be deployed, and recommends one.

import { loadEnvFiles } from "handoff-server/internal";
import { adviceOn } from "./app-benchmark/advice.js";
import { HELP, type Options, parseOptions } from "./app-benchmark/options.js";
import { planRaces, RACED_TARGETS, scheduleOf } from "./app-benchmark/plan.js";
import { assertNativeGeneratorBuilt } from "./generators/index.js";
import { probeOwnApp } from "./server-benchmark/own-app.js";
import { runRaces } from "./server-benchmark/race.js";
import { reportOf } from "./server-benchmark/report/index.js";
import { FORMAT, type Run, VERSION } from "./server-benchmark/saved-run.js";
import { surveyTargets } from "./server-benchmark/versions.js";
import { newHead } from "./shared/benchmark.js";
import { runCommand } from "./shared/command-line.js";
import { briefly, jsonPathOf, openReport, openRun, pageOf, toHtml } from "./shared/output.js";
import { Progress } from "./shared/progress.js";
import { seededShuffle } from "./shared/shuffle.js";

const TITLE = "Your app on Handoff";
const WARNING = `The app's handlers will really run, thousands of times a second, with NODE_ENV=production.
Press Ctrl-C now if they reach anything that you value.`;

await runCommand("handoff bench", async () => {
  const options = parseOptions(process.argv.slice(3));
  if (options === undefined) return console.log(HELP);
  console.error(WARNING);
  await loadEnvFiles(options.envFiles);
  const head = newHead();
  const name = `handoff-bench-${head.startedAt.slice(0, 19).replaceAll(":", "-")}.json`;
  const path = jsonPathOf(options.out ?? name, "app", head.startedAt);
  const [json, html] = [openRun(path, FORMAT), openReport(path, TITLE)];

  const run: Run = { format: FORMAT, version: VERSION, ...head, ...(await measure(options)) };
  json.save(`${JSON.stringify(run)}\n`);
  const { answer, chart, hasRecommendation } = adviceOn(run, options.baseline);
  const subject = `${run.races[0].description}, on loopback, on ${head.machine.cpuCount} CPUs (${head.machine.cpuModel}).`;
  const report = { ...reportOf(run, run.settings.baseline), subject, answer, chart };
  const page = html.save(toHtml(TITLE, pageOf(TITLE, report)));
  console.log(`${briefly(answer)}\nThe report is in ${page}`);
  if (!hasRecommendation) process.exitCode = 1;
});

async function measure(
  options: Options,
): Promise<Pick<Run, "versions" | "settings" | "missing" | "notes" | "races" | "complete">> {
  assertNativeGeneratorBuilt();
  const app = await probeOwnApp(options.app);
  const { available, missing, versions } = surveyTargets(RACED_TARGETS, []);
  const schedule = scheduleOf(options);
  const { plans, notes } = planRaces(options, available, app);
  const { processes, rounds, seconds, warmupSeconds } = schedule;
  const progress = new Progress(plans[0].entrants.length * (processes + rounds));
  const races = await runRaces(plans, schedule, seededShuffle(options.seed), progress);
  progress.clear();
  const baseline = options.baseline ?? "node";
  const settings = { rounds, seconds, warmupSeconds, seed: options.seed, baseline };
  return { versions, settings, missing, notes: [...notes, ...app.notes], races, complete: true };
}
