// The steps of a build.

import { copyFileSync, existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { GENERATOR_CRATE, generatorOn, libraryOf } from "./platforms.js";
import { BUILD_PROFILE, ROOT, run, runTool } from "./run.js";

/**
 * The projects that ship, each after those that it imports. The last two are bundled into the lab.
 */
export const PACKAGED_PROJECTS = [
  "packages/pipe",
  "packages/server",
  "packages/lab",
  "packages/figures",
  "pages",
];

const ADDON = `${process.platform}-${process.arch}.node`;

const GENERATOR = generatorOn(process.platform);

const BUILT = `${ROOT}target/${BUILD_PROFILE}`;
const FLAGS = ["--quiet", "--locked", "--profile", BUILD_PROFILE, "--target-dir", `${ROOT}target`];

/** The file that each crate builds, and the place that it is copied to. */
const PRODUCTS = {
  "handoff-addon": [
    libraryOf("handoff-addon", process.platform),
    `packages/server/dist/handoff.${ADDON}`,
  ],
  [GENERATOR_CRATE]: [GENERATOR, `bench/dist/${GENERATOR}`],
};

/** @param {string[]} projects */
export function compileTypeScript(projects) {
  for (const project of projects) {
    runTool("typescript", ["-p", project]);
    if (project === "packages/server") runBundler("bundle-commonjs.js");
  }
}

export function bundleTools() {
  runBundler("bundle-pages.js");
  runBundler("bundle-commands.js");
}

/**
 * Runs a bundler in its own process, since esbuild may have been installed after this one started.
 * @param {string} script
 */
function runBundler(script) {
  run(process.execPath, [`${ROOT}packages/scripts/${script}`]);
}

/**
 * Always builds the crates together. In another combination their libraries would get other
 * features, and be built anew.
 */
export function compileCrates() {
  if (!existsSync(BUILT)) console.error("Building the Rust crates; this takes a few minutes.");
  const packages = Object.keys(PRODUCTS).flatMap((crate) => ["--package", crate]);
  // Tests turn on more of the libraries' features, which would have those compiled twice.
  const withTests = ["--workspace", "--exclude", "handoff-fuzz", "--lib", "--bins", "--tests"];
  run("cargo", ["build", ...FLAGS, ...(BUILD_PROFILE === "checked" ? withTests : packages)]);
  for (const [product, place] of Object.values(PRODUCTS)) install(product, place);
}

export function compileCrossing() {
  run("cargo", ["build", ...FLAGS, "--manifest-path=bench/crossing/Cargo.toml"]);
  install(libraryOf("handoff-crossing", process.platform), `bench/dist/crossing.${ADDON}`);
}

/**
 * Puts a built file in place by a rename, since overwriting a loaded addon would crash the servers
 * that are running it.
 * @param {string} product
 * @param {string} place
 */
function install(product, place) {
  const copy = `${ROOT}${place}.${process.pid}`;
  mkdirSync(dirname(copy), { recursive: true });
  copyFileSync(`${BUILT}/${product}`, copy);
  renameSync(copy, ROOT + place);
}
