// Notices a server that stops or freezes during a run. It sends no request while the run
// progresses.

import { sleep } from "./basics.js";
import { refreshHeader, showConnection } from "./header.js";
import { answersOnAnotherConnection, ServerStopped } from "./lab.js";

const QUIET_MS = 1000;
const STALLED_MS = 3000;

/** Watches the server for the length of one run, from its construction until `until` aborts. */
export class Watchdog {
  #heardAt = performance.now();
  #isAsking = false;
  #isKnocking = false;
  #isStalled = false;

  /** `onStall` gets the seconds of silence, and 0 when the silence ends. */
  constructor(until: AbortSignal, onStop: (error: Error) => void, onStall: (s: number) => void) {
    void (async () => {
      for (await sleep(QUIET_MS); !until.aborted; await sleep(QUIET_MS)) {
        const quietMs = performance.now() - this.#heardAt;
        // The page itself may have held up the timer, so only an unanswered request is a stall.
        const isStalled = this.#isKnocking && quietMs >= STALLED_MS;
        if (isStalled) showConnection("not answering", true);
        if (isStalled || this.#isStalled) onStall(isStalled ? Math.round(quietMs / 1000) : 0);
        this.#isStalled = isStalled;
        if (quietMs < QUIET_MS) continue;
        if (!this.#isAsking) void this.#ask(until, onStop);
        else if (!this.#isKnocking) void this.#knock(until);
      }
    })();
  }

  noteProgress(): void {
    this.#heardAt = performance.now();
  }

  async #ask(signal: AbortSignal, onStop: (error: Error) => void): Promise<void> {
    this.#isAsking = true;
    try {
      await refreshHeader(signal);
      this.noteProgress();
    } catch (error) {
      if (error instanceof ServerStopped) onStop(error);
    }
    this.#isAsking = false;
  }

  /**
   * Tries another connection, since `#ask` may be queued in the browser behind the run's requests.
   */
  async #knock(signal: AbortSignal): Promise<void> {
    this.#isKnocking = true;
    if (await answersOnAnotherConnection(signal)) this.noteProgress();
    this.#isKnocking = false;
  }
}
