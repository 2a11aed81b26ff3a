// The lab's echo on the ws package. Its optional native addons would change nothing: it calls
// neither bufferutil nor utf-8-validate for a message of under 32 bytes.

import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { listen } from "./node-listen.js";

const server = createServer((_, response) => response.writeHead(426).end());
new WebSocketServer({ server, path: "/bench/echo" }).on("connection", (socket) => {
  socket.on("error", console.error);
  socket.on("message", (data, isBinary) => socket.send(data, { binary: isBinary }));
});
listen(server);
