// The one queue of lines for stdout. Each line is written whole, or counted on stderr as lost.

import { writeBlocking } from "./blocking-write.js";
import { countEvents } from "./events.js";

const NEWLINE = 0x0a;
/** A pipe takes a write of this size whole or not at all, even if other processes share it. */
const PIPE_BUF = 4096;
/**
 * How long the exit waits for a reader that takes nothing. It is half of the 10 s after which
 * Docker kills a process, so that the count of lost events still gets out.
 */
const TIMEOUT_MS = 5000;

interface Batch {
  lines: Buffer;
  written: (() => void) | undefined;
  next: Batch | undefined;
}

/** Lines that `process.stdout` has been given. `end` is its `bytesWritten` just after that. */
interface Piece {
  lines: Buffer;
  end: number;
}

/** The libuv stream behind a pipe or a terminal. Nothing else tells how far a write has got. */
type Handle = { bytesWritten: number; writeQueueSize?: number };

class Output {
  /** The `performance.now()` time after which the exit no longer waits for stdout's reader. */
  deadline = Number.POSITIVE_INFINITY;
  /** The bytes that stdout has yet to take. */
  waiting = 0;
  readonly #sources = new Set<() => void>();
  #first: Batch | undefined;
  #last: Batch | undefined;
  #blocked: Piece | undefined;
  #held = false;
  #watchingExit = false;
  #finished = false;
  #lost = 0;
  #cause: string | undefined;

  /** How long the exit waits for a reader that takes nothing. */
  get patienceMs(): number {
    return Math.min(TIMEOUT_MS, this.deadline - performance.now());
  }

  /** Registers `flush`, which is called at exit to write the lines that a source still has. */
  addSource(flush: () => void): void {
    this.#sources.add(flush);
    this.#watchExit();
  }

  removeSource(flush: () => void): void {
    this.#sources.delete(flush);
  }

  /**
   * Queues `lines`, which must end with a newline. `written` is called once they have left the
   * process.
   */
  write(lines: Buffer, written?: () => void): void {
    const batch = { lines, written, next: undefined };
    if (this.#last === undefined) this.#first = batch;
    else this.#last.next = batch;
    this.#last = batch;
    this.waiting += lines.length;
    this.#watchExit();
    this.#pump();
  }

  /** Keeps lines back until `release`, or the exit. */
  hold(): void {
    this.#held = true;
  }

  release(): void {
    this.#held = false;
    this.#pump();
  }

  /** Writes all that is left, as the process is about to end. */
  readonly finish = (): void => {
    if (this.#finished) return;
    this.#finished = true;
    this.#held = true;
    for (const flush of this.#sources) flush();
    const handle = (process.stdout as { _handle?: Handle })._handle;
    if (handle?.writeQueueSize === undefined) {
      // A file is written at once, and a thread's stdout is flushed by Node.
      const { stdout } = process;
      if (stdout.errored && this.#blocked) this.#lose(this.#blocked.lines, stdout.errored.message);
      while (this.#first !== undefined) {
        const lines = this.#takePiece(this.#first);
        stdout.write(lines);
        if (stdout.errored) this.#lose(lines, stdout.errored.message);
      }
    } else {
      this.#finishStream(handle.bytesWritten - handle.writeQueueSize);
    }
    if (this.#lost === 0) return;
    const events = this.#lost === 1 ? "event" : "events";
    const complaint = `handoff: lost ${this.#lost} log ${events}: ${this.#cause}\n`;
    writeBlocking(2, Buffer.from(complaint), 100);
    process.exitCode ||= 1;
  };

  #watchExit(): void {
    // This listener goes first, since an app's listener that calls process.exit() keeps later ones
    // from running.
    if (!this.#watchingExit) process.prependListener("exit", this.finish);
    this.#watchingExit = true;
  }

  #pump(): void {
    while (this.#first !== undefined && this.#blocked === undefined && !this.#held) {
      const batch = this.#first;
      const lines = this.#takePiece(batch);
      this.#writePiece(lines, batch.lines.length === 0 ? batch.written : undefined);
    }
  }

  /** Takes from `batch` as many lines as fit one atomic write, or else one long line. */
  #takePiece(batch: Batch): Buffer {
    const { lines } = batch;
    const length = lines.lastIndexOf(NEWLINE, PIPE_BUF - 1) + 1 || lines.indexOf(NEWLINE) + 1;
    batch.lines = lines.subarray(length);
    if (batch.lines.length === 0) this.#first = batch.next;
    if (this.#first === undefined) this.#last = undefined;
    return lines.subarray(0, length);
  }

  /** Writes through `process.stdout`, so that the app's own output cannot land inside a line. */
  #writePiece(lines: Buffer, written?: () => void): void {
    const { stdout } = process;
    const piece = { lines, end: 0 };
    stdout.write(lines, (error) => {
      if (error) this.#fail(lines, error);
      this.waiting -= lines.length;
      if (this.#blocked === piece) this.#blocked = undefined;
      written?.();
      this.#pump();
    });
    if (stdout.writableLength === 0 && !stdout.errored) return;
    piece.end = stdout.bytesWritten;
    this.#blocked = piece;
  }

  /**
   * Writes the remaining lines straight to the descriptor. `taken` is how many of
   * `process.stdout`'s bytes the kernel has. The stream will never write the rest.
   */
  #finishStream(taken: number): void {
    let reading = true;
    const write = (lines: Buffer, start: number): void => {
      const end = reading ? start + writeBlocking(1, lines.subarray(start), this.patienceMs) : 0;
      if (end === lines.length) return;
      reading = false;
      const lineStart = lines.subarray(0, end).lastIndexOf(NEWLINE) + 1;
      this.#lose(lines.subarray(lineStart), "stdout was not being read");
    };
    const { errored, bytesWritten } = process.stdout;
    const { lines, end } = this.#blocked ?? { lines: Buffer.alloc(0), end: bytesWritten };
    const start = errored ? 0 : lines.length - Math.max(0, end - taken);
    // Some of the app's own output is cut short, and must not run into a line of the log.
    if (start < 0 && (lines.length > 0 || this.#first)) write(Buffer.of(NEWLINE), 0);
    write(lines, Math.max(0, start));
    while (this.#first !== undefined) write(this.#takePiece(this.#first), 0);
  }

  /** As with console.log, a reader that has gone away does not end the process. */
  #fail(lines: Buffer, error: Error): void {
    if (this.#cause === undefined) {
      process.stdout.on("error", () => {});
      console.error(`handoff: cannot write the log: ${error.message}`);
    }
    this.#lose(lines, error.message);
  }

  #lose(lines: Buffer, cause: string): void {
    this.#lost += countEvents(lines.toString("latin1"));
    this.#cause ??= cause;
  }
}

export const output: Output = new Output();
