// What a node:http server adds to Node's own, as its users see it.

import type { Handoff } from "./server.js";

export interface HandoffOptions {
  /** The default is the variable `HANDOFF`, or else `inline`. */
  handoff?: Handoff;
}

export interface NodeServerStats {
  totalConnections: number;
  totalRequests: number;
  /** The requests that Node's own parser read, which is slower, by the cause. */
  fallbacks: Record<"upgrade" | "unusual" | "slow" | "raw", number>;
}

export interface OnHandoff {
  /** The mode. Undefined for a server that the preload has left to Node. */
  readonly handoff: Handoff | undefined;
  stats(): NodeServerStats;
}
