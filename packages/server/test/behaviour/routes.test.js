import assert from "node:assert/strict";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { file } from "handoff-http";
import {
  captureErrors,
  deferred,
  forever,
  head,
  inEveryMode,
  pattern,
  streamOf,
  until,
} from "../support/harness.js";
import { scratchFolder } from "../support/workers.js";

const say = (text) => () => new Response(text);

inEveryMode("routes", (it) => {
  it("go by the path that the handler sees, so no spelling passes a guard", async (start, t) => {
    const dir = scratchFolder(t);
    mkdirSync(`${dir}/private`);
    writeFileSync(`${dir}/private/a.txt`, "secret");
    const app = start({
      routes: {
        "/files/*": { dir },
        "/files/private/*": say("guard"),
        "/users/:id": ({ params, url }) => new Response(`${params.id} ${new URL(url).pathname}`),
        "/é/+": say("accent"),
      },
      fetch: ({ url }) => new Response(`fetch ${new URL(url).pathname}`),
    });
    for (const [line, expected] of [
      ["GET /x/../users/1", "1 /users/1"],
      ["GET /users/1/%2E%2e/2", "2 /users/2"],
      ["GET /users\\3", "3 /users/3"],
      ["GET /users/..", "fetch /"],
      ["GET /users/a\\b", "fetch /users/a/b"],
      ["GET /users/a%2Fb", "a/b /users/a%2Fb"],
      ["GET /%c3%a9/%2B", "accent"],
      ["GET /files/%70rivate/a.txt", "guard"],
      ["GET /x/../files/private/a.txt", "guard"],
      ["GET /files/./private/a.txt", "Not Found"],
      ["GET /files/private%2Fa.txt", "Not Found"],
      ["GET /files//private/a.txt", "Not Found"],
      ["PUT /files/a.txt", "fetch /files/a.txt"],
    ])
      assert.equal((await app.raw(head(line))).body, expected, line);
  });

  it("may be ten thousand, and are replaced under load with no request lost", async (start) => {
    const table = (name, count) =>
      Object.fromEntries(
        Array.from({ length: count }, (_, n) => [`/r${n}/:id`, say(`${name}${n}`)]),
      );
    const app = start({ routes: table("a", 10_000), fetch: say("lost") });
    assert.equal(await app.text("/r9999/1"), "a9999");
    const client = await app.connect(head("GET /r1/1").repeat(300));
    const seen = new Set();
    for (let count = 0; count < 300; count++) {
      if (count % 10 === 0)
        app.server.reload({ routes: table("b", 2) }).reload({ routes: table("c", 3) });
      seen.add((await client.response()).body.slice(1));
    }
    assert.deepEqual(
      [[...seen], await app.text("/r2/1"), await app.text("/r3/1")],
      [["1"], "c2", "lost"],
    );
  });

  it("answer conditional requests alike while a reload's bodies are read, and afterwards", async (start) => {
    const modified = "Tue, 01 Jan 2019 00:00:00 GMT";
    const fixed = () =>
      new Response("a".repeat(2000), { headers: { etag: '"x"', "last-modified": modified } });
    const settled = start({ routes: { "/fixed": fixed() }, compression: true });
    const reloading = start({ fetch: say("old"), compression: true });
    const gate = deferred();
    async function* slowly() {
      yield await gate.promise;
    }
    reloading.server.reload({
      routes: {
        "/fixed": new Response(streamOf(["a".repeat(2000)]), fixed()),
        "/slow": new Response(streamOf(slowly())),
      },
    });
    for (const [method, headers, status] of [
      ["GET", { "if-match": '"other"' }, 412],
      ["GET", { "if-match": '"x"' }, 200],
      ["GET", { "if-none-match": '"x"', "accept-encoding": "gzip" }, 304],
      ["HEAD", { "if-modified-since": modified }, 304],
      ["HEAD", {}, 200],
      ["DELETE", { "if-none-match": "*" }, 412],
      ["GET", { "if-unmodified-since": "Mon, 01 Jan 2018 00:00:00 GMT" }, 412],
    ]) {
      const ask = async (app) => {
        const answer = await app.send("/fixed", { method, headers });
        const fields = Object.entries(answer.headers).filter(
          ([name]) => name !== "date" && name !== "alt-svc",
        );
        return [answer.statusCode, Object.fromEntries(fields), await answer.body.text()];
      };
      const meanwhile = await ask(reloading);
      assert.equal(meanwhile[0], status);
      assert.deepEqual(meanwhile, await ask(settled));
    }
    gate.resolve("slow");
    assert.equal(await reloading.text("/slow"), "slow");
  });

  it("are in force when reload() returns, even while a body is being read", async (start, t) => {
    const dir = scratchFolder(t);
    writeFileSync(`${dir}/a.txt`, "file");
    const [rest, outdated] = [deferred(), deferred()];
    async function* halves(second) {
      yield "sl";
      yield second.promise;
      second.isRead = true;
    }
    const slow = (second) => new Response(streamOf(halves(second)));
    const app = start({ routes: { "/*": new Response("old") } });
    assert.equal(await app.text("/handler"), "old");
    app.server.reload({ routes: { "/*": slow(outdated) } }).reload({
      routes: {
        "/handler": say("new"),
        "/fixed": new Response("fixed", { status: 201, headers: { "x-mark": "1" } }),
        "/empty": new Response(null, { status: 204 }),
        "/slow": slow(rest),
        "/file": file(`${dir}/a.txt`),
        "/files/*": { dir },
      },
    });
    const ask = async (path, headers) => {
      const { statusCode, headers: got, body } = await app.send(path, { headers });
      return [statusCode, got["content-type"], got["x-mark"], got.etag, await body.text()];
    };
    const paths = ["/handler", "/fixed", "/empty", "/file", "/files/a.txt", "/other"];
    const waiting = ask("/slow");
    const meanwhile = await Promise.all(paths.map((path) => ask(path)));
    assert.deepEqual(
      meanwhile.map((answer) => answer.at(-1)),
      ["new", "fixed", "", "file", "file", "Not Found"],
    );
    rest.resolve("ow");
    const whole = await waiting;
    assert.equal(whole.at(-1), "slow");
    outdated.resolve("ow");
    await until(() => outdated.isRead);
    assert.deepEqual(await Promise.all(paths.map((path) => ask(path))), meanwhile);
    assert.deepEqual(await ask("/slow"), whole);
    assert.equal((await ask("/slow", { "if-none-match": whole[3] }))[0], 304);
  });

  it("keep params and cookies in a clone, and hide an error unless in development", async (start, t) => {
    captureErrors(t);
    const routes = {
      "/a/:id"(request) {
        const copy = request.clone();
        copy.cookies.set("b", request.cookies.get("a") + copy.params.id);
        return new Response();
      },
      "/fail": () => assert.fail("<the cause>"),
    };
    const app = start({ routes });
    const { headers } = await app.raw(head("GET /a/2", "Cookie: a=1"));
    assert.equal(headers["set-cookie"], "b=12; Path=/; SameSite=Lax");
    assert.equal(await app.text("/fail"), "Internal Server Error");
    const shown = await start({ routes, development: true }).send("/fail");
    assert.match(
      `${shown.headers["content-type"]} ${await shown.body.text()}`,
      /^text\/plain.*<the cause>/s,
    );
  });
});

