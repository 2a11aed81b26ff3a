import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { clientsOf, deferred, head, MODES, pattern, until } from "./support/harness.js";
import { nodeServerOnCore } from "./support/node-face.js";
import { RawClient } from "./support/raw-client.js";
import { scratchFolder } from "./support/workers.js";

const LOOPBACK = { hostname: "127.0.0.1", port: 0, reusePort: false };

async function echo(request, response) {
  const { method, url, httpVersion, rawHeaders, socket } = request;
  socket.requests = (socket.requests ?? 0) + 1;
  const seen = [method, url, httpVersion, rawHeaders, socket.requests, await text(request)];
  response.sendDate = false;
  response.writeEarlyHints({ link: "</a.css>; rel=preload" });
  response.writeHead(299, "Odd", ["zZ", "1", "Aa", "2", "Connection", "keep-alive", "zz", "3"]);
  response.addTrailers({ "X-End": "unannounced" });
  response.end(JSON.stringify([...seen, request.rawTrailers]));
}

const CONVERSATIONS = [
  head("GET /a/../b?`{}", "X-B: 1", "x-a: 2", "X-b: 3") + head("DELETE /second"),
  `${head("POST /", "Transfer-Encoding: chunked", "Expect: 100-continue")}1\r\na\r\n0\r\nT: v\r\n\r\n`,
  head("PURGE /handed-to-node"),
  "FOO / HTTP/1.1\r\n\r\n",
];

function start(t, options, listener, events) {
  const { server, core } = nodeServerOnCore(options, listener, events);
  t.after(() => core.stop(true));
  return { server, core };
}

function listen(t, { core }) {
  const { port } = core.native.listenTcp(LOOPBACK);
  core.native.start([]);
  return { port, ...clientsOf(t, `http://127.0.0.1:${port}`) };
}

for (const { name, options } of MODES) {
  test(`node:http on the wire gives the bytes that it gives alone (${name})`, async (t) => {
    const node = createServer(echo).listen(0, "127.0.0.1");
    t.after(() => node.close().closeAllConnections());
    await once(node, "listening");
    const events = [];
    const { port } = listen(t, start(t, options, echo, events));
    for (const sent of CONVERSATIONS) {
      const [ours, theirs] = await Promise.all(
        [port, node.address().port].map(async (port) => {
          const client = await RawClient.connect(port);
          client.write(sent);
          let received = sent.startsWith("FOO") ? await client.readUntil("\r\n\r\n") : "";
          for (const _ of sent.match(/Host:/g) ?? [])
            received += await client.readUntil("unannounced\r\n\r\n");
          client.destroy();
          return received;
        }),
      );
      assert.equal(ours, theirs);
    }
    await until(() => events.length === 2 * CONVERSATIONS.length);
    assert.equal(events.filter((event) => event === "open").length, CONVERSATIONS.length);
  });

  test(`an upgrade's bytes cross raw (${name})`, async (t) => {
    const started = start(t, options, echo);
    new WebSocketServer({ server: started.server }).on("connection", (ws) =>
      ws.on("message", (data) => ws.send(data)),
    );
    const ws = await listen(t, started).webSocket();
    ws.send(pattern(3_000_000));
    assert.ok(pattern(3_000_000).equals(await ws.next()));
  });

  test(`finish waits until the kernel has the bytes (${name})`, async (t) => {
    const finished = deferred();
    const large = (_, response) =>
      response.end(Buffer.alloc(32_000_000), () => finished.resolve("written"));
    const client = await listen(t, start(t, options, large)).connect();
    client.socket.pause().write(head("GET /"));
    assert.equal(await Promise.race([finished.promise, sleep(200, "waiting")]), "waiting");
    client.socket.resume();
    assert.equal(await finished.promise, "written");
  });

  test(`clients come by a Unix socket or are handed in, and timeouts change (${name})`, async (t) => {
    const { core } = start(t, options, (_, response) => response.end("hello"));
    const path = `${scratchFolder(t)}/socket`;
    core.native.listenUnix(path);
    core.native.start([]);
    const primary = createTcpServer({ pauseOnConnect: true }, (socket) => {
      core.native.adopt(socket._handle.fd);
      socket.destroy();
    }).listen(0, "127.0.0.1");
    t.after(() => primary.close());
    await once(primary, "listening");
    const clients = [new RawClient(connect(path)), await RawClient.connect(primary.address().port)];
    for (const client of clients) client.write(head("GET /"));
    for (const client of clients) assert.equal((await client.response()).body, "hello");
    core.native.setTimeouts({
      head: 0,
      keepAlive: 0.01,
      stall: 0,
      halfClose: 0,
      abandoned: 0,
      stop: 0,
    });
    for (const client of clients) assert.equal(await client.rest(), "");
  });
}
