// `bench:paths`: times bulk transfers through a relay that adds delay, and says what limits each.

import { measureAll } from "./paths-benchmark/measure.js";
import { FLAGS, HELP, parseOptions } from "./paths-benchmark/options.js";
import { report } from "./paths-benchmark/report.js";
import { dataSchema } from "./paths-benchmark/saved-run.js";
import { runBenchmark } from "./shared/benchmark.js";

await runBenchmark({
  name: "paths",
  title: "Long paths",
  version: 1,
  help: HELP,
  flags: FLAGS,
  schema: dataSchema,
  async measure(flags, begin) {
    const options = parseOptions(flags);
    const { mode, rounds, seconds, seed, megabits, lossPercent } = options;
    const settings = { mode, rounds, seconds, seed, megabits, lossPercent };
    const recording = begin({ settings, probes: [], runs: [] });
    await measureAll(options, recording);
    return recording;
  },
  report,
  problem: ({ runs }) =>
    runs.some(({ failure }) => failure) ? "a transfer failed; see above" : undefined,
});
