// The steps of a build.

import { copyFileSync, existsSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { linkImports } from "./link.js";
import { BUILD_PROFILE, ROOT, run, tool } from "./run.js";

const SHIPPED_PROJECTS = ["packages/pipe", "packages/server", "packages/lab"];
/** Each comes after those that it imports. The pages are bundled into the lab. */
export const PACKAGED_PROJECTS = [...SHIPPED_PROJECTS, "packages/figures", "pages"];

const LIBRARY = process.platform === "darwin" ? "dylib" : "so";
const ADDON = `${process.platform}-${process.arch}.node`;

/** What each crate builds, and where that goes. */
const PRODUCTS = {
  "handoff-addon": [`libhandoff_addon.${LIBRARY}`, `packages/server/dist/handoff.${ADDON}`],
  "handoff-lab": [`libhandoff_lab.${LIBRARY}`, `packages/lab/dist/lab.${ADDON}`],
  "handoff-load": ["handoff-load", "bench/dist/handoff-load"],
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

/** @param {(keyof typeof PRODUCTS)[]} crates */
export function compileCrates(crates) {
  const target = resolve(ROOT, "target");
  const built = `${target}/${BUILD_PROFILE}`;
  if (!existsSync(built)) console.error("Building the Rust crates; this takes a few minutes.");
  const packages = crates.flatMap((crate) => ["--package", crate]);
  const flags = ["--quiet", "--locked", "--profile", BUILD_PROFILE, "--target-dir", target];
  // Tests turn on more of the libraries' features, which would have those compiled twice.
  const withTests = ["--workspace", "--exclude", "handoff-fuzz", "--lib", "--bins", "--tests"];
  run("cargo", ["build", ...flags, ...(BUILD_PROFILE === "checked" ? withTests : packages)]);
  for (const [product, place] of crates.map((crate) => PRODUCTS[crate])) {
    // Writing over a loaded addon would crash the servers that are running it.
    const copy = `${ROOT}${place}.${process.pid}`;
    copyFileSync(`${built}/${product}`, copy);
    renameSync(copy, ROOT + place);
  }
}
