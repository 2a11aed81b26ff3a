// The WebSocket echo and broadcast on the ws package. Its optional native addons would change
// nothing: ws calls neither for an echo of under 32 bytes, and sends with no mask.

import { createServer } from "node:http";
import { type RawData, WebSocketServer } from "ws";
import { appPath } from "./flags.js";
import { listen } from "./node-listen.js";

const server = createServer((_, response) => response.writeHead(426).end());
const sockets = new WebSocketServer({ server, path: "/bench/echo" }).on("connection", (socket) => {
  socket.on("error", console.error);
  const echo = (data: RawData, binary: boolean): void => socket.send(data, { binary });
  socket.on("message", appPath === "broadcast" ? broadcast : echo);
});
listen(server);

function broadcast(data: RawData, binary: boolean): void {
  for (const client of sockets.clients) client.send(data, { binary });
}
