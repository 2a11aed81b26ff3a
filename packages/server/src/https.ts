// Stands in for node:https. `createServer` and `Server` are ours, and the rest is Node's.

import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import https, { type ServerOptions } from "node:https";
import type { HandoffOptions, NodeServerStats, OnHandoff } from "./api/node.js";
import type { Handoff } from "./api/server.js";
import { putOnCore } from "./node/servers.js";

export * from "node:https";

type In = typeof IncomingMessage;
type Out<Request extends In> = typeof ServerResponse<InstanceType<Request>>;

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

export function createServer<
  Request extends In = In,
  Response extends Out<Request> = typeof ServerResponse,
>(
  options: ServerOptions<Request, Response> & HandoffOptions,
  listener?: RequestListener<Request, Response>,
): Server<Request, Response> {
  return new Server(options, listener);
}

/** Whatever is not ours is looked up in Node's module, and set there, as `globalAgent` may be. */
const standIn: Omit<typeof https, "Server" | "createServer"> & {
  Server: typeof Server;
  createServer: typeof createServer;
} = Object.setPrototypeOf({ Server, createServer }, https);
export default standIn;
