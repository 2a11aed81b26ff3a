// Lets a server block its thread until its client has seen something, with no guess at a time.

import { existsSync } from "node:fs";

const TIMEOUT_MS = 20_000;

/** Blocks until the file exists. If it never does, the process is killed. */
export function blockUntil(path) {
  const word = new Int32Array(new SharedArrayBuffer(4));
  for (const start = Date.now(); !existsSync(path); Atomics.wait(word, 0, 0, 5))
    if (Date.now() - start > TIMEOUT_MS) process.kill(process.pid, "SIGKILL");
}
