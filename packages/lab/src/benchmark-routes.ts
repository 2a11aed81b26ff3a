import {
  compute,
  describeVisitor,
  GREETING,
  LARGE_BODY,
  lookUpGreeting,
  MOST_STEPS,
  type Order,
  stepsOf,
  totalOrder,
} from "./benchmark-work.js";
import type { Route } from "./router.js";

/** These use only the standard Request and Response, so that every runtime runs the same code. */
export const benchmarkRoutes: Route[] = [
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
        ? new Response(`steps must be a whole number up to ${MOST_STEPS}`, { status: 400 })
        : new Response(String(compute(steps)));
    },
  },
];
