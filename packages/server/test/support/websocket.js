// What tests need to speak WebSocket by hand, and to watch a server's first socket.

import { deferred } from "./harness.js";

/** The example key of RFC 6455 section 1.3. */
export const HANDSHAKE = [
  "Connection: keep-alive, Upgrade",
  "Upgrade: WebSocket",
  "Sec-WebSocket-Version: 13",
  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
];

/** A short frame from a client, masked with zeros. */
export const frame = (first, text) =>
  `${String.fromCharCode(first, 0x80 | text.length)}\0\0\0\0${text}`;

export const upgrading = (request, server) =>
  server.upgrade(request) ? undefined : new Response("not upgraded", { status: 426 });

/** Starts a server, and gives the first socket that opens and the way it closes. */
export function watch(start, handlers) {
  const [opened, closed] = [deferred(), deferred()];
  const close = (_, code, reason) => closed.resolve([code, reason]);
  const app = start({ fetch: upgrading, websocket: { open: opened.resolve, close, ...handlers } });
  return { ...app, opened: opened.promise, closed: closed.promise };
}
