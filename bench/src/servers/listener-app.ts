// The listener scenario's app: a plain node:http server that answers every request with a greeting.

import { createServer } from "node:http";
import { GREETING } from "handoff-lab/benchmark-work";

createServer((_, response) => {
  response.writeHead(200, { "content-type": "text/plain", "content-length": GREETING.length });
  response.end(GREETING);
}).listen(3000);
