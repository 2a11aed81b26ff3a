// `--env-file`.

import { existsSync, readFileSync } from "node:fs";
import { invalidOption } from "../errors.js";

/** A decoder gives U+FFFD for bytes that are not UTF-8. */
const UNDECODED = "\ufffd";

/** As with Node's flag, the environment beats the files, and a later file an earlier one. */
export async function loadEnvFiles(paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  // Node's own parser reads one file differently from version to version.
  const { parse } = await import("dotenv");
  for (const path of paths.toReversed()) {
    // The other parser of dotenv takes quadratic time over a run of blank lines.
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

/** Bun would load them, and an app that counts on that would quietly lack its settings. */
export function mentionUnloadedEnvFiles(loaded: string[]): void {
  if (loaded.length > 0 || process.execArgv.some((flag) => flag.startsWith("--env-file"))) return;
  const stage = process.env.NODE_ENV || "development";
  for (const name of [".env", `.env.${stage}`, ".env.local"].filter((it) => existsSync(it)))
    console.error(`handoff: ${name} is not loaded unless you add --env-file ${name}`);
}
