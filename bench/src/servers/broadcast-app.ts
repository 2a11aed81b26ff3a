// The broadcast scenario's app: each WebSocket message is published to every connection.

import type { ServeOptions } from "handoff-server";

const TOPIC = "everyone";

export default {
  fetch: (request, server) =>
    server.upgrade(request) ? undefined : new Response("Upgrade Required", { status: 426 }),
  websocket: {
    publishToSelf: true,
    open: (ws) => ws.subscribe(TOPIC),
    message: (ws, message) => ws.publish(TOPIC, message),
  },
} satisfies ServeOptions;
