// The work of the `register` preload, whichever copy of the package or loader runs it.

import { isMainThread } from "node:worker_threads";
import { traceEveryServer } from "./cli/node/tracing.js";
import { takeOverNodeServers } from "./take-over.js";

export function preload(): void {
  const traceFile = process.env.HANDOFF_TRACE?.trim();
  if (traceFile && isMainThread) traceEveryServer(traceFile);
  takeOverNodeServers();
}
