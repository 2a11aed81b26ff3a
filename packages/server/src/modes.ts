// A mode pairs a carrier, which moves the pipe's messages, with a host, where the core runs.

import type { Carrier } from "#pipe";
import type { Handoff } from "./api/server.js";
import { HandoffError } from "./errors.js";
import { PLATFORM, unsupportedHere } from "./platform.js";

/** The carrier and the host that one value of the `handoff` option stands for. */
export interface Mode {
  carrier: Carrier;
  /**
   * Whether the core has its own thread. If not, it runs on Node's event loop, and calls JS
   * directly.
   */
  hasOwnThread: boolean;
}

/** Every mode, from the costliest crossing to the cheapest. */
export const MODES: Record<Handoff, Mode> = {
  channel: { carrier: "channel", hasOwnThread: true },
  batched: { carrier: "batched", hasOwnThread: true },
  ring: { carrier: "ring", hasOwnThread: true },
  inline: { carrier: "ring", hasOwnThread: false },
};

/** Bun and Deno load Node's addons, but have no libuv loop for an addon to join. */
const hasLibuv = !process.versions.bun && !process.versions.deno;

export const DEFAULT_MODE: Handoff = hasLibuv && PLATFORM.hasInline ? "inline" : "ring";

export function assertCanRun(handoff: Handoff): void {
  if (MODES[handoff].hasOwnThread) return;
  if (!PLATFORM.hasInline) throw unsupportedHere(`the ${handoff} handoff`, "use ring, the default");
  if (hasLibuv) return;
  throw new HandoffError(
    "ERR_HANDOFF_UNSUPPORTED_OPTION",
    `the ${handoff} handoff needs Node's own event loop, which this runtime lacks; use ring`,
  );
}
