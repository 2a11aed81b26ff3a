// Preloaded ahead of a node:http app. Whatever address that asks for, it gets a free port on
// loopback, and the benchmark is told which.

import { Server } from "node:http";
import type { AddressInfo } from "node:net";

const { listen } = Server.prototype;

Server.prototype.listen = function (this: Server, ...values: unknown[]): Server {
  const callback = values.find((value) => typeof value === "function");
  this.once("listening", () => {
    console.log(`Listening on http://127.0.0.1:${(this.address() as AddressInfo).port}/ (peer)`);
  });
  return Reflect.apply(listen, this, [{ host: "127.0.0.1", port: 0, backlog: 4096 }, callback]);
};
