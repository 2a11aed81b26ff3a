// The public types of the node:http face.

import type { Handoff } from "./server.js";

/** What `createServer` takes beyond Node's options. */
export interface HandoffOptions {
  /** The default is the variable `HANDOFF`, or else `inline`. */
  handoff?: Handoff;
}

/** What a server has beyond Node's members. */
export interface OnHandoff {
  /** The mode. Undefined for a server that the preload has left to Node. */
  readonly handoff: Handoff | undefined;
  stats(): NodeServerStats;
}

/** What `server.stats()` gives. */
export interface NodeServerStats {
  totalConnections: number;
  totalRequests: number;
  /** The requests that Node's own parser had to read, which is slower, by the cause. */
  fallbacks: Record<"upgrade" | "unusual" | "slow" | "raw", number>;
}
