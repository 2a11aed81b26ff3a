// Runs clippy for every other platform whose standard library is installed. It fails if a target
// that is named as an argument is not among them.
//
// The crates that make system calls are checked for every platform. The rest differ only by
// operating system, so one platform stands for the others of its system.

import { readFileSync } from "node:fs";
import { ADDON_CRATE, hasStandardLibrary } from "./cross.js";
import { GENERATOR_CRATE, PLATFORMS } from "./platforms.js";
import { CHECK_PROFILE_FLAGS, outputOf, ROOT, run } from "./run.js";

const required = process.argv.slice(2);
const own = outputOf("rustc", ["--print=host-tuple"]);
const targets = PLATFORMS.map(({ target }) => target).filter((target) => {
  if (target === own) return false;
  if (hasStandardLibrary(target)) return true;
  console.error(`Skipping clippy for ${target}: run \`rustup target add ${target}\``);
  if (required.includes(target)) process.exitCode = 1;
  return false;
});

// clippy links nothing, so these settings stand in for the build scripts that would need each
// target's C compiler.
const lock = readFileSync(`${ROOT}Cargo.lock`, "utf8");
const version = /"aws-lc-sys"\s+version = "(.*)"/.exec(lock)?.[1].replaceAll(".", "_");
const standIns = [
  `aws_lc_${version}.rustc-cfg = ["universal", "aws_lc_has_native_private_seed"]`,
  `aws_lc_${version}.include = ""`,
  'zstd.include = ""',
];

/**
 * @param {string[]} crates The crates, as cargo's `--package` flags.
 * @param {string[]} targets
 */
function lint(crates, targets) {
  if (targets.length === 0) return;
  const each = targets.flatMap((target) => [
    `--target=${target}`,
    ...standIns.map((setting) => `--config=target.${target}.${setting}`),
  ]);
  const flags = ["--quiet", "--locked", "--target-dir=target/platforms", ...CHECK_PROFILE_FLAGS];
  run("cargo", ["clippy", ...flags, ...crates, ...each, "--", "-D", "warnings"]);
}

const systemOf = (target = "") => target.split("-")[2];
const whole = targets.filter(
  (target, index) => ![own, ...targets.slice(0, index)].map(systemOf).includes(systemOf(target)),
);
lint([`--package=${ADDON_CRATE}`, `--package=${GENERATOR_CRATE}`], whole);
lint(
  ["--package=handoff-engine", "--package=handoff-pipe"],
  targets.filter((target) => !whole.includes(target)),
);
