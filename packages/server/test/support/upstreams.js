// Servers for calls to go to. Each is closed when its test ends.

import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import net from "node:net";
import { testCertificate } from "./certificates.js";

/** On Windows, Node's own `fetch` makes every call. */
export const callsByCore = process.platform !== "win32";

/** Gives `origin`, `server`, and `sockets`, which holds every connection that was ever made. */
export async function listenAsUpstream(t, server, scheme = "http", path = undefined) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(path ? server.listen(path) : server.listen(0, "127.0.0.1"), "listening");
  return { origin: `${scheme}://127.0.0.1:${server.address().port}`, server, sockets };
}

export function httpUpstream(t, handler, options = {}) {
  return listenAsUpstream(t, http.createServer(options, handler));
}

/** It speaks HTTP/2 and HTTP/1.1. Its result's `tls` is the option that trusts it. */
export async function secureUpstream(t, handler, options = {}) {
  const { cert, key } = testCertificate();
  const server = http2.createSecureServer({ cert, key, allowHTTP1: true, ...options }, handler);
  return { ...(await listenAsUpstream(t, server, "https")), tls: { ca: cert } };
}

/** `answer` gets each whole request, as its `line`, `fields` and `body`, and the socket to write to. */
export function rawUpstream(t, answer) {
  const server = net.createServer({ noDelay: true }, (socket) => {
    let input = "";
    socket.setEncoding("latin1").on("data", (text) => {
      input += text;
      for (let taken = takeRequest(input); taken; taken = takeRequest(input)) {
        input = taken.rest;
        answer(taken.request, socket);
      }
    });
  });
  return listenAsUpstream(t, server);
}

function takeRequest(input) {
  const headEnd = input.indexOf("\r\n\r\n");
  if (headEnd < 0) return undefined;
  const [line, ...fields] = input.slice(0, headEnd).split("\r\n");
  let [body, at] = ["", headEnd + 4];
  if (fields.includes("transfer-encoding: chunked")) {
    for (let size = -1; size !== 0; at += size + 2) {
      const lineEnd = input.indexOf("\r\n", at);
      if (lineEnd < 0) return undefined;
      [size, at] = [Number.parseInt(input.slice(at, lineEnd), 16), lineEnd + 2];
      body += input.slice(at, at + size);
    }
  } else {
    const length = Number(/^content-length: (\d+)$/im.exec(fields.join("\n"))?.[1] ?? 0);
    [body, at] = [input.slice(at, at + length), at + length];
  }
  return at > input.length ? undefined : { request: { line, fields, body }, rest: input.slice(at) };
}

/** A port on loopback that refuses connections. */
export async function deadOrigin(t) {
  const { origin, server } = await listenAsUpstream(t, net.createServer());
  await once(server.close(), "close");
  return origin;
}
