// The lab's `/bench/` routes, which `bench:server` races on every runtime that takes a fetch app.

import {
  compute,
  describeVisitor,
  GREETING,
  LARGE_BODY,
  lookUpGreeting,
  MAX_STEPS,
  nextTurn,
  type Order,
  STREAM_CHUNKS,
  stepsOf,
  totalOrder,
} from "./benchmark-work.js";
import type { Route } from "./router.js";

/** The argument that a runtime passes after the request. Handoff's and Bun's have `upgrade`. */
export interface AnyServer {
  upgrade?(request: Request): boolean;
}

/** A route that runs on any of the runtimes, with a description for the list of routes. */
export type BenchmarkRoute = Route<AnyServer | undefined> & { description: string };

/** Every route but the echo uses only standard classes, so that each runtime runs the same code. */
export const benchmarkRoutes: BenchmarkRoute[] = [
  {
    method: "GET",
    path: "/bench/plaintext",
    description: "13 bytes of text",
    handle: () => new Response(GREETING),
  },
  {
    method: "GET",
    path: "/bench/json",
    description: "a small object, serialised for each request",
    handle: () => Response.json({ message: GREETING }),
  },
  {
    method: "GET",
    path: "/bench/headers",
    description: "reads User-Agent, Accept-Language and Cookie",
    handle: ({ headers }) =>
      new Response(
        describeVisitor(
          headers.get("user-agent"),
          headers.get("accept-language"),
          headers.get("cookie"),
        ),
      ),
  },
  {
    method: "POST",
    path: "/bench/post",
    description: "totals a JSON order: { id, items: [{ quantity, cents }] }",
    handle: async (request) => {
      try {
        return Response.json(totalOrder((await request.json()) as Order));
      } catch {
        return new Response("The body must be a JSON order with a list of items", { status: 400 });
      }
    },
  },
  {
    method: "GET",
    path: "/bench/async",
    description: "awaits a promise, then answers",
    handle: async () => new Response(await lookUpGreeting()),
  },
  {
    method: "GET",
    path: "/bench/large",
    description: "64 KiB of bytes",
    handle: () =>
      new Response(LARGE_BODY, { headers: { "content-type": "application/octet-stream" } }),
  },
  {
    method: "GET",
    path: "/bench/compute",
    description: "hashes for ?steps=N steps",
    handle: (request) => {
      const steps = stepsOf(request.url);
      return steps === undefined
        ? new Response(`steps must be a whole number up to ${MAX_STEPS}`, { status: 400 })
        : new Response(String(compute(steps)));
    },
  },
  {
    method: "GET",
    path: "/bench/stream",
    description: "2 KiB in eight chunks, a turn of the event loop apart",
    handle: () =>
      new Response(streamChunks(), { headers: { "content-type": "application/octet-stream" } }),
  },
  {
    method: "GET",
    path: "/bench/echo",
    description: "a WebSocket that sends each message back",
    handle: (request, server) =>
      server?.upgrade?.(request)
        ? undefined
        : new Response("Upgrade Required", { status: 426, headers: { upgrade: "websocket" } }),
  },
];

type Message = string | Uint8Array;

export const echo = {
  message(socket: { send(message: Message): unknown }, message: Message): void {
    socket.send(message);
  },
};

function streamChunks(): ReadableStream<Uint8Array> {
  let sent = 0;
  return new ReadableStream({
    async pull(controller) {
      if (sent > 0) await nextTurn();
      controller.enqueue(STREAM_CHUNKS[sent++]);
      if (sent === STREAM_CHUNKS.length) controller.close();
    },
  });
}
