// Calls that handlers make, by their own server's core.

import assert from "node:assert/strict";
import { once } from "node:events";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";
import { fetch, proxy } from "handoff-http";
import { WebSocketServer } from "ws";
import { coreOf } from "../../dist/server.js";
import {
  captureErrors,
  deferred,
  forever,
  head,
  inEveryMode,
  pattern,
  settled,
  streamOf,
} from "../support/harness.js";
import { callsByCore, deadOrigin, httpUpstream, secureUpstream } from "../support/upstreams.js";

const LARGE = pattern(3_000_000);
const MIB = 1024 * 1024;

/** Gives a function that tells how many bytes of bodies have reached the server's JS. */
function watchBodies(server) {
  const { exchanges } = coreOf(server);
  const { receive } = exchanges;
  let bytes = 0;
  exchanges.receive = (...message) => {
    bytes += message[6].length;
    return receive.apply(exchanges, message);
  };
  return () => bytes;
}

const bytesOf = async ({ body }) => Buffer.from(await body.arrayBuffer());

inEveryMode("outbound calls", (it) => {
  it("bodies stream both ways, by HTTP/1 and by HTTP/2", async (start, t) => {
    const echo = (request, response) => request.pipe(response);
    const upstreams = [await httpUpstream(t, echo), await secureUpstream(t, echo)];
    const { send } = start(async ({ url, body }) => {
      const { origin, tls } = upstreams[url.at(-1)];
      const echoed = await fetch(origin, { method: "POST", body, duplex: "half", tls });
      return new Response(echoed.body.pipeThrough(new TransformStream()));
    });
    for (const path of ["/0", "/1"])
      assert.ok(LARGE.equals(await bytesOf(await send(path, { method: "POST", body: LARGE }))));
  });

  it("a stalled client stops the upstream, and one that leaves cancels it", async (start, t) => {
    const pulled = { bytes: 0 };
    let closed;
    const { origin } = await httpUpstream(t, ({ url }, response) => {
      response.on("close", closed.resolve).flushHeaders();
      if (url === "/endless")
        Readable.from(forever(Buffer.alloc(64 * 1024), pulled)).pipe(response);
    });
    const { send } = start((request) => proxy(request, origin));
    for (const path of ["/endless", "/quiet"]) {
      closed = deferred();
      const { body } = await send(path);
      assert.ok((await settled(() => pulled.bytes)) < 64 * MIB, `${pulled.bytes}`);
      body.on("error", () => {}).destroy();
      await closed.promise;
    }
  });

  it("a body that its upstream cuts short is cut short for the client", async (start, t) => {
    const began = deferred();
    const { origin } = await httpUpstream(t, async (_, response) => {
      response.write("the start");
      await began.promise;
      response.destroy();
    });
    const { body } = await start(() => fetch(origin)).send();
    began.resolve();
    await assert.rejects(body.arrayBuffer());
  });

  it("proxy() relays an event stream as it comes", async (start, t) => {
    const seen = deferred();
    const { origin } = await httpUpstream(t, async (_, response) => {
      response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n");
      await seen.promise;
      response.end("data: 2\n\n");
    });
    const { body } = await start((request) => proxy(request, origin)).send();
    let text = "";
    for await (const chunk of body) {
      text += chunk;
      seen.resolve();
    }
    assert.equal(text, "data: 1\n\ndata: 2\n\n");
  });

  it("a call outlives the server that began it", async (start, t) => {
    const stopped = deferred();
    const { origin } = await httpUpstream(t, async (request, response) => {
      await stopped.promise;
      request.pipe(response);
    });
    let call;
    const { server, text } = start(() => {
      call = fetch(origin, { method: "POST", body: streamOf(["late"]), duplex: "half" });
      return new Response("accepted");
    });
    await text();
    await server.stop(true);
    stopped.resolve();
    assert.equal(await (await call).text(), "late");
  });
});

