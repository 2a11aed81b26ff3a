// The lab's plain text on node:http2's own stream API, which costs less than its compatibility API.

import { createSecureServer, type ServerHttp2Stream } from "node:http2";
import { GREETING } from "handoff-lab/benchmark-work";
import { tls } from "./flags.js";
import { listen } from "./node-listen.js";

function send(stream: ServerHttp2Stream, status: number, body: string): void {
  stream.respond({
    ":status": status,
    "content-type": "text/plain;charset=utf-8",
    "content-length": Buffer.byteLength(body),
  });
  stream.end(body);
}

/** A client that leaves resets its streams, which would otherwise end the process. */
function ignore(): void {}

const server = createSecureServer({ ...tls });
server.on("stream", (stream, headers) => {
  stream.on("error", ignore);
  if (headers[":path"] !== "/bench/plaintext") send(stream, 404, "Not Found");
  else if (headers[":method"] !== "GET") send(stream, 405, "Method Not Allowed");
  else send(stream, 200, GREETING);
});
listen(server);
