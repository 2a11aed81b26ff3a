import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import {
  createReadStream,
  mkdtempSync,
  openAsBlob,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  captureErrors,
  deferred,
  fastGlobals,
  forever,
  head,
  inEveryMode,
  pattern,
  streamOf,
  until,
} from "../support/harness.js";

const lastSegment = (request) => request.url.split("/").at(-1);
const bytesOf = async ({ body }) => Buffer.from(await body.arrayBuffer());
const LARGE = pattern(8 * 2 ** 20);

function tempFile(t, content) {
  const folder = mkdtempSync(join(tmpdir(), "handoff-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "file"), content);
  return join(folder, "file");
}

inEveryMode("response bodies", (it) => {
  it("are whole when a chunk's buffer is transferred or refilled after its write", async (start) => {
    const app = start((request) => {
      const { readable, writable } = new TransformStream();
      const writer = writable.getWriter();
      const chunk = new Uint8Array(LARGE);
      writer.write(chunk).then(() => {
        if (lastSegment(request) === "refill") chunk.fill(0);
        else structuredClone(chunk, { transfer: [chunk.buffer] });
        return writer.close();
      });
      return new Response(readable);
    });
    for (const path of ["/transfer", "/refill"]) {
      assert.ok(LARGE.equals(await bytesOf(await app.send(path))), path);
    }
  });

  it("break visibly when a queued chunk's buffer was transferred", async (start, t) => {
    const logged = captureErrors(t);
    const app = start(() => {
      const chunk = new Uint8Array(10);
      const stream = ReadableStream.from([chunk]);
      structuredClone(chunk, { transfer: [chunk.buffer] });
      return new Response(stream);
    });
    await assert.rejects(app.text());
    assert.match(logged[0], /buffer transferred/);
  });

  it("are closed on every path that does not send them", async (start, t) => {
    captureErrors(t);
    const path = tempFile(t, LARGE);
    const opened = [];
    const file = (init) => {
      opened.push(createReadStream(path));
      return new Response(opened.at(-1), init);
    };
    const badLength = { headers: { "content-length": "many" } };
    const waiting = deferred();
    const ways = {
      head: () => file(),
      left: () => file(),
      length: () => file(badLength),
      header: () => file({ headers: { bell: "\x07" } }),
      status: () =>
        Object.defineProperties(file(), { constructor: { value: Object }, status: { value: 7 } }),
      fallback: () => Promise.reject(new Error("fall back")),
      gone: ({ signal }) => {
        waiting.resolve();
        return once(signal, "abort").then(() => file());
      },
      upgrade: (request, server) => server.upgrade(request) && file(),
      204: () => file({ status: 204 }),
      304: () => file({ status: 304 }),
    };
    const app = start({
      fetch: (request, server) => ways[lastSegment(request)](request, server),
      error: ({ message }) => (message === "fall back" ? file(badLength) : undefined),
      websocket: { message() {} },
    });
    const closes = async (name, action) => {
      const count = opened.length;
      await action();
      await until(() => opened[count]?.closed).catch(() => assert.fail(`${name} left it open`));
    };
    await closes("HEAD", () => app.text("/head", { method: "HEAD" }));
    await closes("upgrade", () => app.webSocket("/upgrade"));
    // Node's Response refuses a body with 204 or 304.
    for (const name of [
      "length",
      "header",
      "status",
      "fallback",
      ...(fastGlobals ? [204, 304] : []),
    ]) {
      await closes(name, async () => {
        assert.equal((await app.raw(head(`GET /${name}`))).status, Number(name) || 500);
      });
    }
    await closes("left", async () => {
      const client = await app.connect(head("GET /left"));
      await client.readUntil("\r\n\r\n");
      client.destroy();
    });
    await closes("gone", async () => {
      const client = await app.connect(head("GET /gone"));
      await waiting.promise;
      client.destroy();
    });
  });

  it("may be a generator that ends after its client has left", async (start) => {
    const ended = deferred();
    async function* events(signal) {
      yield "first";
      await once(signal, "abort");
      setImmediate(ended.resolve);
    }
    const app = start(({ signal }) => new Response(events(signal)));
    const client = await app.connect(head("GET /"));
    await client.readUntil("first");
    client.destroy();
    // An uncaught exception before then fails the test.
    await ended.promise;
  });

  it("are pulled and cancelled in their own async context", async (start) => {
    const store = new AsyncLocalStorage();
    const pulls = new Set();
    const cancelled = deferred();
    function* chunks() {
      for (const chunk of forever(LARGE.subarray(0, 100_000))) {
        pulls.add(store.getStore());
        yield chunk;
      }
    }
    const make = () => new Response(streamOf(chunks(), () => cancelled.resolve(store.getStore())));
    const app = start(() => {
      if (fastGlobals) return new Response(store.run("id7", make).body);
      // Node's Response does not show where it was made, so the handler's context is used.
      store.enterWith("id7");
      return make();
    });
    const client = await app.connect(head("GET /"));
    await client.read(3_000_000);
    client.destroy();
    assert.deepEqual([await cancelled.promise, ...pulls], ["id7", "id7"]);
  });

  it("come whole from a Blob, in memory or in a file", async (start, t) => {
    const content = LARGE.subarray(0, 1_500_000);
    const file = await openAsBlob(tempFile(t, content));
    const blobs = { memory: new Blob([content]), file, part: file.slice(1000) };
    const app = start((request) => new Response(blobs[lastSegment(request)]));
    for (const [name, { size }] of Object.entries(blobs)) {
      const response = await app.send(`/${name}`);
      assert.ok(content.subarray(-size).equals(await bytesOf(response)), name);
      if (fastGlobals) assert.equal(response.headers["content-length"], `${size}`);
    }
  });

  it("are not cut to the wrapped size of a file of 4 GiB or more", async (start, t) => {
    let path;
    const app = start(async (request) => {
      const blob = await openAsBlob(path);
      const headers = lastSegment(request) === "declared" ? { "content-length": blob.size } : {};
      return new Response(blob, { headers });
    });
    for (const [extra, target] of [
      [0, "/"],
      [0, "/declared"],
      [5, "/"],
    ]) {
      path = tempFile(t, "");
      truncateSync(path, 2 ** 32 + extra);
      const client = await app.connect(head(`GET ${target}`));
      assert.equal(
        (await client.response({ bodiless: true })).headers["content-length"],
        undefined,
      );
      await client.read(300_000);
      client.destroy();
    }
    assert.equal((await app.send("/", { method: "HEAD" })).headers["content-length"], undefined);
  });

  it("are what a large shared buffer held when each was made", async (start) => {
    const shared = Buffer.alloc(1_100_000);
    const app = start((request) => new Response(shared.fill(lastSegment(request), 1_099_999)));
    const bodies = await Promise.all(["/a", "/a", "/b"].map((path) => app.text(path)));
    assert.deepEqual(
      bodies.map((text) => text.at(-1)),
      ["a", "a", "b"],
    );
  });

  it("are never a function's source code", async (start, t) => {
    const logged = captureErrors(t);
    const app = start((request) =>
      lastSegment(request) === "plain"
        ? new Response(() => "secret")
        : new Response(async function* () {
            yield "secret".length.toString();
          }),
    );
    if (fastGlobals) {
      assert.equal(await app.text(), "6");
      assert.equal((await app.send("/plain")).statusCode, 500);
      assert.match(logged[0], /a function cannot be a body/);
    } else {
      const client = await app.connect(head("GET /"));
      assert.doesNotMatch(await client.rest(), /secret|\r\n0\r\n/);
      assert.match(logged[0], /source code of a generator function/);
    }
  });
});

inEveryMode("a copy of a request", (it) => {
  it("has the original's address, and can be upgraded", async (start) => {
    const copies = { clone: (request) => request.clone().clone() };
    // Node's own constructor leaves no trace of what it copied.
    if (fastGlobals) {
      copies.copy = (request) => new Request(request);
      copies.moved = (request) => new Request("http://a/", new Request(request).clone());
    }
    const app = start({
      fetch(request, server) {
        const copy = copies[lastSegment(request)](request);
        server.upgrade(copy, { data: server.requestIP(copy).address });
      },
      websocket: { open: (ws) => ws.send(ws.data), message() {} },
    });
    for (const name of Object.keys(copies)) {
      assert.equal(await (await app.webSocket(`/${name}`)).next(), "127.0.0.1");
    }
  });
});
