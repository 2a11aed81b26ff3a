// Merges the output of workers. A pipe splits a long write, and lets another process's write into
// the gap. So where stdout is a pipe, workers write to their primary, which alone writes to stdout,
// a whole line at a time.

import type { ChildProcess } from "node:child_process";
import { fstatSync } from "node:fs";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { output } from "../log/output.js";

const MIB = 1024 * 1024;
const NEWLINE = Buffer.from("\n");
/**
 * Output that has no newline is broken into lines of this length, far above any line of the log.
 */
const MAX_LINE = 64 * MIB;
/** How long a process that a worker started may keep that worker's stdout open. */
const LINGER_MS = 1000;

/**
 * The primary's reader of its workers' piped output. It pauses a worker's stream while too much
 * waits for stdout, which passes the backpressure on to that worker.
 */
export class MergedOutput {
  /** The `stdio` settings for a worker's stdout and stderr. */
  readonly stdio: ["pipe" | "inherit", "pipe" | "inherit"];
  readonly #paused = new Set<Readable>();
  readonly #endings = new Set<Promise<void>>();
  #mostWaiting = MIB;

  constructor() {
    const [out, error] = [fstatSync(1), fstatSync(2)];
    const isPipe = out.isFIFO() || out.isSocket();
    // Stderr is the same pipe as stdout after `2>&1`.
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

  /** Resolves when all that the workers wrote has been read. Call it once they have exited. */
  async ended(): Promise<void> {
    await Promise.race([Promise.all(this.#endings), sleep(LINGER_MS, undefined, { ref: false })]);
  }

  /**
   * Raises the limit on waiting output, so that the workers can end however much the reader lags.
   */
  stop(): void {
    this.#mostWaiting = 256 * MIB;
    this.#resume();
  }

  warn(message: string): void {
    if (this.stdio[1] === "pipe") output.write(Buffer.from(`handoff: ${message}\n`));
    else console.error(`handoff: ${message}`);
  }

  /** Forwards the stream's whole lines. Returns the list in which the unfinished line is kept. */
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
