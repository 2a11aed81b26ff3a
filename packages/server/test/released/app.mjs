const isNodes = Object.getPrototypeOf(Response.prototype) === Object.prototype;

// A flag must win over each of these. A variable no longer does, so the test of those leaves them out.
const own = process.env.TEST_VARIABLES
  ? {}
  : { port: 1, hostname: "127.0.0.2", handoff: "batched" };

export default {
  ...own,
  routes: { "/fixed": new Response("fixed") },
  fetch: async (request, { handoff }) =>
    Response.json({ handoff, isNodes, pid: process.pid, body: await request.text() }),
};
