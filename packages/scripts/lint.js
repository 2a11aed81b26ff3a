// Checks format, lints and types. It needs a build, for the types that packages import.

import { PACKAGED_PROJECTS } from "./compile.js";
import { CHECK_PROFILE_FLAGS, run, runTool } from "./run.js";

for (const workspace of [
  "--manifest-path=Cargo.toml",
  "--manifest-path=bench/crossing/Cargo.toml",
]) {
  run("cargo", ["fmt", workspace, "--all", "--check"]);
  const flags = ["--quiet", "--locked", "--target-dir=target", ...CHECK_PROFILE_FLAGS];
  const all = [workspace, "--workspace", "--all-targets"];
  run("cargo", ["clippy", ...flags, ...all, "--", "-D", "warnings"]);
}
run("cargo", [
  "check",
  "--quiet",
  "--locked",
  ...CHECK_PROFILE_FLAGS,
  "--package",
  "handoff-core",
  "--no-default-features",
]);
run(process.execPath, ["packages/scripts/layers.js"]);
runTool("@biomejs/biome", ["ci", "--error-on-warnings"]);
for (const project of [...PACKAGED_PROJECTS, "packages/scripts", "bench"]) {
  runTool("typescript", ["-p", project, "--noEmit"]);
}