inEveryMode("a file as a body", (it) => {
  const bytes = pattern(5_000_000);
  const makeFile = (t) => {
    const path = `${scratchFolder(t)}/é 1.png`;
    writeFileSync(path, bytes);
    return path;
  };

  it("has its type, length, ranges and conditions, also through middleware", async (start, t) => {
    const path = makeFile(t);
    const app = start(() => {
      const inner = new Response(file(path), { headers: { "x-own": "1" } });
      return new Response(inner.body, inner);
    });
    const { headers, body } = await app.send();
    assert.ok(bytes.equals(Buffer.from(await body.arrayBuffer())));
    assert.deepEqual(
      ["content-type", "content-length", "x-own"].map((name) => headers[name]),
      ["image/png", "5000000", "1"],
    );
    const part = await app.send("/", {
      headers: { range: "bytes=1000001-", "if-range": headers.etag },
    });
    assert.equal(part.statusCode, 206);
    assert.ok(bytes.subarray(1_000_001).equals(Buffer.from(await part.body.arrayBuffer())));
    const statusOf = async (...fields) => (await app.raw(head("GET /", ...fields))).status;
    assert.equal(await statusOf(`If-None-Match: ${headers.etag}`), 304);
    assert.equal(await statusOf("Range: bytes=5000000-"), 416);
    const own = file(path);
    for (const text of ["first", "and second"]) {
      writeFileSync(path, text);
      assert.equal(await new Blob([own, "!"]).text(), `${text}!`);
    }
  });

  it("reaches a slow reader whole and in order, and is cut off visibly if it shrinks", async (start, t) => {
    const path = makeFile(t);
    const app = start({
      routes: { "/file": file(path), "/after": new Response("after"), "/none": file(`${path}x`) },
    });
    const client = await app.connect();
    client.socket.pause();
    client.write(head("GET /file").repeat(3) + head("GET /after"));
    // The client reads nothing for a while, so that the socket's buffers fill.
    await sleep(100);
    client.socket.resume();
    for (let count = 0; count < 3; count++)
      assert.ok((await client.response()).body === bytes.toString("latin1"));
    assert.equal((await client.response()).body, "after");
    assert.equal((await app.raw(head("GET /none"))).status, 404);

    truncateSync(path, 300e6);
    const { body } = await app.send("/file");
    truncateSync(path, 10);
    await assert.rejects(body.arrayBuffer());
  });
});

