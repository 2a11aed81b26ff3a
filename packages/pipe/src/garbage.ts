// Has V8 free the buffers of received bodies soon after they die.
//
// Each body is a new ArrayBuffer, which takes next to nothing of V8's own heap. Left alone, V8 lets
// 64 MiB of dead ones pile up, and then collects the whole heap to be rid of them. Collecting just
// the young generation, early, halves a fast transfer's CPU and memory.

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * V8 may allow only 8 MiB of growth before it collects the whole heap. It counts dead buffers until
 * they are swept, which can be one collection later.
 */
const BYTES_BETWEEN_COLLECTIONS = 2 * 1024 * 1024;

type Collect = (options?: { type: "minor" }) => void;

let bytesSinceCollection = 0;
let collect: Collect | undefined;

export function noteAllocation(bytes: number): void {
  bytesSinceCollection += bytes;
}

/** Call this before making a buffer, so that the collection does not find the new buffer alive. */
export function collectIfDue(): void {
  if (bytesSinceCollection >= BYTES_BETWEEN_COLLECTIONS) collectYoung();
}

/** Collects the young generation, which leaves compiled code alone. */
export function collectYoung(): void {
  bytesSinceCollection = 0;
  collect ??= (globalThis.gc as Collect | undefined) ?? borrowCollector();
  collect({ type: "minor" });
}

/** Collects the whole heap, which stops the thread for a long time. */
export function collectAll(): void {
  collect ??= (globalThis.gc as Collect | undefined) ?? borrowCollector();
  collect();
}

/** Call this for a buffer that was freed without the garbage collector. */
export function noteRelease(bytes: number): void {
  bytesSinceCollection = Math.max(0, bytesSinceCollection - bytes);
}

/** Only a context that is made while the flag is on gets `gc`, so the app sees no change. */
function borrowCollector(): Collect {
  setFlagsFromString("--expose-gc");
  const borrowed: Collect | undefined = runInNewContext("globalThis.gc");
  setFlagsFromString("--no-expose-gc");
  // Another thread may have turned the flag off in between. The next collection then tries again.
  return borrowed ?? forget;
}

function forget(): void {
  collect = undefined;
}
