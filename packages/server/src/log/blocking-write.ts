// A synchronous write to a descriptor, for when the event loop cannot be relied on, as at exit.

import { writeSync } from "node:fs";

const RETRY_MS = 2;

/**
 * Writes without the event loop, and returns how many bytes were written. That is less than all if
 * the write fails, or if a non-blocking descriptor takes nothing for `patienceMs`.
 */
export function writeBlocking(fd: number, bytes: Uint8Array, patienceMs: number): number {
  let written = 0;
  for (let waited = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
      waited = 0;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if ((code !== "EAGAIN" && code !== "EINTR") || waited >= patienceMs) break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
      waited += RETRY_MS;
    }
  }
  return written;
}
