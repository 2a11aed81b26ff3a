import { HandoffError } from "../errors.js";
import type { Listen, Receiver } from "../pipe/pipe.js";
import { RingPipe } from "./ring.js";

/** Bun and Deno load Node's addons, but have no libuv loop for one to join. */
export const canRunInline = !process.versions.bun && !process.versions.deno;

/**
 * The core runs on this thread, and calls in with each batch. Messages lie in the same rings as
 * in `ring`. The core reads the answers when the call returns, so no thread is ever woken.
 */
export class InlinePipe extends RingPipe {
  override readonly crossesThreads = false;

  constructor(listen: Listen, receiver: Receiver, capacity: number) {
    if (!canRunInline) {
      throw new HandoffError(
        "ERR_HANDOFF_UNSUPPORTED_OPTION",
        "the inline handoff needs Node's own event loop, which this runtime lacks; use ring",
      );
    }
    super(listen, receiver, capacity, "inline");
  }
}
