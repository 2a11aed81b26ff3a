// `--report`: writes a saved trace as an HTML page, beside it.

import { readFileSync } from "node:fs";
import { invalidOption } from "../errors.js";
import { OutputFile } from "./output-file.js";

const REPORT = { name: "a trace's report", pattern: /^<!doctype html>.*<title>Handoff trace</is };

/**
 * Writes the report of the trace at `path`. `module` exports `traceReport`. It is a bundle with a
 * chart library, and so is loaded only here.
 */
export async function writeTraceReport(path: string, module: URL): Promise<void> {
  const traceReport: (json: string) => string = (await import(module.href)).traceReport;
  try {
    const html = traceReport(new TextDecoder().decode(readFileSync(path)));
    const output = new OutputFile(`${path.replace(/\.json$/i, "")}.html`, REPORT);
    console.log(`Saved the report to ${output.save(html)}`);
  } catch (error) {
    throw invalidOption(`cannot make a report of ${path}: ${(error as Error).message}`);
  }
}
