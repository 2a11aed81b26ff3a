// Runs every test. With `--behaviour`, runs only those that depend on Node's version.

import { readdirSync } from "node:fs";
import { CHECK_PROFILE_FLAGS, ROOT, run } from "./run.js";

/** These tests plant one delay or limit at a time, and the load of other tests would be a second. */
const RUN_ALONE = ["bench/test/traced-latency.test.js", "pages/test/planted-limits.test.js"];

/**
 * These tests depend on the internals of node:http, `fetch`, Workers and node:cluster, so each
 * version of Node runs them.
 */
const FOLLOWING_NODE = [
  "packages/server/test/node-http",
  "packages/server/test/client",
  "packages/server/test/threads",
];

/**
 * @param {string[]} folders
 * @param {NodeJS.ProcessEnv} [env]
 */
function runNodeTests(folders, env) {
  const files = folders.flatMap((folder) =>
    readdirSync(ROOT + folder)
      .filter((name) => name.endsWith(".test.js") && !RUN_ALONE.includes(`${folder}/${name}`))
      .map((name) => `${folder}/${name}`),
  );
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=3", ...files], env);
}

if (!process.argv.includes("--behaviour")) {
  run("cargo", [
    "test",
    "--quiet",
    "--locked",
    ...CHECK_PROFILE_FLAGS,
    "--workspace",
    "--exclude",
    "handoff-fuzz",
  ]);
  const loom = ["--package", "handoff-pipe", "--lib", "--target-dir", "target/loom"];
  run("cargo", ["test", "--quiet", "--locked", ...loom], { RUSTFLAGS: "--cfg loom" });
  runNodeTests([
    "packages/scripts/test",
    "packages/pipe/test",
    "packages/server/test",
    ...FOLLOWING_NODE,
    "packages/lab/test",
    "pages/test",
    "bench/test",
  ]);
  for (const file of RUN_ALONE) run(process.execPath, ["--test", "--test-reporter=spec", file]);
} else runNodeTests(FOLLOWING_NODE);
// These settings apply to a whole process, so the suite runs once for each set.
for (const env of [{}, { TEST_GLOBALS: "node", HANDOFF_IO_URING: "0" }]) {
  runNodeTests(["packages/server/test/behaviour"], env);
}
