// Stands in for node:https. `createServer` and `Server` are ours, and the rest is Node's.

import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import https, { type ServerOptions } from "node:https";
import type { HandoffOptions, NodeServerStats, OnHandoff } from "./api/node.js";
import type { Handoff } from "./api/server.js";
import { putOnCore } from "./node/servers.js";

export * from "node:https";

type In = typeof IncomingMessage;
type Out<Request extends In> = typeof ServerResponse<InstanceType<Request>>;

/**
 * A node:https server whose connections are read by Handoff's core.
 *
 * @example
 * const tls = { cert: readFileSync("fullchain.pem"), key: readFileSync("privkey.pem") };
 * new Server(tls, (request, response) => response.end("Hello")).listen(8443);
 */
export class Server<Request extends In = In, Response extends Out<Request> = typeof ServerResponse>
  extends https.Server<Request, Response>
  implements OnHandoff
{
  declare readonly handoff: Handoff;
  declare stats: () => NodeServerStats;

  constructor(
    options: ServerOptions<Request, Response> & HandoffOptions,
    listener?: RequestListener<Request, Response>,
  ) {
    super(options, listener);
  }
}
putOnCore(Server.prototype, false);

/**
 * Creates a server as node:https's `createServer` does, with its connections read by Handoff's
 * core. The options may also have `handoff`, which picks the mode.
 *
 * @example
 * import { readFileSync } from "node:fs";
 * import { createServer } from "handoff-http/https";
 *
 * const tls = { cert: readFileSync("fullchain.pem"), key: readFileSync("privkey.pem") };
 * createServer(tls, (request, response) => response.end("Hello")).listen(8443);
 */
export function createServer<
  Request extends In = In,
  Response extends Out<Request> = typeof ServerResponse,
>(
  options: ServerOptions<Request, Response> & HandoffOptions,
  listener?: RequestListener<Request, Response>,
): Server<Request, Response> {
  return new Server(options, listener);
}

/**
 * The default export. It inherits every other member from Node's module, so that setting
 * `globalAgent` here sets it there.
 */
const standIn: Omit<typeof https, "Server" | "createServer"> & {
  Server: typeof Server;
  createServer: typeof createServer;
} = Object.setPrototypeOf({ Server, createServer }, https);
export default standIn;
