import { createServer } from "node:http";
import { GREETING } from "handoff-lab/benchmark-work";

createServer((_, response) => {
  response.writeHead(200, { "content-type": "text/plain", "content-length": GREETING.length });
  response.end(GREETING);
}).listen(3000);
