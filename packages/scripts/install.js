// Installs the workspace's dependencies with pnpm, which npx fetches if the caller is not pnpm.

import { existsSync, readFileSync } from "node:fs";
import { ROOT, run, runNpm } from "./run.js";

/** The oldest pnpm that the lockfile suits, and the newest that runs on Node 20. */
const PNPM = "pnpm@10";

/**
 * pnpm's flags for an install without the benchmarks. It may purge node_modules without asking: npm
 * may have filled that already, but knows nothing of the workspace.
 */
export const WITHOUT_BENCHMARKS = [
  "--filter=!handoff-bench",
  "--config.confirm-modules-purge=false",
];

/**
 * Does nothing if what the lockfile asks for is installed.
 * @param {string[]} flags Further flags for `pnpm install`.
 */
export function installWorkspace(flags = []) {
  const wanted = readFileSync(`${ROOT}pnpm-lock.yaml`, "utf8");
  const installed = `${ROOT}node_modules/.pnpm/lock.yaml`;
  if (existsSync(installed) && readFileSync(installed, "utf8") === wanted) return;
  const args = ["install", "--frozen-lockfile", ...flags];
  const env = { HANDOFF_INSTALLING: "1" };
  const caller = process.env.npm_execpath ?? "";
  if (!/pnpm[^/\\]*$/.test(caller)) runNpm("npx", ["--yes", PNPM, ...args], env);
  else if (/\.[cm]?js$/.test(caller)) run(process.execPath, [caller, ...args], env);
  else run(caller, args, env);
}
