import { byId } from "./dom.js";
import { askLab } from "./lab.js";

/** Asks the lab for its state, which a restart may have changed, and shows that in the header. */
export async function refreshHeader(): ReturnType<typeof askLab> {
  const line = byId("connection");
  try {
    const status = await askLab();
    line.textContent = `${status.handoff} mode · ${status.protocol}`;
    return status;
  } catch (error) {
    line.textContent = "not connected";
    throw error;
  }
}
