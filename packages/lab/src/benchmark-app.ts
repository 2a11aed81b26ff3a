// The benchmark's routes alone, as an ordinary app that also runs on Bun and Deno.

import { type BenchmarkRoute, benchmarkRoutes, echo } from "./benchmark-routes.js";
import { createRouter } from "./router.js";

const home: BenchmarkRoute = {
  method: "GET",
  path: "/",
  description: "this list",
  handle: () => new Response(listing),
};

const routes: BenchmarkRoute[] = [home, ...benchmarkRoutes];

const listing: string = routes
  .map(({ method, path, description }) => `${method.padEnd(5)}${path.padEnd(18)}${description}\n`)
  .join("");

export default { fetch: createRouter(routes), websocket: echo };
