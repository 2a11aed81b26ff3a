import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { file } from "handoff-http";
import { Response as UndiciResponse } from "undici";
import {
  captureErrors,
  deferred,
  fastGlobals,
  head,
  inEveryMode,
  NodeResponse,
  pattern,
  streamOf,
} from "../support/harness.js";
import { scratchFolder } from "../support/workers.js";

const lastSegment = (request) => request.url.split("/").at(-1);

inEveryMode("responses", (it) => {
  it("carries status, headers and body, from sync and async handlers", async (start) => {
    const make = () => new Response("héllo ✓", { status: 201, headers: { "X-One": "1" } });
    const app = start((request) =>
      lastSegment(request) === "sync" ? make() : nextTurn().then(make),
    );
    for (const path of ["/sync", "/async"]) {
      const { statusCode, headers, body } = await app.send(path);
      assert.equal(statusCode, 201);
      assert.equal(headers["x-one"], "1");
      assert.equal(headers["content-type"], "text/plain;charset=UTF-8");
      assert.equal(headers["content-length"], "10");
      assert.ok(Date.parse(headers.date));
      assert.equal(await body.text(), "héllo ✓");
    }
  });

  it("sends a custom reason phrase", async (start) => {
    const app = start(() => new Response("", { status: 299, statusText: "Quite Fine" }));
    assert.equal((await app.raw(head("GET /"))).statusLine, "HTTP/1.1 299 Quite Fine");
  });

  it("sends every kind of body, with its type", async (start) => {
    const form = new FormData();
    form.set("a", "b");
    const cases = {
      empty: [() => new Response(), /^$/, /^undefined/],
      json: [() => Response.json({ a: "é" }), /^{"a":"é"}$/, /^application\/json/],
      view: [() => new Response(Buffer.from("abcdef").subarray(2, 4)), /^cd$/, /^undefined/],
      buffer: [() => new Response(Uint8Array.of(104, 105).buffer), /^hi$/, /^undefined/],
      blob: [() => new Response(new Blob(["b"], { type: "a/b" })), /^b$/, /^a\/b$/],
      query: [() => new Response(new URLSearchParams("a=1")), /^a=1$/, /urlencoded/],
      form: [() => new Response(form), /name="a"\r\n\r\nb/, /^multipart\/form-data; boundary=/],
    };
    const app = start((request) => cases[lastSegment(request)][0]());
    for (const [name, [, body, type]] of Object.entries(cases)) {
      const response = await app.send(`/${name}`);
      assert.match(await response.body.text(), body);
      assert.match(String(response.headers["content-type"]), type);
    }
  });

  it("sends bodies of every size around the pipe's limits", async (start) => {
    const text = (size) => "aé✓😀".repeat(size / 10) + "x".repeat(size % 10);
    const app = start((request) => {
      const [kind, size] = request.url.split("/").slice(-2);
      return new Response(kind === "text" ? text(Number(size)) : pattern(Number(size)));
    });
    for (const size of [1, 33, 243, 244, 245, 5461, 16_384, 16_385, 300_000, 2 ** 20 + 1, 3e6]) {
      assert.ok((await app.text(`/text/${size}`)) === text(size), `text of ${size}`);
      const { body } = await app.send(`/bytes/${size}`);
      assert.ok(pattern(size).equals(Buffer.from(await body.arrayBuffer())), `bytes of ${size}`);
    }
  });

  it("copies a buffer that the app refills for its next response", async (start) => {
    const shared = Buffer.alloc(20_000);
    const allFilled = deferred();
    let fills = 0;
    const app = start(async (request) => {
      const response = new Response(shared.fill(lastSegment(request)));
      if (++fills === 3) allFilled.resolve();
      await allFilled.promise;
      return response;
    });
    const bodies = await Promise.all(["/a", "/b", "/c"].map((path) => app.text(path)));
    assert.deepEqual(
      bodies,
      ["a", "b", "c"].map((letter) => letter.repeat(20_000)),
    );
  });

  it("keeps a clone's bytes when the original has been sent and others follow", async (start) => {
    let kept;
    const app = start((request) => {
      if (lastSegment(request) === "kept") return kept;
      const response = new Response(
        Buffer.alloc(20_000 + request.url.length, lastSegment(request)),
      );
      kept ??= response.clone();
      return response;
    });
    const first = await app.text("/aaaa");
    for (const path of ["/bbb", "/cc", "/d"]) {
      const text = await app.text(path);
      assert.equal(text, path[1].repeat(first.length - 5 + path.length));
    }
    assert.equal(await app.text("/kept"), first);
  });

  it("sends three cookies as three lines, in order", async (start) => {
    const cookies = ["z=1; Expires=Wed, 21 Oct 2026 07:28:00 GMT", "a=2", "m=3"];
    const headers = cookies.map((cookie) => ["Set-Cookie", cookie]);
    const app = start(() => new Response("", { headers }));
    assert.deepEqual((await app.send()).headers["set-cookie"], cookies);
  });

  it("sends a head larger than the ring", async (start) => {
    const app = start(() => new Response("ok", { headers: { big: "é".repeat(300_000) } }));
    const { headers, body } = await app.raw(head("GET /"));
    assert.ok(headers.big === "é".repeat(300_000));
    assert.equal(body, "ok");
  });

  it("round-trips Latin-1 header values, and refuses what is beyond", async (start) => {
    const app = start(
      ({ headers }) => new Response(headers.get("name"), { headers: { name: "Zoë" } }),
    );
    const response = await app.raw(head("GET /", "Name: Renée"));
    assert.equal(response.headers.name, "Zoë");
    assert.equal(Buffer.from(response.body, "latin1").toString(), "Renée");
    for (const value of ["a\r\nb: c", "a\nb", "✓"]) {
      assert.throws(() => new Response("", { headers: { name: value } }), TypeError);
    }
  });

  it("answers 500, and says why, for a header that HTTP cannot carry", async (start, t) => {
    const logged = captureErrors(t);
    const app = start(() => new Response("", { headers: { bell: "a\x07b" } }));
    assert.equal((await app.send()).statusCode, 500);
    await app.send();
    assert.match(logged[0], /header that HTTP cannot carry/);
  });

  it("keeps the length of a HEAD response, and drops its body", async (start) => {
    const declared = () => new Response(null, { headers: { "content-length": "1234" } });
    const app = start((request) =>
      lastSegment(request) === "declared" ? declared() : new Response("héllo"),
    );
    const client = await app.connect(head("HEAD /declared") + head("HEAD /") + head("GET /"));
    assert.equal((await client.response({ bodiless: true })).headers["content-length"], "1234");
    // Node's own Response shows its string only as a stream, whose length is unknown.
    const { headers } = await client.response({ bodiless: true });
    assert.equal(headers["content-length"], fastGlobals ? "6" : undefined);
    assert.equal((await client.response()).statusLine, "HTTP/1.1 200 OK");
  });

  it("invents no length for 204 and 304", async (start) => {
    const app = start((request) => new Response(null, { status: Number(lastSegment(request)) }));
    const client = await app.connect(head("GET /204") + head("GET /304") + head("GET /200"));
    for (const status of [204, 304]) {
      const response = await client.response();
      assert.equal(response.status, status);
      assert.deepEqual(
        Object.keys(response.headers).filter((name) => name !== "alt-svc"),
        ["date"],
      );
    }
    assert.equal((await client.response()).headers["content-length"], "0");
  });

  it("frames a response itself, whatever Transfer-Encoding the app set", async (start) => {
    const app = start(() => new Response("abc", { headers: { "transfer-encoding": "gzip" } }));
    const { headers, body } = await app.raw(head("GET /"));
    assert.equal(headers["transfer-encoding"], undefined);
    assert.equal(body, "abc");
  });

  it("serves Node's own Response, subclasses and ponyfills", async (start) => {
    const init = {
      status: 202,
      headers: [
        ["set-cookie", "a=1"],
        ["set-cookie", "b=2"],
      ],
    };
    class Teapot extends Response {
      get status() {
        return 202;
      }
    }
    const plain = {
      ...init,
      statusText: "",
      arrayBuffer: async () => Uint8Array.of(111, 107).buffer,
    };
    const kinds = {
      node: () => new NodeResponse("ok", init),
      subclass: () => new Teapot("ok", { ...init, status: 200 }),
      undici: () => new UndiciResponse("ok", init),
      nodeStream: () => ({ ...plain, body: Readable.from([Buffer.from("ok")]) }),
      noStream: () => plain,
      rewrapped: () => new NodeResponse(new Response("ok").body, new Response(null, init)),
    };
    const app = start((request) => kinds[lastSegment(request)]());
    for (const kind of Object.keys(kinds)) {
      const { statusCode, headers, body } = await app.send(`/${kind}`);
      const seen = [kind, statusCode, headers["set-cookie"], await body.text()];
      assert.deepEqual(seen, [kind, 202, ["a=1", "b=2"], "ok"]);
    }
  });

  it("sends the whole body, and logs an error, if trailers() comes too late", async (start, t) => {
    const logged = captureErrors(t);
    const gotHead = deferred();
    let callAgain;
    const app = start((request, server) => {
      callAgain = () => server.trailers(request, { "x-sum": "1" });
      async function* chunks() {
        yield "ab";
        await gotHead.promise;
        callAgain();
        yield "cd";
      }
      return new Response(streamOf(chunks()), { headers: { "content-length": "4" } });
    });
    const { body } = await app.send();
    gotHead.resolve();
    assert.equal(await body.text(), "abcd");
    callAgain();
    assert.equal(logged.length, 2);
    for (const message of logged) assert.match(message, /trailers\(\) came too late/);
  });

  it("gives a file's stream its type, and a file in a form its name", async (start, t) => {
    const path = `${scratchFolder(t)}/a.tsx`;
    writeFileSync(path, "text");
    const form = new FormData();
    form.append("upload", file(path));
    const routes = {
      "/handler": () => new Response(file(path).stream()),
      "/fixed": new Response(file(path).stream()),
      "/form": () => new Response(form),
    };
    const app = start({ routes });
    for (const route of ["/handler", "/fixed"]) {
      const { headers, body } = await app.send(route);
      assert.deepEqual(
        [headers["content-type"], await body.text()],
        ["text/javascript;charset=utf-8", "text"],
      );
    }
    const sent = await app.text("/form");
    assert.match(
      sent,
      /filename="[^"]*a\.tsx"\r\nContent-Type: text\/javascript.*\r\n\r\ntext\r\n/,
    );
  });

  it("picks a subprotocol from the offers as the handler has left them", async (start) => {
    const changes = {
      kept() {},
      deleted: (headers) => headers.delete("sec-websocket-protocol"),
      narrowed: (headers) => headers.set("sec-websocket-protocol", "b"),
    };
    const fetch = (request, server) => {
      changes[lastSegment(request)](request.headers);
      server.upgrade(request);
    };
    const app = start({ fetch, websocket: {} });
    const fields = [
      "Upgrade: websocket",
      "Connection: upgrade",
      "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${"A".repeat(22)}==`,
      "Sec-WebSocket-Protocol: a, b",
    ];
    for (const [change, expected] of Object.entries({
      kept: "a",
      deleted: undefined,
      narrowed: "b",
    })) {
      const { status, headers } = await app.raw(head(`GET /${change}`, ...fields));
      assert.deepEqual([status, headers["sec-websocket-protocol"]], [101, expected]);
    }
  });

  it("takes only spaces and tabs off a cookie's name", async (start) => {
    const app = start({ routes: { "/": ({ cookies }) => new Response(cookies.get("__Host-s")) } });
    for (const before of ["\xa0", "a=1;\xa0", "\x85", "\xc2\xa0"]) {
      const { body } = await app.raw(
        head("GET /", `Cookie: ${before}__Host-s=evil;\t__Host-s=good`),
      );
      assert.equal(body, "good");
    }
  });

  it("drops stale headers from a fetch() of a gzip upstream", async (start, t) => {
    const text = "squeeze me ".repeat(1000);
    const upstream = createServer((_, response) => {
      const body = gzipSync(text);
      const hop = { connection: "keep-alive, x-hop", "x-hop": "1", "keep-alive": "timeout=5" };
      response.writeHead(200, {
        ...hop,
        "content-encoding": "gzip",
        "content-length": body.length,
        "x-end": "1",
      });
      response.end(body);
    }).listen(0, "127.0.0.1");
    t.after(() => upstream.close().closeAllConnections());
    await once(upstream, "listening");
    const app = start(async (request) => {
      const response = await fetch(`http://127.0.0.1:${upstream.address().port}/`);
      return lastSegment(request) === "direct" ? response : new Response(response.body, response);
    });
    // Only the fast globals can know a fetched body again inside a new Response.
    for (const path of fastGlobals ? ["/direct", "/rewrapped"] : ["/direct"]) {
      const { headers, body } = await app.send(path);
      assert.equal(await body.text(), text);
      assert.equal(headers["x-end"], "1");
      for (const name of ["content-encoding", "keep-alive", "x-hop"])
        assert.equal(headers[name], undefined);
    }
  });

  const failures = {
    throws: () => {
      throw new Error("secret");
    },
    rejects: () => Promise.reject(new Error("secret")),
    nothing: () => undefined,
    string: async () => "secret",
    used: async () => {
      const response = new Response(streamOf(["secret"]));
      await response.text();
      return response;
    },
    networkError: () => Response.error(),
  };

  it("answers a failed handler with a bare 500, logs it, and serves the rest", async (start, t) => {
    const logged = captureErrors(t);
    const app = start((request) =>
      (failures[lastSegment(request)] ?? (() => new Response("fine")))(),
    );
    const paths = Object.keys(failures).flatMap((name) => [`/${name}`, "/other"]);
    const clients = await Promise.all(paths.map(() => app.connect()));
    for (const [index, client] of clients.entries()) client.write(head(`GET ${paths[index]}`));
    for (const [index, client] of clients.entries()) {
      const { status, body } = await client.response();
      assert.deepEqual([status, body], index % 2 ? [200, "fine"] : [500, "Internal Server Error"]);
    }
    assert.equal(logged.length, Object.keys(failures).length);
    assert.ok(logged.includes("secret"));
    assert.ok(logged.includes("expected a Response, but got undefined"));
  });

  it("lets error() answer instead, and falls back to 500 if it fails too", async (start, t) => {
    const logged = captureErrors(t);
    const app = start({
      fetch: (request) => failures[lastSegment(request)](),
      async error(error) {
        if (error.message.includes("undefined")) throw new Error("second");
        return new Response(error.message, { status: 418 });
      },
    });
    for (const path of ["/throws", "/rejects"]) assert.equal(await app.text(path), "secret");
    assert.deepEqual(logged, []);
    assert.equal((await app.send("/nothing")).statusCode, 500);
    assert.equal(logged[0], "second");
  });

  it("answers fixed routes without JS", async (start) => {
    let calls = 0;
    const shared = new Response("ok");
    const app = start({
      routes: {
        "/health": shared,
        "/café": shared,
        "/node": new NodeResponse("{}", { status: 202, headers: { "content-type": "a/b" } }),
      },
      fetch: () => new Response(`JS ${++calls}`),
    });
    const health = await app.send("/health?x=1");
    assert.equal(await health.body.text(), "ok");
    assert.equal(health.headers["content-type"], "text/plain;charset=UTF-8");
    assert.equal(await app.text("/café"), "ok");
    assert.equal((await app.send("/health", { method: "HEAD" })).headers["content-length"], "2");
    const node = await app.send("/node");
    assert.deepEqual([node.statusCode, node.headers["content-type"]], [202, "a/b"]);
    assert.equal(await app.text("/health/"), "JS 1");
    assert.equal((await start({ routes: { "/a": shared } }).send("/b")).statusCode, 404);
  });
});
