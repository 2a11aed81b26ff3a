// `--trace`: records while the server runs, and saves when it ends or on SIGUSR2.

import { format, parse, resolve } from "node:path";
import type { Core, CoreOptions } from "../core/core.js";
import { invalidOption } from "../errors.js";
import { toChromeTrace } from "../trace/chrome.js";
import { type Assemble, beginRecording } from "../trace/recorder.js";
import { summarise } from "../trace/summary.js";
import { formatSummary } from "../trace/tables.js";
import { ThreadRecorder, type ThreadRecording } from "../trace/thread-recorder.js";
import { isStream, jsonOfFormat, OutputFile } from "./output-file.js";

export const TRACE_FILE = jsonOfFormat("a trace", "handoff-trace");

/** The threads that answer a traced server's requests, where those are not the calling thread. */
export interface TracedThreads {
  /** Has each thread send its recording, and start afresh. A thread also sends it when it stops. */
  askForRecordings(): Promise<void>;
  takeRecordings(): ThreadRecording[];
}

/**
 * Starts a core, and records its trace to `output`. `start` must create the core with the options
 * that it is passed, and return it with the address at which it listens.
 */
export function startTraced(
  settings: Pick<CoreOptions, "log" | "handoff" | "ringSize">,
  output: OutputFile,
  start: (options: { trace: true; beforeClose(): void }) => { core: Core; address: string },
  threads?: TracedThreads,
): Core {
  // If the log is JSON, stdout must carry nothing else.
  const report = settings.log === "json" ? console.error : console.log;
  let finish: (() => Assemble) | undefined;
  let own: ThreadRecorder | undefined;
  let unsaved: Assemble | undefined;
  let hasSaved = false;
  const begin = (): void => {
    finish = beginRecording(core);
    own = threads ? undefined : new ThreadRecorder(core);
  };
  const end = (): void => {
    unsaved = finish?.() ?? unsaved;
    finish = undefined;
  };
  const save = (isLast: boolean): void => {
    const recording = unsaved?.(own ? [own.finish()] : (threads?.takeRecordings() ?? []));
    unsaved = undefined;
    // A stop just after SIGUSR2 must not put an empty trace in the place of the one asked for.
    if (recording === undefined || (isLast && hasSaved && recording.requests === 0)) return;
    const ringSize = core.mode.carrier === "ring" ? settings.ringSize : undefined;
    const summary = summarise(recording, { handoff: settings.handoff, ringSize, address });
    report(formatSummary(summary));
    try {
      const path = output.save(JSON.stringify(toChromeTrace(recording, summary)));
      hasSaved = true;
      report(`Saved the trace to ${path}; open it in Perfetto, or with handoff --report`);
    } catch (error) {
      console.error(`handoff: cannot write the trace: ${(error as Error).message}`);
    }
  };
  const beforeClose = (): void => {
    end();
    // Other threads' parts are still on their way, so that trace is saved at the exit.
    if (threads === undefined) save(true);
  };
  const { core, address } = start({ trace: true, beforeClose });
  begin();
  process.on("exit", () => {
    end();
    save(true);
  });
  process.on("SIGUSR2", async () => {
    if (finish === undefined || unsaved !== undefined) return;
    end();
    if (threads !== undefined) await threads.askForRecordings();
    save(false);
    if (core.isOpen) begin();
  });
  return core;
}

/**
 * Returns the file that a trace will be saved to. `suffix` goes into its name, where several
 * servers each save a trace.
 */
export function openTrace(file: string, suffix: string | undefined): OutputFile {
  try {
    const { dir, name, ext } = parse(resolve(file));
    const ownName = suffix && !isStream(file) ? `${name}.${suffix}` : name;
    return new OutputFile(format({ dir, name: ownName, ext }), TRACE_FILE);
  } catch (error) {
    throw invalidOption(`cannot write the trace: ${(error as Error).message}`);
  }
}
