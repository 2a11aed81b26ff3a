// `bench:handoff`: times messages from JS to another thread and back, with no HTTP, in each way
// that an addon can send them.

import { measureAll } from "./handoff-benchmark/measure.js";
import { FLAGS, HELP, parseOptions } from "./handoff-benchmark/options.js";
import { report } from "./handoff-benchmark/report.js";
import { dataSchema } from "./handoff-benchmark/saved-run.js";
import { runBenchmark } from "./shared/benchmark.js";

await runBenchmark({
  name: "handoff",
  title: "The cost of a handoff",
  version: 1,
  help: HELP,
  flags: FLAGS,
  schema: dataSchema,
  async measure(flags, begin) {
    const options = parseOptions(flags);
    const { rounds, seed, seconds } = options;
    const recording = begin({ settings: { rounds, seed, seconds }, runs: [] });
    await measureAll(options, recording);
    return recording;
  },
  report,
  problem: ({ runs }) =>
    runs.some(({ failure }) => failure) ? "a way of crossing failed; see above" : undefined,
});
