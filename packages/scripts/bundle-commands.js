// Bundles `handoff bench` and `handoff --report`, so that the package needs none of their
// libraries. A server loads none of these bundles.

import { readFileSync } from "node:fs";
import { bundle } from "./bundle.js";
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

/** @type {Parameters<typeof bundle>[0]} */
const options = {
  entryPoints: [
    { in: "bench/src/app-benchmark.ts", out: "commands/bench" },
    { in: "packages/figures/dist/report/trace-report.js", out: "commands/trace-report" },
    ...SERVERS.map((name) => ({ in: `bench/src/servers/${name}.ts`, out: `servers/${name}` })),
  ],
  outdir: OUT,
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
};
await bundle(options, "shared");
