// The ways in which the command line exits. Each writes out the log first.

import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { writeBlocking } from "../log/blocking-write.js";
import { output } from "../log/output.js";
import { PLATFORM } from "../platform.js";

const POLL_MS = 20;
/**
 * How long a hurried exit waits for the log. It is enough for a reader that keeps up to empty the
 * pipe.
 */
const HURRIED_MS = 500;

/** After `lingerMs`, exits even if the app's timers and sockets would keep the process. */
export async function exitAfter(lingerMs: number): Promise<void> {
  await sleep(lingerMs, undefined, { ref: false });
  output.release();
  // The exit would wait for the log's reader too, but could not hear a second signal meanwhile.
  for (let idleMs = 0; output.waiting > 0 && idleMs < output.patienceMs; ) {
    const before = output.waiting;
    await sleep(POLL_MS);
    idleMs = output.waiting < before ? 0 : idleMs + POLL_MS;
  }
  exitSoon();
}

/** Exits now, with little time for the log's reader. */
export function exitSoon(): never {
  output.deadline = performance.now() + HURRIED_MS;
  process.exit();
}

/** Ends the process as if nothing had listened for `signal`. */
export function dieBy(signal: NodeJS.Signals): void {
  output.finish();
  process.removeAllListeners(signal);
  PLATFORM.raise(signal);
}

/**
 * Prints the error, and exits with 1. A throw would not do, since the app may catch it and carry
 * on.
 */
export function exitOnFailure({ message, cause }: Error): never {
  const text = `handoff: ${message}\n${cause === undefined ? "" : `${inspect(cause)}\n`}`;
  // The exit would drop what console.error has queued for a pipe that is full.
  writeBlocking(2, Buffer.from(text), output.patienceMs);
  process.exit(1);
}
