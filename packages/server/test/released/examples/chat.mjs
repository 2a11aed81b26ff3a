// A chat room. Connect to ws://127.0.0.1:3000/?name=Ada

export default {
  fetch(request, server) {
    const name = new URL(request.url).searchParams.get("name") ?? "guest";
    if (server.upgrade(request, { data: { name } })) return;
    return new Response("Connect with a WebSocket", { status: 426 });
  },
  websocket: {
    maxPayloadLength: 4096,
    open(ws) {
      ws.subscribe("room");
      ws.publish("room", `${ws.data.name} joined`);
    },
    message: (ws, text) => ws.publish("room", `${ws.data.name}: ${text}`),
    close: (ws) => ws.publish("room", `${ws.data.name} left`),
  },
};
