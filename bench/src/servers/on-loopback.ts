// Preloaded ahead of a node:http app. Whatever address the app asks for, it gets a free port on
// loopback, and the benchmark is told which.

import { Server as HttpServer } from "node:http";
import { Server as HttpsServer } from "node:https";
import type { AddressInfo, Server } from "node:net";

// An app's https server is not raced, but each target's copy of it needs a port of its own too.
for (const { prototype } of new Set([HttpServer, HttpsServer])) {
  const { listen } = prototype;
  const listenOnLoopback = function (this: Server, ...values: unknown[]): Server {
    const callback = values.find((value) => typeof value === "function");
    if (prototype === HttpServer.prototype) this.once("listening", () => announce(this));
    return Reflect.apply(listen, this, [{ host: "127.0.0.1", port: 0, backlog: 4096 }, callback]);
  };
  Object.assign(prototype, { listen: listenOnLoopback });
}

function announce(server: Server): void {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/ (peer)`);
}
