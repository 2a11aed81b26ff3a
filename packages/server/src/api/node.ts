// The public types of the node:http face.

import type { Handoff } from "./server.js";

/** What `createServer` takes beyond Node's options. */
export interface HandoffOptions {
  /** The mode. Default: the `HANDOFF` variable, or else `inline` (`ring` on Windows). */
  handoff?: Handoff;
}

/** The members that a node:http or node:https server gains on Handoff. */
export interface OnHandoff {
  /** The mode, or undefined for a server that the preload has left to Node. */
  readonly handoff: Handoff | undefined;
  /**
   * Returns the server's counts of connections, requests and fallbacks.
   *
   * @example
   * const { totalRequests, fallbacks } = server.stats();
   */
  stats(): NodeServerStats;
}

/** The counts that `server.stats()` returns for a node:http or node:https server. */
export interface NodeServerStats {
  totalConnections: number;
  totalRequests: number;
  /** The requests that fell back to Node's own parser, which is slower, by their cause. */
  fallbacks: Record<"upgrade" | "unusual" | "slow" | "raw", number>;
}
