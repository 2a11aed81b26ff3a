// Supports `--watch` and TypeScript apps, by relaunching Node with its own flags for them.

import { spawn } from "node:child_process";
import { PLATFORM } from "../platform.js";
import type { Arguments } from "./arguments.js";
import { PASSED_SIGNALS } from "./channel.js";
import { dieBy } from "./exit.js";
import { TYPESCRIPT } from "./load-app.js";

const STRIP_TYPES = "--experimental-strip-types";
const PASSED_ON = [...PLATFORM.stopSignals, ...PASSED_SIGNALS];

/**
 * Relaunches the command if Node needs a flag that it was not started with. Returns true if it did,
 * so that a child now does the work.
 */
export function relaunchIfNeeded({ watches, appPath = "" }: Arguments): boolean {
  const wantsStripping =
    TYPESCRIPT.test(appPath) &&
    !Reflect.get(process.features, "typescript") &&
    process.allowedNodeEnvironmentFlags.has(STRIP_TYPES) &&
    !process.execArgv.includes(STRIP_TYPES);
  const flags = [...(watches ? ["--watch"] : []), ...(wantsStripping ? [STRIP_TYPES] : [])];
  if (flags.length === 0) return false;
  const command = process.argv.slice(1).filter((arg) => arg !== "--watch");
  const child = spawn(process.execPath, [...process.execArgv, ...flags, ...command], {
    stdio: "inherit",
  });
  for (const signal of PASSED_ON) process.on(signal, () => PLATFORM.passSignal(child, signal));
  child.on("exit", (code, signal) => (signal ? dieBy(signal) : process.exit(code)));
  return true;
}
