// The file scenario's server on node:http, which streams the file for each request.

import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import { pipeline } from "node:stream";
import { LARGE_FILE } from "./payloads.js";

createServer(async (_, response) => {
  const { size } = await stat(LARGE_FILE);
  response.writeHead(200, { "content-type": "text/plain", "content-length": size });
  pipeline(createReadStream(LARGE_FILE, { highWaterMark: 256 * 1024 }), response, () => {});
}).listen(3000);
