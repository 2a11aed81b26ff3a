// Builds the addon and the load generator for a platform, which need not be this machine's.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { GENERATOR_CRATE, generatorOn, libraryOf, OLDEST_GLIBC } from "./platforms.js";
import { BUILD_PROFILE, outputOf, ROOT, run } from "./run.js";

/** @typedef {import("./platforms.js").Platform} Platform */

export const ADDON_CRATE = "handoff-addon";

/**
 * Chooses the target and the linker. zig links for other systems, and for an older glibc than the
 * build machine's.
 * @param {Platform} platform
 */
export function toolchainFor({ name, target, crossTarget }) {
  const [os] = name.split("-");
  const isOwnSystem = os === process.platform;
  return {
    os,
    target: isOwnSystem ? target : (crossTarget ?? target),
    usesZig: os === "linux" || !isOwnSystem,
  };
}

/** @param {string} target */
export function hasStandardLibrary(target) {
  return existsSync(outputOf("rustc", ["--print=target-libdir", "--target", target]) ?? "");
}

/**
 * Returns what to install before the platform can be built here, or undefined if nothing is
 * missing.
 * @param {Platform} platform
 */
export function lackFor(platform) {
  const { target, usesZig } = toolchainFor(platform);
  if (!hasStandardLibrary(target)) return `run \`rustup target add ${target}\``;
  if (usesZig && outputOf("cargo", ["zigbuild", "--help"]) === undefined)
    return "run `pip install ziglang cargo-zigbuild`";
}

/**
 * Builds the addon and the load generator, and returns their paths.
 * @param {Platform} platform
 */
export function buildBinaries(platform) {
  const { os, target, usesZig } = toolchainFor(platform);
  const usesGlibc = platform.name.endsWith("-gnu");
  run(
    "cargo",
    [
      usesZig ? "zigbuild" : "build",
      ...["--quiet", "--locked", "--profile", BUILD_PROFILE],
      ...["--package", ADDON_CRATE, "--package", GENERATOR_CRATE],
      ...["--target", usesGlibc ? `${target}.${OLDEST_GLIBC}` : target],
      ...["--target-dir", `${ROOT}target`],
    ],
    target.endsWith("windows-gnu") ? { LIBNODE_PATH: emptyLibnode() } : {},
  );
  const [addon, generator] = [libraryOf(ADDON_CRATE, os), generatorOn(os)].map(
    (name) => `${ROOT}target/${target}/${BUILD_PROFILE}/${name}`,
  );
  for (const path of usesGlibc ? [addon, generator] : []) {
    const newer = glibcVersionsAbove(OLDEST_GLIBC, readFileSync(path));
    if (newer.length > 0) throw new Error(`${path} asks for glibc ${newer.join(" and ")}`);
  }
  return { addon, generator };
}

/**
 * Returns a folder with an empty libnode. For MinGW, napi-rs insists on linking to that library,
 * though it finds Node's functions at run time.
 */
function emptyLibnode() {
  const folder = `${ROOT}target/libnode`;
  mkdirSync(folder, { recursive: true });
  for (const name of ["libnode.dll", "libnode.a"]) writeFileSync(`${folder}/${name}`, "!<arch>\n");
  return folder;
}

/**
 * @param {string} oldest
 * @param {Buffer} library
 */
export function glibcVersionsAbove(oldest, library) {
  const versions = new Set(library.toString("latin1").match(/(?<=GLIBC_)\d+(\.\d+)+/g));
  return [...versions].filter((it) => it.localeCompare(oldest, "en", { numeric: true }) > 0);
}
