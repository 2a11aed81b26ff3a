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
