import { serve } from "handoff-http";

const server = serve({
  handoff: process.argv[2],
  log: "text",
  fetch(request, server) {
    if (request.url.endsWith("/unref")) setTimeout(() => server.unref(), 20);
    return new Response(server.hostname);
  },
});
server.unref();
server.ref();
console.log("ready");
