// The lab's `/api/{size}` on node:https.

import { createServer } from "node:https";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { UploadAnswer } from "handoff-lab/answers";
import { chunksOf } from "handoff-lab/pattern";
import { tls } from "./flags.js";
import { listen } from "./node-listen.js";

const server = createServer({ ...tls }, (request, response) => {
  const size = Number(/^\/api\/(\d+)/.exec(request.url ?? "")?.[1] ?? 0);
  if (request.method === "GET") {
    response.writeHead(200, { "content-type": "application/octet-stream", "content-length": size });
    // The pipeline fails only when the client leaves.
    pipeline(Readable.from(chunksOf(size)), response).catch(() => {});
    return;
  }
  const started = performance.now();
  const answer: UploadAnswer = { bytes: 0, ms: 0, halfwayMs: 0 };
  request.on("data", ({ length }: Buffer) => {
    answer.bytes += length;
    if (answer.bytes * 2 >= size) answer.halfwayMs ||= performance.now() - started;
  });
  request.on("end", () => {
    response.statusCode = answer.bytes === size ? 200 : 400;
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ ...answer, ms: performance.now() - started }));
  });
});
listen(server);