inEveryMode(
  "trailers",
  (it) => {
    it("follow the body, and are read when it ends", async (start) => {
      const app = start((request, server) => {
        const fields = new Headers();
        server.trailers(request, fields);
        if (request.url.endsWith("/empty")) return fields.set("x-sum", "0") ?? new Response();
        if (request.url.endsWith("/file"))
          return fields.set("x-sum", "9") ?? new Response(file(import.meta.filename));
        async function* body() {
          // The body is slow, so that the field is set well after the handler has returned.
          yield await sleep(5, "abc");
          fields.set("x-sum", "3");
        }
        return new Response(streamOf(body()), { headers: { "content-length": "3" } });
      });
      const client = await app.connect(head("GET /"));
      assert.match(await client.readUntil("3\r\n\r\n"), /chunked.*abc\r\n0\r\nx-sum: 3\r\n\r\n$/s);
      for (const [path, sum] of [
        ["/", "3"],
        ["/empty", "0"],
        ["/file", "9"],
      ]) {
        const stream = app.multiplexed().open(path).end().resume();
        const trailers = await new Promise((resolve) => stream.on("trailers", resolve));
        assert.equal(trailers["x-sum"], sum);
      }
    });
  },
  ({ quic }) => !quic,
);

inEveryMode("the server", (it) => {
  it("closes idle connections and no others", async (start) => {
    const gate = deferred();
    const app = start(
      async ({ url }) => new Response(url.endsWith("/slow") ? await gate.promise : "ok"),
    );
    const [idle, busy] = [await app.connect(head("GET /")), await app.connect(head("GET /slow"))];
    await idle.response();
    await until(() => app.server.pendingRequests === 1);
    assert.deepEqual(
      [app.server.closeIdleConnections(), app.server.closeIdleConnections()],
      [1, 0],
    );
    assert.equal(await idle.rest(), "");
    gate.resolve("late");
    assert.equal((await busy.response()).body, "late");
    busy.write(head("GET /"));
    assert.equal((await busy.response()).body, "ok");
  });

  it("reloads WebSocket handlers, and refuses a limit that it could not apply", async (start) => {
    const fetch = (request, server) => void server.upgrade(request);
    const app = start({ fetch, websocket: { maxPayloadLength: 99, message() {} } });
    const message = (ws) => ws.send("new");
    for (const limit of [{ maxPayloadLength: 10 }, { perMessageDeflate: true }]) {
      const reload = () => app.server.reload({ websocket: { message, ...limit } });
      assert.throws(reload, new RegExp(`not its ${Object.keys(limit)}`));
    }
    app.server.reload({ websocket: { message } });
    const ws = await app.webSocket("/");
    ws.send("a");
    assert.equal(await ws.next(), "new");
  });

  it("gives one request its own idle timeout", async (start) => {
    const limited = deferred();
    const app = start({
      idleTimeout: 10,
      async fetch(request, server) {
        const limit = new URL(request.url).searchParams.get("limit");
        if (limit) {
          server.timeout(request, Number(limit));
          limited.resolve();
        }
        return new Response(await request.text().catch(() => streamOf(forever("x"))));
      },
    });
    const stalled = (query) => `${head(`PUT /${query}`, "Content-Length: 2")}a`;
    const client = await app.connect(stalled("?limit=0"));
    await limited.promise;
    // The core has the new limit by the time that a later request is answered.
    await app.raw(head("GET /", "Connection: close"));
    await app.skip(100, 20);
    client.write("b");
    assert.equal((await client.response()).body, "ab");
    client.write(stalled(""));
    const [refused, waited] = [client.response(), await app.connect(stalled("?limit=1000"))];
    await app.skipUntil(refused, 1);
    assert.deepEqual([(await refused).status, waited.ended], [408, false]);
  });
});
