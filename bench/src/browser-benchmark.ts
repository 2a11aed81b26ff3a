// `bench:browser`: times large transfers in headless browsers and in a native client, and says
// whether the browser or the server limits each.

import { measureAll } from "./browser-benchmark/measure.js";
import { FLAGS, HELP, parseOptions } from "./browser-benchmark/options.js";
import { report } from "./browser-benchmark/report.js";
import { dataSchema } from "./browser-benchmark/saved-run.js";
import { saveTimeline } from "./browser-benchmark/timeline/index.js";
import { runBenchmark } from "./shared/benchmark.js";

await runBenchmark({
  name: "browser",
  title: "Browser transfers",
  version: 1,
  help: HELP,
  flags: FLAGS,
  schema: dataSchema,
  async divert(flags) {
    if (flags.timeline !== undefined) await saveTimeline(flags);
    return flags.timeline !== undefined;
  },
  async measure(flags, begin) {
    const options = parseOptions(flags);
    const { bytes, rounds, thread, seed } = options;
    const recording = begin({
      settings: { bytes, rounds, thread, seed },
      browser: [],
      native: [],
      ndt7: [],
      busyCores: [],
    });
    recording.head.notes.push(...options.notes);
    await measureAll(options, recording);
    return recording;
  },
  report,
  // A browser's failure is a finding to report, but the native client's fails the command.
  problem: ({ native, browser }) =>
    native.some(({ failure }) => failure) || browser.every(({ result }) => result?.outcome !== "ok")
      ? "the native client failed, or no browser moved any data; see above"
      : undefined,
});
