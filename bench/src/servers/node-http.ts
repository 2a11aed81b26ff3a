// The lab's benchmark routes written directly on node:http, with no Request or Response to pay for.

import { createServer, type RequestListener, type ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import {
  compute,
  describeVisitor,
  GREETING,
  LARGE_BODY,
  lookUpGreeting,
  nextTurn,
  STREAM_CHUNKS,
  stepsOf,
  totalOrder,
} from "handoff-lab/benchmark-work";
import { tls } from "./flags.js";
import { listen } from "./node-listen.js";

const TEXT = "text/plain;charset=utf-8";
const JSON_TYPE = "application/json";
const BYTES = "application/octet-stream";

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array) {
  response.writeHead(status, { "content-type": type, "content-length": Buffer.byteLength(body) });
  response.end(body);
}

const getRoutes: Record<string, RequestListener> = {
  "/bench/plaintext": (_, response) => send(response, 200, TEXT, GREETING),
  "/bench/json": (_, response) =>
    send(response, 200, JSON_TYPE, JSON.stringify({ message: GREETING })),
  "/bench/headers": ({ headers }, response) => {
    const visitor = describeVisitor(
      headers["user-agent"],
      headers["accept-language"],
      headers.cookie,
    );
    send(response, 200, TEXT, visitor);
  },
  "/bench/async": async (_, response) => send(response, 200, TEXT, await lookUpGreeting()),
  "/bench/large": (_, response) => send(response, 200, BYTES, LARGE_BODY),
  "/bench/compute": (request, response) => {
    const steps = stepsOf(request.url ?? "");
    if (steps === undefined) send(response, 400, TEXT, "Bad Request");
    else send(response, 200, TEXT, String(compute(steps)));
  },
  "/bench/stream": async (_, response) => {
    response.writeHead(200, { "content-type": BYTES });
    const last = STREAM_CHUNKS.length - 1;
    for (let index = 0; index < last; index++) {
      response.write(STREAM_CHUNKS[index]);
      await nextTurn();
    }
    response.end(STREAM_CHUNKS[last]);
  },
};

const postOrder: RequestListener = (request, response) => {
  const chunks: Buffer[] = [];
  request.on("data", (chunk: Buffer) => chunks.push(chunk));
  request.on("end", () => {
    try {
      const order = JSON.parse(Buffer.concat(chunks).toString());
      send(response, 200, JSON_TYPE, JSON.stringify(totalOrder(order)));
    } catch {
      send(response, 400, TEXT, "Bad Request");
    }
  });
};

const routes = new Map<string, { method: string; handle: RequestListener }>();
for (const [path, handle] of Object.entries(getRoutes)) routes.set(path, { method: "GET", handle });
routes.set("/bench/post", { method: "POST", handle: postOrder });

const dispatch: RequestListener = (request, response) => {
  const url = request.url ?? "";
  const query = url.indexOf("?");
  const route = routes.get(query === -1 ? url : url.slice(0, query));
  if (route === undefined) send(response, 404, TEXT, "Not Found");
  else if (route.method !== request.method) send(response, 405, TEXT, "Method Not Allowed");
  else route.handle(request, response);
};

listen(tls === undefined ? createServer(dispatch) : createSecureServer(tls, dispatch));
