// `--trace`: records while the server runs, and saves when it ends or on SIGUSR2.

import { format, parse, resolve } from "node:path";
import type { Core, CoreOptions } from "../core/core.js";
import { invalidOption } from "../errors.js";
import { toChromeTrace } from "../trace/chrome.js";
import { Recorder } from "../trace/recorder.js";
import { summarise } from "../trace/summary.js";
import { formatSummary } from "../trace/tables.js";
import { isStream, jsonOfFormat, OutputFile } from "./output-file.js";

export const TRACE_FILE = jsonOfFormat("a trace", "handoff-trace");

/** `start` must give a core that has the options which it is passed. */
export function startTraced(
  settings: Pick<CoreOptions, "log" | "handoff" | "ringSize">,
  output: OutputFile,
  start: (options: { trace: true; beforeClose(): void }) => Core,
): Core {
  // Beside a log in JSON, stdout takes nothing else.
  const report = settings.log === "json" ? console.error : console.log;
  let recorder: Recorder | undefined;
  let hasSaved = false;
  const save = (isLast: boolean): void => {
    const recording = recorder?.finish();
    recorder = undefined;
    // A stop just after SIGUSR2 must not put an empty trace in the place of the one asked for.
    if (recording === undefined || (isLast && hasSaved && recording.requests === 0)) return;
    const ringSize = core.mode.carrier === "ring" ? settings.ringSize : undefined;
    const summary = summarise(recording, settings.handoff, ringSize);
    report(formatSummary(summary));
    try {
      const path = output.save(JSON.stringify(toChromeTrace(recording, summary)));
      hasSaved = true;
      report(`Saved the trace to ${path}; open it in Perfetto, or with handoff --report`);
    } catch (error) {
      console.error(`handoff: cannot write the trace: ${(error as Error).message}`);
    }
  };
  const core = start({ trace: true, beforeClose: () => save(true) });
  recorder = new Recorder(core);
  process.on("exit", () => save(true));
  process.on("SIGUSR2", () => {
    if (recorder === undefined) return;
    save(false);
    recorder = new Recorder(core);
  });
  return core;
}

/** `suffix` goes into the file's name, where several servers each save one. */
export function openTrace(file: string, suffix: string | undefined): OutputFile {
  try {
    const { dir, name, ext } = parse(resolve(file));
    const ownName = suffix && !isStream(file) ? `${name}.${suffix}` : name;
    return new OutputFile(format({ dir, name: ownName, ext }), TRACE_FILE);
  } catch (error) {
    throw invalidOption(`cannot write the trace: ${(error as Error).message}`);
  }
}
