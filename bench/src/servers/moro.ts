// The lab's benchmark routes on @morojs/engine's own calls. It has no Request or Response.

import engine from "@morojs/engine";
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
import { announce, appPath, tls, wantsHttp2 } from "./flags.js";

type Handler = (id: number) => unknown;

/** The methods, in the order of the engine's numbers for them. */
const METHODS = ["GET", "POST"];

const server = engine.serve(
  {
    onRequest: appPath === "async" ? async (...call) => dispatch(...call) : dispatch,
    onAborted() {},
    onWritable() {},
  },
  { ssl: tls, http2: wantsHttp2, backlog: 4096 },
);

const prepare = (status: number, type: string): number =>
  engine.prepareResponse(server, status, ["content-type", type]);
const TEXT = prepare(200, "text/plain;charset=utf-8");
const JSON_TYPE = prepare(200, "application/json");
const BYTES = prepare(200, "application/octet-stream");
const BAD_REQUEST = prepare(400, "text/plain;charset=utf-8");
const { respondPrepared: send, getHeader } = engine;

const getRoutes: Record<string, Handler> = {
  "/bench/plaintext": (id) => send(id, TEXT, GREETING),
  "/bench/json": (id) => send(id, JSON_TYPE, JSON.stringify({ message: GREETING })),
  "/bench/headers": (id) => {
    const [agent, language] = [getHeader(id, "user-agent"), getHeader(id, "accept-language")];
    send(id, TEXT, describeVisitor(agent, language, getHeader(id, "cookie")));
  },
  "/bench/async": async (id) => send(id, TEXT, await lookUpGreeting()),
  "/bench/large": (id) => send(id, BYTES, LARGE_BODY),
  "/bench/compute": (id) => {
    const steps = stepsOf(`?${engine.getQuery(id)}`);
    if (steps === undefined) send(id, BAD_REQUEST, "Bad Request");
    else send(id, TEXT, String(compute(steps)));
  },
  "/bench/stream": async (id) => {
    engine.writeHeadPrepared(id, BYTES);
    const last = STREAM_CHUNKS.length - 1;
    for (let index = 0; index < last; index++) {
      engine.write(id, STREAM_CHUNKS[index]);
      await nextTurn();
    }
    // On Node 20, `end` drops the bytes that it is given once V8 has optimised the call.
    engine.write(id, STREAM_CHUNKS[last]);
    engine.end(id);
  },
};

function postOrder(id: number): void {
  try {
    send(id, JSON_TYPE, JSON.stringify(totalOrder(JSON.parse(engine.getBodyText(id) ?? ""))));
  } catch {
    send(id, BAD_REQUEST, "Bad Request");
  }
}

const routes = new Map<string, { method: string; handle: Handler }>();
for (const [path, handle] of Object.entries(getRoutes)) routes.set(path, { method: "GET", handle });
routes.set("/bench/post", { method: "POST", handle: postOrder });

function dispatch(id: number, method: number, path: string): void {
  const route = routes.get(path);
  if (route === undefined) engine.respond(id, 404, null, "Not Found");
  else if (route.method !== METHODS[method]) engine.respond(id, 405, null, "Method Not Allowed");
  else route.handle(id);
}

announce({ port: engine.listen(server, "127.0.0.1", 0) });
