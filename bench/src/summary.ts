// `bench:summary`: joins a server run and a browser run. It measures nothing.

import { dataSchema } from "./browser-benchmark/saved-run.js";
import { readRun } from "./server-benchmark/saved-run.js";
import { headSchema } from "./shared/benchmark.js";
import { inCheckout } from "./shared/checkout.js";
import { parseFlags, runCommand } from "./shared/command-line.js";
import { openReport, pageOf, pathInTraces, printoutOf, toHtml } from "./shared/output.js";
import { readSaved } from "./shared/saved-file.js";
import { summaryOf } from "./summary/report.js";

const TITLE = "The lab's summary";

const HELP = `Usage: pnpm bench:summary [options]

Says, for each kind of transfer, whether the limit is the browser, the wire, the server's core or
its handoff, and what changing the mode would gain. It measures nothing.

  --server FILE       a saved run of bench:server (default: the reference run)
  --browser FILE      a saved run of bench:browser (default: the reference run)
  --tables            print every table, and not only the answer
  --out FILE          where to save the HTML (default: in traces/)
  -h, --help          show this`;

await runCommand("bench:summary", async () => {
  const flags = parseFlags(process.argv.slice(2), {
    server: { type: "string", default: inCheckout("traces/reference/server.json") },
    browser: { type: "string", default: inCheckout("traces/reference/browser.json") },
    tables: { type: "boolean" },
    out: { type: "string" },
    help: { type: "boolean", short: "h" },
  });
  if (flags.help) return console.log(HELP);
  const schema = headSchema.extend({ data: dataSchema });
  const browser = readSaved(flags.browser, "handoff-browser-benchmark", 1, schema);
  const report = summaryOf(readRun(flags.server), browser, browser.data);
  const html = openReport(flags.out ?? pathInTraces("summary", new Date().toISOString()), TITLE);
  console.log(printoutOf(TITLE, report, flags.tables));
  console.error(`Saved ${html.save(toHtml(TITLE, pageOf(TITLE, report)))}`);
});
