// Puts Node's own servers on the core. Their classes stay the same objects, so it does not matter
// who has imported them, or how.

import http from "node:http";
import https from "node:https";
import { syncBuiltinESMExports } from "node:module";
import { bind, putOnCore } from "./node/servers.js";

export function takeOverNodeServers(): void {
  // The command line and the preload may both call this.
  if (Object.hasOwn(http.Server.prototype, "handoff")) return;
  putOnCore(http.Server.prototype, true);
  putOnCore(https.Server.prototype, true);

  // http.Server's constructor drops options that it does not know, such as `handoff`.
  const nodesOwn = http.createServer as (...values: unknown[]) => http.Server;
  http.createServer = function createServer(...values: unknown[]): http.Server {
    const server = nodesOwn(...values);
    bind(server, true, values[0]);
    return server;
  } as typeof http.createServer;
  syncBuiltinESMExports();
}
