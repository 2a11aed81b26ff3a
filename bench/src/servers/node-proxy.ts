// The proxy scenario's server on node:http, which pipes each request to the upstream and back.

import { createServer, request } from "node:http";
import { UPSTREAM } from "./upstream.js";

const { hostname, port } = new URL(UPSTREAM);

createServer((incoming, response) => {
  const { method, url: path, headers } = incoming;
  const outgoing = request({ hostname, port, method, path, headers }, (answer) => {
    answer.pipe(response.writeHead(answer.statusCode as number, answer.headers));
  });
  incoming.pipe(outgoing.on("error", () => response.destroy()));
}).listen(3000);
