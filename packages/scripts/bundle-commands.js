// Bundles `handoff bench` and `handoff --report`, so that the package needs none of their libraries.
// A server loads nothing of this.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";
import { ROOT } from "./run.js";

/** Every file is one folder below this, as in bench/dist, so that relative paths hold in both. */
const OUT = "bench/bundle";
const SERVERS = ["own-app", "kind-of-app", "on-loopback", "node-adapter", "cluster", "bun"];
const SERVER_PACKAGE = "../../../packages/server/dist";

/** @type {import("esbuild").Plugin} A second copy of the server could not find the addon. */
const keepServerOut = {
  name: "server",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^handoff-server(\/internal)?$/ }, ({ path }) => ({
      path: `${SERVER_PACKAGE}/${path.split("/")[1] ?? "index"}.js`,
      external: true,
    })),
};

const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: [
    { in: "bench/src/app-benchmark.ts", out: "commands/bench" },
    { in: "packages/figures/dist/report/trace-report.js", out: "commands/trace-report" },
    ...SERVERS.map((name) => ({ in: `bench/src/servers/${name}.ts`, out: `servers/${name}` })),
  ],
  outdir: OUT,
  chunkNames: "shared/[hash]",
  // An install from git leaves out the benchmarks' own packages, so the top one has their libraries too.
  alias: {
    "handoff-figures/charts": "./packages/figures/dist/charts/index.js",
    "handoff-figures": "./packages/figures/dist",
  },
  define: {
    FIGURES_CSS: JSON.stringify(readFileSync(`${ROOT}packages/figures/figures.css`, "utf8")),
  },
  // The libraries that are CommonJS call this for Node's own modules.
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
  // linkedom and ws do without these.
  external: ["canvas", "bufferutil", "utf-8-validate"],
  plugins: [keepServerOut],
  platform: "node",
  mainFields: ["module", "main"],
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  minify: true,
  metafile: true,
  logLevel: "warning",
});
// Shared chunks are named by their content, so old ones would pile up.
for (const file of readdirSync(`${ROOT}${OUT}/shared`).map((name) => `${OUT}/shared/${name}`))
  if (!(file in metafile.outputs)) rmSync(ROOT + file);
writeFileSync(`${ROOT}${OUT}/licences.txt`, licencesOf(metafile));
