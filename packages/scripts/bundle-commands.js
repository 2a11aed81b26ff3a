// Bundles `handoff bench` and `handoff --report`, so that the package needs none of their
// libraries. A server loads none of these bundles.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";
import { ROOT } from "./run.js";

/** Every file is one folder below this, as in bench/dist, so that relative paths hold in both. */
const OUT = "bench/bundle";
const SERVERS = ["own-app", "kind-of-app", "on-loopback", "node-adapter", "cluster", "bun"];
const SERVER_PACKAGE = "../../../packages/server/dist";

/**
 * Keeps the server out of the bundle, since a second copy of it could not find the addon.
 * @type {import("esbuild").Plugin}
 */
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
  // An install from git leaves out the benchmarks' own packages, so the root package has their
  // libraries too.
  alias: {
    "handoff-figures/charts": "./packages/figures/dist/charts/index.js",
    "handoff-figures": "./packages/figures/dist",
  },
  define: {
    FIGURES_CSS: JSON.stringify(readFileSync(`${ROOT}packages/figures/figures.css`, "utf8")),
  },
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
  },
  // These are optional dependencies, which linkedom and ws work without.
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
