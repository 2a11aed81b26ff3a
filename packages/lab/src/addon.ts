// The lab's own addon, as crates/lab defines it.

import { findAddon } from "handoff-server/internal";

interface Addon {
  /** For a server to answer `/native/api/` with. */
  controlRoute(): object;
  selfSigned(names: string[]): { cert: string; key: string };
}

export function loadAddon(): Addon {
  return findAddon("lab", import.meta.url) as Addon;
}
