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

/** Whatever is not ours is looked up in Node's module, and set there, as `globalAgent` may be. */
const standIn: Omit<typeof http, "Server" | "createServer"> & {
  Server: typeof Server;
  createServer: typeof createServer;
} = Object.setPrototypeOf({ Server, createServer }, http);
export default standIn;
