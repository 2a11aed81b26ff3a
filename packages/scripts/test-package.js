// Runs the behaviour suite on the addon in a platform's tarball, in place of a build from source.
// It needs no Rust, so it can run on the system that the package is for.

import { readdirSync, renameSync } from "node:fs";
import { ROOT, run } from "./run.js";

const SUITE = "packages/server/test/behaviour";
const DIFFERENTIAL = "packages/server/test/node-http/differential.test.js";

const [platform] = process.argv.slice(2);
const tarball = readdirSync(`${ROOT}target/packages`).find((name) =>
  name.startsWith(`handoff-http-${platform}-`),
);
if (tarball === undefined) {
  console.error(`target/packages has no such package; run \`npx pnpm build:packages ${platform}\``);
  process.exit(2);
}
run("tar", ["-xzf", `target/packages/${tarball}`, "-C", "target", "package/handoff.node"]);
const place = `packages/server/dist/handoff.${process.platform}-${process.arch}.node`;
renameSync(`${ROOT}target/package/handoff.node`, ROOT + place);
const suite = readdirSync(`${ROOT}${SUITE}`).map((name) => `${SUITE}/${name}`);
const flags = ["--test", "--test-reporter=spec", "--test-concurrency=3"];
run(process.execPath, [...flags, ...suite, DIFFERENTIAL], { TEST_ADDON_ONLY: "1" });
