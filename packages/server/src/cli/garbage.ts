// Fits V8's collector to a server. This changes the whole process, so only the command line does it.

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * V8 may allow only 8 MiB of growth before it collects the whole heap. It counts dead buffers until
 * they are swept, which can be a collection later.
 */
const BYTES_BETWEEN_COLLECTIONS = 2 * 1024 * 1024;

type Collect = (options: { type: "minor" }) => void;

let bytesSinceCollection = 0;
let collect: Collect | undefined;

/**
 * If an early collection finds many requests in flight, V8 concludes that objects like theirs live
 * long, and makes them old from then on. Each then keeps its whole request alive.
 */
export function keepRequestsYoung(): void {
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/**
 * Each chunk of a request body is a new ArrayBuffer, which takes next to nothing of V8's own heap.
 * Left alone, V8 lets 64 MiB of dead ones pile up, and then collects the whole heap to be rid of
 * them. Collecting just the young generation, early, halves a fast upload's CPU and memory.
 */
export function noteAllocation(bytes: number): void {
  bytesSinceCollection += bytes;
  if (bytesSinceCollection < BYTES_BETWEEN_COLLECTIONS) return;
  bytesSinceCollection = 0;
  collect ??= (globalThis.gc as Collect | undefined) ?? borrowCollector();
  collect({ type: "minor" });
}

/** Only a context that is made while the flag is on gets `gc`, so the app sees no change. */
function borrowCollector(): Collect {
  setFlagsFromString("--expose-gc");
  const borrowed: Collect | undefined = runInNewContext("globalThis.gc");
  setFlagsFromString("--no-expose-gc");
  // A Worker's server may have turned the flag off in between, and then the next call tries again.
  return borrowed ?? forget;
}

function forget(): void {
  collect = undefined;
}
