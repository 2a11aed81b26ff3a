// The lab's plain text and compute routes on node:http2's own stream API, which costs less than its
// compatibility API.

import { createSecureServer, type ServerHttp2Stream } from "node:http2";
import { compute, GREETING, stepsOf } from "handoff-lab/benchmark-work";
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

/** A client that leaves resets its streams, and an unhandled reset would end the process. */
function ignore(): void {}

const server = createSecureServer({ ...tls });
server.on("stream", (stream, headers) => {
  stream.on("error", ignore);
  const path = headers[":path"] ?? "";
  const steps = path.startsWith("/bench/compute?") ? stepsOf(path) : undefined;
  if (path !== "/bench/plaintext" && steps === undefined) send(stream, 404, "Not Found");
  else if (headers[":method"] !== "GET") send(stream, 405, "Method Not Allowed");
  else send(stream, 200, steps === undefined ? GREETING : String(compute(steps)));
});
listen(server);
