// Joins the small chunks that a stream yields in turn after turn of the event loop. Each would
// otherwise be a write of its own, which costs far more than making it did.

import { performance } from "node:perf_hooks";
import { inNextTurn, type Payload } from "handoff-pipe";
import { Window } from "../wire/layout.js";
import type { Stream } from "./stream.js";

const MOST_BYTES = 16 * 1024;
const LONGEST_MS = 10;

/** One callback in each turn serves them all. */
let holding: Cork[] = [];

function review(): void {
  const now = performance.now();
  holding = holding.filter((cork) => cork.keepsHolding(now));
  if (holding.length > 0) inNextTurn(review);
}

export class Cork {
  readonly #stream: Stream;
  #chunks: Uint8Array[] = [];
  #bytes = 0;
  /** Set while it is among `holding`. */
  #since: number | undefined;
  #hasGrown = false;
  /** Its producer blocks between chunks, as for a report of progress, so none is held again. */
  #isSlow = false;

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  /** The chunk is copied before this returns. */
  write(chunk: Uint8Array): void {
    if (this.#bytes + chunk.length > MOST_BYTES) this.flush();
    if (this.#isSlow || chunk.length > MOST_BYTES / 2) {
      this.flush();
      this.#stream.write(chunk);
      return;
    }
    this.#chunks.push(Buffer.from(chunk));
    this.#bytes += chunk.length + Window.CHUNK_COST;
    this.#hasGrown = true;
    if (this.#since !== undefined) return;
    this.#since = performance.now();
    if (holding.push(this) === 1) inNextTurn(review);
  }

  /** Gives what it holds, for the caller to send. */
  take(): Payload {
    const chunks = this.#chunks;
    this.#chunks = [];
    this.#bytes = 0;
    return chunks.length > 1 ? Buffer.concat(chunks) : (chunks[0] ?? "");
  }

  flush(): void {
    if (this.#bytes > 0) this.#stream.write(this.take());
  }

  /** It holds until a turn brings no chunk, or the first has waited too long. */
  keepsHolding(now: number): boolean {
    const isLate = now - (this.#since ?? now) > LONGEST_MS;
    if (this.#hasGrown && !isLate) {
      this.#hasGrown = false;
      return true;
    }
    this.#isSlow = isLate && this.#chunks.length <= 2;
    this.#since = undefined;
    this.flush();
    return false;
  }
}
