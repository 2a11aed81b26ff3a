// `bench:clients`: races Node's HTTP clients against the lab, and counts their connections.

import { measureAll } from "./clients-benchmark/measure.js";
import { FLAGS, HELP, parseOptions } from "./clients-benchmark/options.js";
import { report } from "./clients-benchmark/report.js";
import { dataSchema } from "./clients-benchmark/saved-run.js";
import { runBenchmark } from "./shared/benchmark.js";

await runBenchmark({
  name: "clients",
  title: "Node's HTTP clients",
  version: 1,
  help: HELP,
  flags: FLAGS,
  schema: dataSchema,
  async measure(flags, begin) {
    const options = parseOptions(flags);
    const { bytes, requests, rounds, seed } = options;
    const recording = begin({ settings: { bytes, requests, rounds, seed }, runs: [] });
    await measureAll(options, recording);
    return recording;
  },
  report,
  // A client that stalls or opens too many connections is a finding, and does not fail the command.
  problem: ({ runs }) =>
    runs.some(({ failure }) => failure) ? "a client failed; see above" : undefined,
});
