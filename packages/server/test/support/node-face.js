// A small node:http server on the core, to show that the wire carries all that such a face needs.

import { createServer, IncomingMessage, ServerResponse } from "node:http";
import { Duplex, Writable } from "node:stream";
import { Core } from "../../dist/core/core.js";
import { Flag } from "../../dist/wire/layout.js";
import { headOf, RequestFields, senderOf } from "../../dist/wire/request-text.js";

const POLICY = {
  makesUrls: false,
  connectionEvents: true,
  handOver: "unusual",
  pipelineDepth: 8,
  sendsContinue: false,
  unaskedBytes: 65_536,
  drainBytes: 2 ** 53,
};

const LIMITS = {
  maxHeaderSize: 16_384,
  maxRequestBodySize: 2 ** 53,
  maxConnections: 99,
  maxRequests: 99,
};

/** A Duplex over a stream. A write's callback waits until the kernel has the bytes. */
function socketOn(stream) {
  const written = [];
  const socket = new Duplex({
    read: () => stream.askForInput(),
    write(chunk, _, done) {
      written.push(done);
      stream.write(chunk, Flag.RECEIPT);
    },
    destroy: (error, done) => done(error, stream.abort()),
    final: (done) => done(void stream.write("", Flag.END)),
  });
  stream.listener = {
    onData(body, _, isLast) {
      stream.consume(body.length);
      socket.push(body);
      if (isLast) socket.push(null);
    },
    onWritten: () => written.shift()(),
    onAbort: () => socket.destroy(),
    onDrain() {},
  };
  return socket;
}

function serveRequest(server, socket, stream, text, body) {
  const request = new IncomingMessage(socket);
  const [method, url, version] = headOf(text).split(/[ \r]/);
  const minor = Number(version.at(-1));
  Object.assign(request, {
    method,
    url,
    httpVersion: `1.${minor}`,
    httpVersionMajor: 1,
    httpVersionMinor: minor,
  });
  const fields = new RequestFields(text).rawList();
  request._addHeaderLines(fields, fields.length);
  request._read = () => stream.askForInput();

  const response = new ServerResponse(request);
  response.shouldKeepAlive = minor === 1 && request.headers.connection !== "close";
  const written = [];
  // Node frames the response, so its bytes follow an empty head as they are.
  stream.respond(200, Flag.VERBATIM, "", "");
  const write = (chunk, _, done) => {
    written.push(done);
    stream.write(chunk, Flag.RECEIPT);
  };
  response.assignSocket(new Writable({ write }));
  response.on("finish", () => stream.write("", Flag.END));
  stream.listener = {
    onData(chunk, _, isLast) {
      stream.consume(chunk.length);
      if (chunk.length > 0) request.push(chunk);
      request.complete = isLast;
      if (isLast) request.push(null);
    },
    onTrailers(lines) {
      request.complete = true;
      const trailers = lines.trimEnd().split(/[:\n]/);
      request._addHeaderLines(trailers, trailers.length);
    },
    onWritten: () => written.shift()(),
    onAbort() {},
    onDrain() {},
  };
  stream.listener.onData(body, 0, !stream.isReadable);
  if (request.headers.expect) response.writeContinue();
  server.emit("request", request, response);
  return true;
}

/** `events` gets a line for each connection's opening and closing. */
export function nodeServerOnCore(mode, listener, events = []) {
  const [server, sockets] = [createServer(listener), []];
  const face = {
    onOpen(slot) {
      sockets[slot] = new Duplex({ read() {} });
      events.push("open");
    },
    onClose: () => events.push("close"),
    onTunnel: (stream) => server.emit("connection", socketOn(stream)),
    onRequest: (stream, _flags, _value, text, body) =>
      serveRequest(server, sockets[senderOf(text).connection], stream, text, body),
  };
  const paths = { loggedPaths: [], timedPaths: [], trace: false };
  const options = { ringSize: 65_536, ...mode, ...LIMITS, ...paths, policy: POLICY, http1: true };
  return { server, core: new Core(options, face) };
}