inEveryMode(
  "calls that need the core",
  (it) => {
    it("an unread body goes from socket to socket, with its headers changed or not", async (start, t) => {
      const zipped = zlib.gzipSync(LARGE);
      const answer = ({ url }, response) => {
        if (url === "/zipped") response.setHeader("content-encoding", "gzip");
        if (url !== "/chunked") response.end(url === "/zipped" ? zipped : LARGE);
        else Readable.from([LARGE.subarray(0, 5), LARGE.subarray(5)]).pipe(response);
      };
      const [plain, secure] = [await httpUpstream(t, answer), await secureUpstream(t, answer)];
      const { server, send } = start(async ({ url }) => {
        const { pathname, search } = new URL(url);
        const { origin, tls } = search === "?secure" ? secure : plain;
        const fetched = await fetch(origin + pathname, { tls });
        if (search !== "?changed") return fetched;
        const changed = new Response(fetched.body, fetched);
        changed.headers.set("x-added", "1");
        return changed;
      });
      const crossed = watchBodies(server);
      for (const path of ["/", "/chunked", "/?secure", "/?changed"]) {
        const response = await send(path);
        assert.ok(LARGE.equals(await bytesOf(response)), path);
        assert.equal(response.headers["x-added"], path === "/?changed" ? "1" : undefined);
      }
      const taken = await send("/zipped", { headers: { "accept-encoding": "br, gzip" } });
      assert.deepEqual(
        [taken.headers["content-encoding"], taken.headers.vary],
        ["gzip", "Accept-Encoding"],
      );
      assert.ok(zipped.equals(await bytesOf(taken)));
      assert.ok(crossed() < 2000, `${crossed()} bytes crossed, and a certificate has fewer`);
      assert.equal(plain.sockets.length, 1);

      const refused = await send("/zipped", { headers: { "accept-encoding": "gzip;q=0" } });
      assert.equal(refused.headers["content-encoding"], undefined);
      assert.ok(LARGE.equals(await bytesOf(refused)));
    });

    it("proxy() passes on what fetch would follow or decode, and says who asked", async (start, t) => {
      const zipped = zlib.gzipSync("moved");
      let seen;
      const { origin } = await httpUpstream(t, async (request, response) => {
        seen = { url: request.url, headers: request.headers, body: await buffer(request) };
        const fields = {
          location: "/next",
          "set-cookie": ["a=1", "b=2"],
          "content-encoding": "gzip",
        };
        response.writeHead(302, { ...fields, connection: "x-hop", "x-hop": "1" }).end(zipped);
      });
      const { server, send } = start((request) =>
        proxy(request, `${origin}/base/`, { headers: { "x-key": "k", cookie: null } }),
      );
      const forged = { "x-forwarded-for": "1.2.3.4", forwarded: "for=x", x_real_ip: "1.2.3.4" };
      const headers = { ...forged, cookie: "c=1", authorization: "Bearer t" };
      const response = await send("/a%2Fb?c=d", { method: "PUT", headers, body: LARGE });
      const { location, "set-cookie": cookies, "x-hop": hop } = response.headers;
      assert.deepEqual(
        [response.statusCode, location, cookies, hop],
        [302, "/next", ["a=1", "b=2"], undefined],
      );
      assert.ok(zipped.equals(await bytesOf(response)));
      assert.ok(LARGE.equals(seen.body));
      const {
        connection: _,
        "content-length": length,
        "transfer-encoding": coding,
        ...fields
      } = seen.headers;
      assert.ok(length === `${LARGE.length}` || coding === "chunked");
      assert.deepEqual(
        { url: seen.url, ...fields },
        {
          ...{
            url: "/base/a%2Fb?c=d",
            host: origin.slice(7),
            authorization: "Bearer t",
            "x-key": "k",
          },
          ...{ "x-forwarded-for": "127.0.0.1", "x-forwarded-host": server.url.host },
          "x-forwarded-proto": server.protocol,
        },
      );
    });

    it("proxy() answers 502 for a dead upstream, and 504 for a silent one", async (start, t) => {
      const logged = captureErrors(t);
      const targets = {
        dead: await deadOrigin(t),
        silent: (await httpUpstream(t, () => {})).origin,
      };
      const { send, skipUntil } = start((request) =>
        proxy(request, targets[request.url.split("/").at(-1)]),
      );
      assert.equal((await send("/dead")).statusCode, 502);
      const silent = send("/silent");
      assert.ok((await skipUntil(silent, 2)) >= 60);
      assert.equal((await silent).statusCode, 504);
      assert.match(logged.join("\n"), /ECONNREFUSED.*\n.*Headers Timeout/);
    });

    it("proxy() relays a WebSocket, with its protocol, its compression and its close", async (start, t) => {
      const { origin, server: upstream } = await httpUpstream(t);
      const sockets = new WebSocketServer({
        server: upstream,
        path: "/chat",
        perMessageDeflate: true,
      });
      sockets.on("connection", (ws) => {
        ws.send("welcome");
        ws.on("message", (data) => (`${data}` === "bye" ? ws.close(4001, "done") : ws.send(data)));
      });
      const { server, webSocket, raw } = start((request) => proxy(request, origin));
      const ws = await webSocket("/chat", ["v2"]);
      assert.deepEqual(
        [ws.protocol, ws.extensions, await ws.next()],
        ["v2", "permessage-deflate", "welcome"],
      );
      ws.send(LARGE);
      assert.ok(LARGE.equals(await ws.next()));
      assert.equal(server.pendingWebSockets, 1);
      ws.send("bye");
      assert.deepEqual(await ws.closed, [4001, "done"]);

      await assert.rejects(webSocket("/elsewhere"), /400/);
      upstream.once("request", ({ headers }, response) => response.end(`${headers.upgrade}`));
      const other = await raw(head("GET /", "Connection: upgrade", "Upgrade: h2c"));
      assert.equal(`${other.body}`, "undefined");

      const [last, [far]] = await Promise.all([webSocket("/chat"), once(sockets, "connection")]);
      await Promise.all([server.stop(), last.closed, once(far, "close")]);
    });
  },
  () => callsByCore,
);
