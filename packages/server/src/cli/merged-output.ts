// A pipe splits a long write, and lets another process's into the gap. So where stdout is a pipe,
// workers write to their primary, which alone writes to it, a whole line at a time.

import type { ChildProcess } from "node:child_process";
import { fstatSync } from "node:fs";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { output } from "../log/output.js";

const MIB = 1024 * 1024;
const NEWLINE = Buffer.from("\n");
/** Far above any line of the log. An app's output that never ends a line is broken here. */
const MAX_LINE = 64 * MIB;
/** How long a process that a worker started may keep that worker's stdout open. */
const LINGER_MS = 1000;

export class MergedOutput {
  /** For a worker's stdout and stderr. */
  readonly stdio: ["pipe" | "inherit", "pipe" | "inherit"];
  readonly #paused = new Set<Readable>();
  readonly #endings = new Set<Promise<void>>();
  #mostWaiting = MIB;

  constructor() {
    const [out, error] = [fstatSync(1), fstatSync(2)];
    const isPipe = out.isFIFO() || out.isSocket();
    // As after `2>&1`.
    const isShared = isPipe && out.dev === error.dev && out.ino === error.ino;
    this.stdio = [isPipe ? "pipe" : "inherit", isShared ? "pipe" : "inherit"];
  }

  add(worker: ChildProcess): void {
    const endedWell = new Promise<boolean>((resolve) => {
      worker.on("exit", (code) => resolve(code === 0));
    });
    for (const stream of [worker.stdout, worker.stderr]) {
      if (!stream) continue;
      const unfinished = this.#passLines(stream, worker);
      const ending = Promise.all([endedWell, finished(stream).catch(() => {})]).then(([well]) => {
        this.#endings.delete(ending);
        if (unfinished.length === 0) return;
        // Half of a line from a worker that was killed would break a reader of JSON.
        if (well) output.write(Buffer.concat([...unfinished, NEWLINE]));
        else this.warn(`worker ${worker.pid} ended within a line: ${Buffer.concat(unfinished)}`);
      });
      this.#endings.add(ending);
    }
  }

  /** Once the workers have exited: resolves when all that they wrote has been taken. */
  async ended(): Promise<void> {
    await Promise.race([Promise.all(this.#endings), sleep(LINGER_MS, undefined, { ref: false })]);
  }

  /** Takes all that the workers have left, so that they can end however the reader lags. */
  stop(): void {
    this.#mostWaiting = 256 * MIB;
    this.#resume();
  }

  warn(message: string): void {
    if (this.stdio[1] === "pipe") output.write(Buffer.from(`handoff: ${message}\n`));
    else console.error(`handoff: ${message}`);
  }

  /** Returns the list in which it keeps the start of the next line. */
  #passLines(stream: Readable, worker: ChildProcess): Buffer[] {
    const unfinished: Buffer[] = [];
    let length = 0;
    stream.on("data", (data: Buffer) => {
      const chunk = length > MAX_LINE ? Buffer.concat([NEWLINE, data]) : data;
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        output.write(
          Buffer.concat([...unfinished.splice(0), chunk.subarray(0, end)]),
          this.#resume,
        );
        length = 0;
      }
      if (end < chunk.length) unfinished.push(chunk.subarray(end));
      length += chunk.length - end;
      const isRunning = worker.exitCode === null && worker.signalCode === null;
      if (isRunning && output.waiting > this.#mostWaiting) this.#paused.add(stream.pause());
    });
    return unfinished;
  }

  readonly #resume = (): void => {
    if (output.waiting > this.#mostWaiting) return;
    for (const stream of this.#paused) stream.resume();
    this.#paused.clear();
  };
}
