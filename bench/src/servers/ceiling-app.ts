// The app of the `ceiling` target, which gives fixed responses.

import { GREETING, LARGE_BODY } from "handoff-lab/benchmark-work";

/** Handoff answers `routes` in Rust, so this app measures the core and the kernel with no JS. */
export default {
  routes: {
    "/bench/plaintext": new Response(GREETING),
    "/bench/json": Response.json({ message: GREETING }),
    "/bench/large": new Response(LARGE_BODY, {
      headers: { "content-type": "application/octet-stream" },
    }),
  },
  // A request that does reach JS fails the benchmark's check.
  fetch: (): Response => new Response("Not Found", { status: 404 }),
};
