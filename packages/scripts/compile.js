// The steps of a build.

import { copyFileSync, existsSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { linkImports } from "./link.js";
import { ROOT, run, tool } from "./run.js";

const SHIPPED_PROJECTS = ["packages/pipe", "packages/server", "packages/lab"];
/** Each comes after those that it imports. The pages are bundled into the lab. */
export const PACKAGED_PROJECTS = [...SHIPPED_PROJECTS, "packages/figures", "pages"];

/** Each addon's crate, and the start of its built file's name. */
const ADDONS = {
  "handoff-addon": "packages/server/dist/handoff",
  "handoff-lab": "packages/lab/dist/lab",
};

/** @param {string[]} projects */
export function compileTypeScript(projects) {
  for (const project of projects) {
    run(tool("tsc"), ["-p", project]);
    if (SHIPPED_PROJECTS.includes(project)) linkImports(project);
  }
}

/** In a process of its own, since esbuild may not have been installed when this one started. */
export function bundlePages() {
  run(process.execPath, [`${ROOT}packages/scripts/bundle-pages.js`]);
}

/** @param {string[]} otherCrates */
export function compileAddons(otherCrates = []) {
  const target = resolve(ROOT, "target");
  const packages = [...Object.keys(ADDONS), ...otherCrates].flatMap((crate) => [
    "--package",
    crate,
  ]);
  if (!existsSync(`${target}/release`))
    console.error("Building the Rust crates; this takes a few minutes.");
  run("cargo", ["build", "--quiet", "--release", "--locked", "--target-dir", target, ...packages]);
  for (const [crate, stem] of Object.entries(ADDONS)) {
    const library = `lib${crate.replace("-", "_")}.${process.platform === "darwin" ? "dylib" : "so"}`;
    const addon = `${ROOT}${stem}.${process.platform}-${process.arch}.node`;
    // Writing over a loaded addon would crash the servers that are running it.
    const copy = `${addon}.${process.pid}`;
    copyFileSync(`${target}/release/${library}`, copy);
    renameSync(copy, addon);
  }
}
