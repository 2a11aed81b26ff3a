// What the scripts here share. They are plain JS because they run before anything is installed.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const profile = process.env.HANDOFF_CARGO_PROFILE;
/** The cargo profile of what is built to be run, and the flags that give it to checks too. */
export const BUILD_PROFILE = profile ?? "release";
export const CHECK_PROFILE_FLAGS = profile ? ["--profile", profile] : [];

/**
 * Runs a command in the checkout, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if (error) {
    const hint = command === "cargo" ? "; install Rust from https://rustup.rs" : "";
    console.error(`cannot run ${command}: ${error.message}${hint}`);
  }
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} name A command that one of the root's devDependencies installs. */
export function tool(name) {
  return `${ROOT}node_modules/.bin/${name}`;
}
