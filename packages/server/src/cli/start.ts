// Starts a server as the command line does: traced if that was asked for, and with its process tuned.

import { loadAddon } from "../addon.js";
import type { Core } from "../core/core.js";
import { coreOf, HandoffServer, type Internals } from "../server.js";
import type { Settings } from "../settings/index.js";
import { exitOnFailure } from "./exit.js";
import { tuneCollector } from "./garbage.js";
import { openTrace, startTraced, type TracedThreads } from "./trace-file.js";

export interface StartOptions {
  traceFile: string | undefined;
  /** Tells this server's trace file from the others'. */
  name?: string;
  internals?: Internals;
  /** Present if other threads answer the requests. */
  threads?: TracedThreads;
}

export function startServer(
  settings: Settings,
  { traceFile, name, internals, threads }: StartOptions,
): HandoffServer {
  const all = { ...internals, onFailure: exitOnFailure };
  let server!: HandoffServer;
  const begin = ({
    trace = false,
    ...hooks
  }: {
    trace?: boolean;
  } = {}): { core: Core; address: string } => {
    server = new HandoffServer({ ...settings, trace }, { ...all, ...hooks });
    return { core: coreOf(server), address: settings.unix ?? `port ${server.port}` };
  };
  if (traceFile === undefined) begin();
  else startTraced(settings, openTrace(traceFile, name), begin, threads);
  // These change the whole process, which is the command line's own.
  loadAddon().keepFreedMemory();
  tuneCollector();
  coreOf(server).pipe.collectsEarly = true;
  return server;
}
