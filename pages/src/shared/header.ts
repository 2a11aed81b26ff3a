// Keeps the page header's line about the server up to date.

import type { LabStatus } from "handoff-lab/answers";
import { byId, say } from "./dom.js";
import { askLab, ServerStopped } from "./lab.js";

export function showConnection(text: string, isProblem = false): void {
  say(byId("connection"), text, isProblem);
}

/** Asks the lab for its state, which a restart may have changed, and shows that in the header. */
export async function refreshHeader(signal?: AbortSignal): ReturnType<typeof askLab> {
  try {
    const status = await askLab(signal);
    showConnection(`${status.handoff} mode · ${status.protocol}`);
    return status;
  } catch (error) {
    if (error instanceof ServerStopped) showConnection("not connected", true);
    throw error;
  }
}

/**
 * Returns the field that marks a result if the server has frozen since it gave `before`. It throws
 * if the server has stopped.
 */
export async function freezeSince(
  before: LabStatus,
  signal: AbortSignal,
): Promise<{ frozenMs?: number }> {
  const frozenMs = Math.round((await refreshHeader(signal)).frozenMs - before.frozenMs);
  return frozenMs > 0 ? { frozenMs } : {};
}
