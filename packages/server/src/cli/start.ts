// Starts a server as the command line does: with its process tuned, and traced if that was asked
// for.

import { loadAddon } from "../addon.js";
import type { Core } from "../core/core.js";
import { coreOf, HandoffServer, type Internals } from "../server.js";
import type { Settings } from "../settings/index.js";
import { exitOnFailure } from "./exit.js";
import { tuneCollector } from "./garbage.js";
import { openTrace, startTraced, type TracedThreads } from "./trace-file.js";

/**
 * What the command line adds to a server's settings: its trace, and its links to workers or
 * threads.
 */
export interface StartOptions {
  traceFile: string | undefined;
  /** The suffix that tells this server's trace file from those of the others. */
  name?: string;
  internals?: Internals;
  /** The threads that answer the requests, if the calling thread does not. */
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
  // These calls change the whole process, which the command line owns.
  loadAddon().keepFreedMemory();
  tuneCollector();
  coreOf(server).pipe.collectsEarly = true;
  return server;
}
