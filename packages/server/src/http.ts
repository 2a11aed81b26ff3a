// Stands in for node:http. `createServer` and `Server` are ours, and the rest is Node's.

import http, {
  type IncomingMessage,
  type RequestListener,
  type ServerOptions,
  type ServerResponse,
} from "node:http";
import type { HandoffOptions, NodeServerStats, OnHandoff } from "./api/node.js";
import type { Handoff } from "./api/server.js";
import { bind, putOnCore } from "./node/servers.js";

export * from "node:http";

type In = typeof IncomingMessage;
type Out<Request extends In> = typeof ServerResponse<InstanceType<Request>>;

/**
 * A node:http server whose connections are read by Handoff's core.
 *
 * @example
 * const server = new Server((request, response) => response.end("Hello"));
 * server.listen(3000);
 */
export class Server<Request extends In = In, Response extends Out<Request> = typeof ServerResponse>
  extends http.Server<Request, Response>
  implements OnHandoff
{
  declare readonly handoff: Handoff;
  declare stats: () => NodeServerStats;

  constructor(listener?: RequestListener<Request, Response>);
  constructor(
    options: ServerOptions<Request, Response> & HandoffOptions,
    listener?: RequestListener<Request, Response>,
  );
  constructor(options?: unknown, listener?: RequestListener<Request, Response>) {
    super(options as ServerOptions<Request, Response>, listener);
    bind(this as unknown as http.Server, false, options);
  }
}
putOnCore(Server.prototype, false);

/**
 * Creates a server as node:http's `createServer` does, with its connections read by Handoff's core.
 * The options may also have `handoff`, which picks the mode.
 *
 * @example
 * import { createServer } from "handoff-http/http";
 *
 * createServer((request, response) => response.end("Hello")).listen(3000);
 */
export function createServer<
  Request extends In = In,
  Response extends Out<Request> = typeof ServerResponse,
>(
  options?:
    | (ServerOptions<Request, Response> & HandoffOptions)
    | RequestListener<Request, Response>,
  listener?: RequestListener<Request, Response>,
): Server<Request, Response> {
  return new Server(options as ServerOptions<Request, Response>, listener);
}

/**
 * The default export. It inherits every other member from Node's module, so that setting
 * `globalAgent` here sets it there.
 */
const standIn: Omit<typeof http, "Server" | "createServer"> & {
  Server: typeof Server;
  createServer: typeof createServer;
} = Object.setPrototypeOf({ Server, createServer }, http);
export default standIn;
