import type { AddressInfo, Server } from "node:net";
import { announce } from "./flags.js";

export function listen(server: Server): void {
  server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
    announce(server.address() as AddressInfo),
  );
}
