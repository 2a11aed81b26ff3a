// `--env-file`: loads environment variables from files.

import { existsSync, readFileSync } from "node:fs";
import { invalidOption } from "../errors.js";

/** A decoder gives U+FFFD for bytes that are not UTF-8. */
const UNDECODED = "\ufffd";

/**
 * Adds the files' variables to the environment. As with Node's flag, a variable that is already set
 * wins, and a later file overrides an earlier one.
 */
export async function loadEnvFiles(paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  // This uses dotenv, because Node's own parser reads a file differently from version to version.
  const { parse } = await import("dotenv");
  for (const path of paths.toReversed()) {
    // Without `fast`, dotenv takes quadratic time over a run of blank lines.
    for (const [name, value] of Object.entries(parse(readText(path), { fast: true }))) {
      if (value.includes(UNDECODED)) throw notUtf8(`the value of ${name} in ${path}`);
      process.env[name] ??= value;
    }
  }
}

function readText(path: string): string {
  let text: string;
  try {
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw invalidOption(`--env-file: ${(error as Error).message}`);
  }
  // UTF-16, which Windows PowerShell writes, would otherwise pass for a file with no variables.
  if (text.includes("\0")) throw notUtf8(path);
  return text;
}

function notUtf8(what: string): Error {
  return invalidOption(`--env-file: ${what} is not UTF-8; save the file in that encoding`);
}

/**
 * Warns of `.env` files that were not loaded. Bun would load them, and an app that counts on that
 * would quietly lack its settings.
 */
export function mentionUnloadedEnvFiles(loaded: string[]): void {
  if (loaded.length > 0 || process.execArgv.some((flag) => flag.startsWith("--env-file"))) return;
  const stage = process.env.NODE_ENV || "development";
  for (const name of [".env", `.env.${stage}`, ".env.local"].filter((it) => existsSync(it)))
    console.error(`handoff: ${name} is not loaded unless you add --env-file ${name}`);
}
