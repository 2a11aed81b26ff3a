#!/usr/bin/env node
import { existsSync } from "node:fs";

const cli = new URL("./packages/server/dist/cli/main.js", import.meta.url);
if (!existsSync(cli)) {
  console.error("handoff: this checkout is not built yet; run `npx pnpm build` in it");
  process.exit(1);
}
// The app must get the command's copy of the package, however it asks for it. The lazy entry point
// spares a fetch app the loading of node:https. packages/scripts/bundle-commonjs.js says more.
const mayBeLazy = process.features.require_module && !process.argv.includes("--node");
await import(new URL(mayBeLazy ? "../index.lazy.mjs" : "../index.mjs", cli).href);
const { main } = await import(cli.href);
await main({
  lab: new URL("./packages/lab/dist/index.js", import.meta.url),
  bench: new URL("./bench/bundle/commands/bench.js", import.meta.url),
  traceReport: new URL("./bench/bundle/commands/trace-report.js", import.meta.url),
  manifest: new URL("./package.json", import.meta.url),
});
