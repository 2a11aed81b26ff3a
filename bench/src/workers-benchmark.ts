// `bench:workers`: runs a plan of the lab's Workers page in headless browsers.

import { existsSync, readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { groupBy } from "handoff-figures/collections";
import { answerOf, headlineChart } from "handoff-pages/workers/answer";
import { type Config, MAX_PLAN_BYTES, parsePlan } from "handoff-pages/workers/config";
import { describeTest } from "handoff-pages/workers/detail";
import { nameOf } from "handoff-pages/workers/names";
import { PLANS, planText } from "handoff-pages/workers/plans";
import { type WorkerResult, workerSchema } from "handoff-pages/workers/result";
import { describe } from "handoff-pages/workers/samples";
import { describeTests, LEGEND } from "handoff-pages/workers/view";
import { z } from "zod";
import { runBenchmark } from "./shared/benchmark.js";
import { BROWSERS_HELP, chooseBrowsers, labelOf } from "./shared/browsers.js";
import { failureOf, messageOf, parseInteger, UsageError } from "./shared/command-line.js";
import { startLab } from "./shared/lab.js";
import { Progress } from "./shared/progress.js";
import { submit, Tab } from "./shared/tab.js";

const HELP = `Usage: pnpm bench:workers [options]

Runs a plan of the lab's Workers page in headless browsers.

${BROWSERS_HELP}
  --plan PLAN         a JSON file, or one of ${Object.keys(PLANS).join(", ")}
  --timeout SECONDS   after which one test counts as hung (default: 3600)`;

await runBenchmark({
  name: "workers",
  title: "Worker transports",
  version: 1,
  help: HELP,
  flags: {
    browsers: { type: "string" },
    plan: { type: "string" },
    timeout: { type: "string", default: "3600" },
  },
  schema: z.object({ results: z.array(workerSchema) }),

  async measure(flags, begin) {
    const plan = readPlan(flags.plan ?? (flags.quick ? "quick" : "default"));
    const timeout = parseInteger("timeout", flags.timeout, 1, 1_000_000);
    const { names, notes } = chooseBrowsers(flags.browsers);
    const recording = begin({ results: [] });
    recording.head.notes.push(...notes);
    if (plan.some(({ download, csvEndpoint }) => download || csvEndpoint)) {
      recording.head.notes.push(
        "The plan's download and csvEndpoint are ignored: the results are in this run's JSON.",
      );
    }
    const lab = await startLab();
    const progress = new Progress(names.length * plan.length);
    for (const browser of names) {
      const tab = new Tab(browser);
      for (const [index, config] of plan.entries()) {
        progress.step(labelOf(browser), config.test);
        await sleep(config.pauseMs);
        const stamp = {
          id: `${browser}-${index}`,
          time: new Date().toISOString(),
          device: labelOf(browser),
        };
        // Tests are submitted one at a time, so that a crash loses only one.
        const results = await tab
          .use(`${lab.origins.plain}/workers`, timeout, async (page) => {
            const { status, results } = await submit(
              page,
              { plan: JSON.stringify(asEntry(config)) },
              "run-plan",
            );
            if (results.length === 0) throw new Error(status);
            return results.map((result) => ({
              ...workerSchema.parse(result),
              device: stamp.device,
            }));
          })
          .catch((error): WorkerResult[] => [
            {
              ...describe(config, stamp),
              outcome: "failed",
              reason: failureOf(error).slice(0, 200),
            },
          ]);
        recording.data.results.push(...results);
        recording.save();
      }
      recording.head.versions[browser] = tab.version;
      await tab.close();
    }
    progress.clear();
    await lab.child.stop();
    return recording;
  },

  report: ({ results }) => ({
    subject: "What it costs to hand data to a web worker and back, in headless browsers.",
    answer: answerOf(results),
    chart: headlineChart(results),
    sections: [
      ...describeTests(results),
      {
        section: "Each test's workers",
        isDetail: true,
        blocks: groupBy(
          results.filter(({ outcome }) => outcome === "ok"),
          ({ device, test }) => [device, test],
        ).map((all) => ({
          section: `${all[0].device}: ${all[0].test}`,
          blocks: groupBy(all, ({ testId }) => testId).map((test) => ({
            section: nameOf(test[0]),
            blocks: describeTest(test, undefined),
          })),
        })),
      },
      { section: "Terms and method", blocks: [{ list: LEGEND }] },
    ],
  }),

  problem: ({ results }) =>
    results.some(({ outcome }) => outcome === "failed") ? "a test failed; see above" : undefined,
});

function readPlan(name: string): Config[] {
  try {
    const builtIn = planText(name);
    if (builtIn === undefined && !existsSync(name))
      throw new Error(`it is no file, and not one of ${Object.keys(PLANS).join(", ")}`);
    if (builtIn === undefined && statSync(name).size > MAX_PLAN_BYTES)
      throw new Error(`it is over ${MAX_PLAN_BYTES} bytes`);
    return parsePlan(builtIn ?? new TextDecoder().decode(readFileSync(name)));
  } catch (error) {
    throw new UsageError(`cannot use the plan ${name}: ${messageOf(error)}`);
  }
}

/**
 * Turns a config back into a plan's entry, without unused sizes and with nothing to send or draw.
 */
function asEntry(config: Config): Partial<Config> {
  const { breadth, depth, floatAmount } = config;
  const sizes = {
    breadth: breadth || undefined,
    depth: depth || undefined,
    floatAmount: floatAmount || undefined,
  };
  return {
    ...config,
    ...sizes,
    pauseMs: 0,
    download: false,
    csvEndpoint: "",
    visualizeResults: false,
  };
}
