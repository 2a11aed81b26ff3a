// A request's socket can do what one of Node's can. Each case runs on Node's own server too.

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import { connect as connectHttp2, createServer as createHttp2Server } from "node:http2";
import https from "node:https";
import { connect, Server, Socket } from "node:net";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import tls, { TLSSocket } from "node:tls";
import ourHttp from "handoff-http/http";
import ourHttps from "handoff-http/https";
import { makeCertificate, makePfx, testCertificate } from "../support/certificates.js";
import { fixture } from "../support/child.js";
import { HANDOFFS, head, until } from "../support/harness.js";
import { RawClient } from "../support/raw-client.js";

const { cert, key } = testCertificate();
const LAST = head("GET /", "Connection: close");
const TRUSTING = { ca: cert, host: "127.0.0.1" };
const hello = (_, response) => response.end("hello");

async function listen(t, server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  // Node's own `close` throws once a handler has sent its socket to a child.
  t.after(() => {
    Server.prototype.close.call(server);
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** Asks for a tunnel, and gives the socket once it has one. */
async function tunnel(socket) {
  socket.write(head("CONNECT example.test:443"));
  await once(socket, "data");
  return socket;
}

const onTunnel = (use) => (_, socket) => {
  socket.write("HTTP/1.1 200 OK\r\n\r\n");
  use(socket);
};

async function askOverTls(options) {
  const socket = tls.connect({ ...TRUSTING, ...options });
  socket.write(LAST);
  return text(socket);
}

/** The value of each member of a socket that describes it, and does not vary between runs. */
function describeSocket(socket, client) {
  const facts = {
    kinds: [socket instanceof Socket, socket instanceof TLSSocket],
    ends: [socket.remotePort === client.localPort, socket.localPort === client.remotePort],
    address: socket.address().address,
    hasDescriptor: socket._handle.fd >= 0,
  };
  const members = [
    ...[
      "remoteAddress",
      "remoteFamily",
      "localAddress",
      "localFamily",
      "bytesRead",
      "bytesWritten",
    ],
    ...["pending", "connecting", "readyState", "allowHalfOpen", "bufferSize", "timeout"],
    ...["encrypted", "authorized", "authorizationError", "alpnProtocol", "servername"],
  ];
  for (const name of members) facts[name] = socket[name];
  for (const name of ["setNoDelay", "setKeepAlive", "unref", "ref"])
    facts[name] = socket[name]() === socket;
  if (!socket.encrypted) return facts;
  const calls = ["getProtocol", "getCipher", "getPeerCertificate", "getPeerX509Certificate"];
  for (const name of [...calls, "isSessionReused", "getEphemeralKeyInfo", "disableRenegotiation"])
    facts[name] = socket[name]();
  const material = (each) => each.exportKeyingMaterial(16, "label", Buffer.from("context"));
  return {
    ...facts,
    own: [socket.getCertificate().fingerprint, socket.getX509Certificate().fingerprint],
    sharesKeys: material(socket).equals(material(client)),
  };
}

const CASES = {
  async "a tunnel is given to an https server"(t, { http, https }) {
    const inner = [https({ cert, key }, hello), https({ cert, key }, hello)];
    // One that listens does its TLS in another way than one that only takes sockets.
    await listen(t, inner[0]);
    for (const each of inner) {
      const server = http().on(
        "connect",
        onTunnel((socket) => each.emit("connection", socket)),
      );
      const socket = await tunnel(connect(await listen(t, server), "127.0.0.1"));
      assert.match(await askOverTls({ socket }), /hello$/);
    }
  },

  async "a tunnel is wrapped in a TLSSocket, late, and within TLS too"(t, { http, https }) {
    const wrap = async (socket) => {
      await until(() => socket.readableLength > 0);
      new TLSSocket(socket, { isServer: true, cert, key }).once("data", function () {
        this.end("wrapped");
      });
    };
    const plain = await listen(t, http().on("connect", onTunnel(wrap)));
    const secure = await listen(t, https({ cert, key }).on("connect", onTunnel(wrap)));
    for (const outer of [connect(plain, "127.0.0.1"), tls.connect({ ...TRUSTING, port: secure })])
      assert.equal(await askOverTls({ socket: await tunnel(outer) }), "wrapped");
  },

  async "a tunnel is given to an HTTP/2 server"(t, { http }) {
    const inner = createHttp2Server(hello);
    const server = http().on(
      "connect",
      onTunnel((socket) => nextTurn().then(() => inner.emit("connection", socket))),
    );
    const socket = connect(await listen(t, server), "127.0.0.1");
    socket.write(head("CONNECT example.test:443"));
    await once(socket, "readable");
    socket.read("HTTP/1.1 200 OK\r\n\r\n".length);
    const session = connectHttp2("http://example.test", { createConnection: () => socket });
    t.after(() => session.destroy());
    assert.equal(await text(session.request()), "hello");
  },

  async "a socket is sent to a child, at once or after a pause"(t, { http }) {
    const child = fork(fixture("socket-taker.mjs"));
    t.after(() => child.kill());
    const atOnce = await RawClient.connect(
      await listen(
        t,
        http((request) => child.send("hi", request.socket)),
      ),
    );
    atOnce.write(head("GET /"));
    assert.equal(await atOnce.read(2), "hi");

    const server = http();
    const paused = await RawClient.connect(await listen(t, server));
    paused.write(head("GET /"));
    const [{ socket }] = await once(server, "request");
    await nextTurn();
    socket.pause();
    await new Promise((resolve) => paused.socket.write("sent meanwhile", resolve));
    await nextTurn();
    child.send("hi ", socket);
    assert.equal(await paused.readUntil("meanwhile"), "hi sent meanwhile");
    for (const client of [atOnce, paused]) client.destroy();
  },

  async "a handler listens for its socket's data"(t, { http }) {
    const server = http((request, response) => {
      request.socket.once("data", (bytes) => response.end(bytes));
      response.flushHeaders();
    });
    const client = await RawClient.connect(await listen(t, server));
    client.write(head("PUT /", "Content-Length: 5"));
    await client.readUntil("\r\n\r\n");
    client.write("hello");
    assert.equal(await client.readUntil("0\r\n\r\n"), "5\r\nhello\r\n0\r\n\r\n");
  },

  async "an https server is stopped by destroying each connection"(t, { https }) {
    const server = https({ cert, key });
    const client = connect(await listen(t, server), "127.0.0.1").resume();
    const [socket] = await once(server, "connection");
    const closed = once(server.close(), "close");
    socket.destroy();
    await Promise.all([closed, once(client, "close")]);
    assert.equal(socket instanceof TLSSocket, false);
  },

  async "the members of a socket"(t, { http, https }) {
    const all = [];
    for (const version of [undefined, "TLSv1.2", "TLSv1.3"]) {
      const server = version ? https({ cert, key }) : http();
      const port = await listen(t, server);
      const names = { servername: "localhost", ALPNProtocols: ["http/1.1"] };
      const ciphers = "TLS_AES_128_GCM_SHA256:ECDHE-ECDSA-AES128-GCM-SHA256";
      const client = version
        ? tls.connect({ ...TRUSTING, ...names, port, ciphers, maxVersion: version })
        : connect(port, "127.0.0.1");
      client.write(head("GET /"));
      const [request, response] = await once(server, "request");
      response.sendDate = false;
      response.flushHeaders();
      await once(client, "data");
      all.push(describeSocket(request.socket, client));
      client.destroy();
    }
    return all;
  },

  async "handshakes that rustls would refuse, or that fail"(t, { https }) {
    const server = https({ cert, key, handshakeTimeout: 300 }, hello);
    const port = await listen(t, server);
    const unchecked = { port, rejectUnauthorized: false };
    assert.match(await askOverTls({ ...unchecked, servername: "sni.0" }), /hello$/);
    const old = { maxVersion: "TLSv1.2", ciphers: "ECDHE-ECDSA-AES128-SHA256" };
    assert.match(await askOverTls({ ...unchecked, ...old }), /hello$/);
    const codes = [];
    for (const act of [(it) => it.write(LAST), (it) => it.end(), () => {}]) {
      act(connect(port, "127.0.0.1").on("error", () => {}));
      codes.push((await once(server, "tlsClientError"))[0].code);
    }
    return codes;
  },

  async "a pfx is served"(t, { https }) {
    const pfx = readFileSync(makePfx(testCertificate(), "secret"));
    const port = await listen(t, https({ pfx, passphrase: "secret" }, hello));
    assert.match(await askOverTls({ port }), /hello$/);
  },

  async "setSecureContext does not turn clients' checks off"(t, { https }) {
    const client = makeCertificate({ name: "client" });
    const server = https({ cert, key, requestCert: true, ca: client.cert }, hello);
    const port = await listen(t, server);
    server.setSecureContext({ cert, key, ca: client.cert, requestCert: false });
    assert.equal(await askOverTls({ port }).catch(() => ""), "");
    assert.match(await askOverTls({ port, cert: client.cert, key: client.key }), /hello$/);
  },

  async "the process's least version holds"(t, { https }) {
    const usual = tls.DEFAULT_MIN_VERSION;
    tls.DEFAULT_MIN_VERSION = "TLSv1.3";
    const server = https({ cert, key }, hello);
    tls.DEFAULT_MIN_VERSION = usual;
    const port = await listen(t, server);
    assert.match(await askOverTls({ port }), /hello$/);
    return askOverTls({ port, maxVersion: "TLSv1.2" }).catch(({ code }) => code);
  },
};

const NODE = {
  http: (listener) => http.createServer(listener),
  https: (options, listener) => https.createServer(options, listener),
};

for (const handoff of HANDOFFS) {
  const ours = {
    http: (listener) => ourHttp.createServer({ handoff }, listener),
    https: (options, listener) => ourHttps.createServer({ ...options, handoff }, listener),
  };
  describe(`node:http's sockets (${handoff})`, () => {
    for (const [name, run] of Object.entries(CASES)) {
      test(name, { timeout: 30_000 }, async (t) => {
        assert.deepEqual(await run(t, ours), await run(t, NODE));
      });
    }
  });
}
