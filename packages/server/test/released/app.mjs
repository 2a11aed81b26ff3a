const isNodes = Object.getPrototypeOf(Response.prototype) === Object.prototype;

export default {
  // The variable or the flag must win over each of these.
  port: 1,
  hostname: "127.0.0.2",
  handoff: "batched",
  routes: { "/fixed": new Response("fixed") },
  fetch: async (request, { handoff }) =>
    Response.json({ handoff, isNodes, pid: process.pid, body: await request.text() }),
};
