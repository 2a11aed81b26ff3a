// The steps of a build.

import { copyFileSync, existsSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT, run, tool } from "./run.js";

/** What the package ships needs only the root's own devDependencies. */
export const PACKAGED_PROJECTS = ["packages/server", "packages/lab", "packages/figures", "pages"];

/** @param {string[]} projects */
export function compileTypeScript(projects) {
  for (const project of projects) run(tool("tsc"), ["-p", project]);
}

/** In a process of its own, since esbuild may not have been installed when this one started. */
export function bundlePages() {
  run(process.execPath, [`${ROOT}packages/scripts/bundle-pages.js`]);
}

/** @param {string[]} otherCrates */
export function compileAddon(otherCrates = []) {
  const target = resolve(ROOT, "target");
  const packages = ["handoff-addon", ...otherCrates].flatMap((crate) => ["--package", crate]);
  if (!existsSync(`${target}/release`))
    console.error("Building the Rust crates; this takes a few minutes.");
  run("cargo", ["build", "--quiet", "--release", "--locked", "--target-dir", target, ...packages]);
  const library = `libhandoff_addon.${process.platform === "darwin" ? "dylib" : "so"}`;
  const addon = `${ROOT}packages/server/dist/handoff.${process.platform}-${process.arch}.node`;
  // Writing over a loaded addon would crash the servers that are running it.
  const copy = `${addon}.${process.pid}`;
  copyFileSync(`${target}/release/${library}`, copy);
  renameSync(copy, addon);
}
