// Installs and builds whatever is missing or out of date.

import { copyFileSync, existsSync, readFileSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT, run, tool } from "./run.js";

/** The oldest pnpm that the lockfile suits, and the newest that runs on Node 20. */
const PNPM = "pnpm@10";

function install() {
  const wanted = readFileSync(`${ROOT}pnpm-lock.yaml`, "utf8");
  const installed = `${ROOT}node_modules/.pnpm/lock.yaml`;
  if (existsSync(installed) && readFileSync(installed, "utf8") === wanted) return;
  const args = ["install", "--frozen-lockfile"];
  const caller = process.env.npm_execpath ?? "";
  if (!/pnpm[^/]*$/.test(caller)) run("npx", ["--yes", PNPM, ...args]);
  else if (/\.[cm]?js$/.test(caller)) run(process.execPath, [caller, ...args]);
  else run(caller, args);
}

/** @param {string[]} crates */
function buildRust(crates) {
  const target = resolve(ROOT, "target");
  const packages = crates.flatMap((crate) => ["--package", crate]);
  if (!existsSync(`${target}/release`))
    console.error("Building the Rust crates; this takes a few minutes.");
  run("cargo", ["build", "--quiet", "--release", "--locked", "--target-dir", target, ...packages]);
  const library = `libhandoff_addon.${process.platform === "darwin" ? "dylib" : "so"}`;
  const addon = `${ROOT}packages/server/dist/handoff.${process.platform}-${process.arch}.node`;
  // Writing over a loaded addon would crash the servers that are running it.
  copyFileSync(`${target}/release/${library}`, `${addon}.new`);
  renameSync(`${addon}.new`, addon);
}

install();
for (const project of ["packages/server", "packages/lab", "bench"])
  run(tool("tsc"), ["-p", project]);
buildRust(["handoff-addon", "handoff-load"]);
