// Helps the peer servers on Node to listen on a free port of loopback.

import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";
import { announce } from "./flags.js";

/** Finds a free port, for a server that cannot tell which port it was given. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export function listen(server: Server): void {
  server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
    announce(server.address() as AddressInfo),
  );
}
