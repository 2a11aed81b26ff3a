// What the scripts here share. They are plain JS because they run before anything is installed.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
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

/**
 * Returns a command's output, or undefined if the command fails or is missing.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args) {
  const options = { cwd: ROOT, maxBuffer: 64 * 2 ** 20 };
  const { status, stdout } = spawnSync(command, args, options);
  return status === 0 ? `${stdout}`.trim() : undefined;
}

/**
 * Runs npm or npx. On Windows they are batch files, which only cmd can run.
 * @param {"npm" | "npx"} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runNpm(command, args, env) {
  if (process.platform === "win32") run("cmd", ["/d", "/c", command, ...args], env);
  else run(command, args, env);
}

/**
 * Runs the command of one of the root's devDependencies.
 * @param {string} dependency
 * @param {string[]} args
 */
export function runTool(dependency, args) {
  const folder = `${ROOT}node_modules/${dependency}/`;
  const [script] = Object.values(JSON.parse(readFileSync(`${folder}package.json`, "utf8")).bin);
  run(process.execPath, [folder + script, ...args]);
}
