import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { deferred, head, inEveryMode, pattern, until } from "../support/harness.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const digest = (bytes) => createHash("sha1").update(new Uint8Array(bytes)).digest("hex");
const post = (body, headers) => ({ method: "POST", body, headers });
const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;
const CHUNKED = "Transfer-Encoding: chunked";

inEveryMode("request bodies", (it) => {
  it("arrive whole at every size, with a length or chunked", async (start) => {
    const app = start(async (request) => new Response(digest(await request.arrayBuffer())));
    for (const size of [0, 1, 244, 245, 16_384, 16_385, 70_000, 5_000_000]) {
      const bytes = pattern(size);
      assert.equal(await app.text("/", post(bytes)), digest(bytes));
      const halves = [bytes.subarray(0, size / 2), bytes.subarray(size / 2)];
      assert.equal(await app.text("/", post(Readable.from(halves))), digest(bytes));
    }
  });

  it("can be read in every standard way, once", async (start) => {
    const readers = {
      text: (request) => request.text(),
      json: async (request) => JSON.stringify(await request.json()),
      bytes: async (request) => Buffer.from(await request.bytes()).toString(),
      blob: async (request) => (await request.blob()).text(),
      stream: async ({ body }) => Buffer.concat(await Readable.fromWeb(body).toArray()).toString(),
      rewrapped: ({ body }) => new Response(body).text(),
    };
    const app = start(async (request) => {
      assert.equal(request.bodyUsed, false);
      const text = await readers[request.url.split("/").at(-1)](request);
      assert.equal(request.bodyUsed, true);
      await assert.rejects(request.text(), TypeError);
      return new Response(text);
    });
    for (const text of ['{"a":"b"}', '{"a":"é✓"}', JSON.stringify("é".repeat(100_000))]) {
      for (const name of Object.keys(readers))
        assert.ok((await app.text(`/${name}`, post(text))) === text, name);
    }
    assert.equal(await app.text("/json", post('\ufeff{"a":1}')), '{"a":1}');
  });

  it("are parsed as forms", async (start) => {
    const app = start(async (request) => Response.json([...(await request.formData())]));
    const urlEncoded = { "content-type": "application/x-www-form-urlencoded" };
    assert.deepEqual(await app.json("/", post("a=%C3%A9", urlEncoded)), [["a", "é"]]);
    const multipart = '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\nb\r\n--x--\r\n';
    const headers = { "content-type": "multipart/form-data; boundary=x" };
    assert.deepEqual(await app.json("/", post(multipart, headers)), [["a", "b"]]);
  });

  it("are the same twice after clone()", async (start) => {
    const app = start(async (request) => {
      const copy = request.clone();
      return Response.json([digest(await request.arrayBuffer()), digest(await copy.arrayBuffer())]);
    });
    for (const bytes of [pattern(10), pattern(2_000_000)]) {
      assert.deepEqual(await app.json("/", post(bytes)), [digest(bytes), digest(bytes)]);
    }
  });

  it("do not leak when neither clone is read", async (start) => {
    const references = [];
    const app = start((request) => {
      references.push(new WeakRef(request), new WeakRef(request.clone()));
      return new Response();
    });
    for (const size of [10, 200_000]) await app.text("/", post(pattern(size)));
    await until(() => {
      collectGarbage();
      return references.every((reference) => reference.deref() === undefined);
    });
  });

  for (const [how, read] of [
    ["left unread", async () => {}],
    ["read in part", (body) => body.getReader().read()],
    ["cancelled", (body) => body.cancel()],
  ]) {
    const fetch = async ({ body, url }) => {
      if (body) await read(body);
      return new Response(url.split("/").at(-1));
    };

    it(`are drained when ${how}, and the next request is framed right`, async (start) => {
      const smuggled = head("GET /smuggled").repeat(10_000);
      const client = await start(fetch).connect(
        `${head("POST /first", `Content-Length: ${smuggled.length + 1}`)}x`,
      );
      assert.equal((await client.response()).body, "first");
      client.write(smuggled + head("GET /second"));
      assert.equal((await client.response()).body, "second");
    });

    it(`end in a close when ${how} and too large to drain`, async (start) => {
      const app = start(fetch);
      const client = await app.connect(head("POST /first", "Content-Length: 30000000"));
      client.write(Buffer.alloc(30_000_000));
      const { headers, body } = await client.response();
      // A reader that has only paused gets idleTimeout to go on.
      const isPaused = how === "read in part";
      assert.deepEqual([headers.connection, body], [isPaused ? undefined : "close", "first"]);
      if (isPaused) assert.ok((await app.skipUntil(client.rest(), 15)) >= 75);
      assert.equal(await client.rest(), "");
    });
  }

  it("can still be read after the response has gone", async (start) => {
    const received = deferred();
    const app = start((request) => {
      received.resolve(request.arrayBuffer());
      return new Response(null, { status: 202 });
    });
    const bytes = pattern(5_000_000);
    const client = await app.connect(head("POST /", `Content-Length: ${bytes.length}`));
    assert.equal((await client.response()).status, 202);
    client.write(bytes);
    assert.equal(digest(await received.promise), digest(bytes));
  });

  it("count as being read when the read is slow to reach the stream's source", async (start) => {
    const received = deferred();
    const app = start((request) => {
      // A stream pulls only in a later microtask, which this one holds back.
      queueMicrotask(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50));
      received.resolve(request.body.getReader().read());
      return new Response(null, { status: 202 });
    });
    const client = await app.connect(head("POST /", "Expect: 100-continue", "Content-Length: 2"));
    client.write("hi");
    assert.equal(Buffer.from((await received.promise).value).toString(), "hi");
  });

  it("are invited by 100 Continue only when the handler reads", async (start) => {
    const app = start(async (request) => {
      // The pause gives the server time to send a 100 Continue that nothing has asked for.
      await sleep(20);
      return request.url.endsWith("/no")
        ? new Response("no", { status: 403 })
        : new Response(await request.text());
    });
    const expecting = (path) => head(`POST ${path}`, "Expect: 100-continue", "Content-Length: 2");
    const refused = await app.raw(expecting("/no"));
    assert.deepEqual([refused.status, refused.headers.connection], [403, "close"]);
    const client = await app.connect(expecting("/yes"));
    assert.equal((await client.response()).status, 100);
    client.write("hi");
    assert.equal((await client.response()).body, "hi");
  });

  it("get a 413 that the client can read when too large, chunked ones too", async (start) => {
    const failures = [];
    const fetch = (request) =>
      request.text().then(
        (text) => new Response(String(text.length)),
        (error) => {
          failures.push(error.message);
          throw error;
        },
      );
    const app = start({ fetch, maxRequestBodySize: 100_000 });
    assert.equal(await app.text("/", post("x".repeat(100_000))), "100000");
    const large = "x".repeat(8_000_000);
    for (const text of [
      head("POST /", "Content-Length: 8000000") + large,
      head("POST /", CHUNKED) + chunk(large),
    ]) {
      // This client reads nothing until it has written everything.
      const client = await app.connect();
      client.socket.pause().write(text, () => client.socket.resume());
      assert.equal((await client.response()).status, 413);
    }
    await until(() => failures.length > 0);
    assert.deepEqual(failures, ["The request body is larger than maxRequestBodySize"]);
  });

  it("fail the handler's read when cut short, malformed or stalled", async (start) => {
    let reading;
    const fetch = (request) => {
      const text = request.text();
      reading.resolve({ outcome: text.catch((error) => error.message) });
      return text.then((all) => new Response(all));
    };
    const app = start(fetch);
    for (const [spoil, message, status] of [
      [(client) => client.destroy(), /closed/],
      [(client) => client.write("zz\r\n"), /malformed/, 400],
      [(_, outcome) => app.skipUntil(outcome, 15), /stalled/, 408],
    ]) {
      reading = deferred();
      const client = await app.connect(head("POST /", CHUNKED) + chunk("abc"));
      const { outcome } = await reading.promise;
      await spoil(client, outcome);
      assert.match(await outcome, message);
      if (status) assert.equal((await client.response()).status, status);
    }
  });
});
