// `--trace`: records while the server runs, and saves when it ends or on SIGUSR2.

import { closeSync, openSync, writeFileSync } from "node:fs";
import { format, parse, resolve } from "node:path";
import { invalidOption } from "../errors.js";
import { RingPipe } from "../modes/ring.js";
import { HandoffServer, pipeOf } from "../server.js";
import type { Settings } from "../settings/index.js";
import { toChromeTrace } from "../trace/chrome.js";
import { Recorder } from "../trace/recorder.js";
import { formatSummary, summarise } from "../trace/summary.js";

/** `suffix` goes into the file's name, where several servers each save one. */
export function serveTraced(settings: Settings, file: string, suffix?: string): HandoffServer {
  const { dir, name, ext } = parse(resolve(file));
  const path = format({ dir, name: suffix ? `${name}.${suffix}` : name, ext });
  try {
    // Now, and not when the run is over. Appending leaves an earlier trace whole until then.
    closeSync(openSync(path, "a"));
  } catch (error) {
    throw invalidOption(`cannot write the trace: ${(error as Error).message}`);
  }

  let recorder: Recorder | undefined;
  const save = (): void => {
    const recording = recorder?.finish();
    recorder = undefined;
    if (recording === undefined) return;
    const ringSize = pipe instanceof RingPipe ? settings.ringSize : undefined;
    const summary = summarise(recording, settings.handoff, ringSize);
    console.log(formatSummary(summary));
    try {
      writeFileSync(path, JSON.stringify(toChromeTrace(recording, summary)));
      console.log(`Saved the trace to ${path}; open it in Perfetto`);
    } catch (error) {
      console.error(`handoff: cannot write the trace: ${(error as Error).message}`);
    }
  };
  const server = new HandoffServer({ ...settings, trace: true }, save);
  const pipe = pipeOf(server);
  recorder = new Recorder(pipe);
  process.on("exit", save);
  process.on("SIGUSR2", () => {
    if (recorder === undefined) return;
    save();
    recorder = new Recorder(pipe);
  });
  return server;
}
