// Loads a saved run, and checks its format, version and schema.

import { readFileSync } from "node:fs";
import type { z } from "zod";
import { messageOf, UsageError } from "./command-line.js";

/** Reads the JSON that a benchmark saved. Each error names the file and the cause. */
export function readSaved<T>(
  path: string,
  format: string,
  version: number,
  schema: z.ZodType<T>,
): T {
  let saved: { format?: unknown; version?: unknown } | null;
  try {
    saved = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${messageOf(error)}`);
  }
  if (saved?.format !== format) throw new UsageError(`${path} is not a saved ${format} run`);
  if (saved.version !== version) {
    throw new UsageError(`${path} has version ${saved.version}; this build reads ${version}`);
  }
  const { data, error } = schema.safeParse(saved);
  if (error === undefined) return data;
  const [{ path: field, message }] = error.issues;
  throw new UsageError(`${path} is damaged at ${field.join(".")}: ${message}`);
}
