import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { deferred, head, inEveryMode, pattern, until } from "../support/harness.js";

const echoPath = ({ url }) => new Response(url.split("/").at(-1));

inEveryMode("connections", (it) => {
  it("answer pipelined requests in order", async (start) => {
    // Every tenth handler is slow, so that those behind it could overtake it.
    const app = start((request) =>
      request.url.endsWith("7") ? sleep(8, echoPath(request)) : echoPath(request),
    );
    const numbers = Array.from({ length: 200 }, (_, index) => String(index));
    const client = await app.connect(numbers.map((number) => head(`GET /${number}`)).join(""));
    for (const number of numbers) assert.equal((await client.response()).body, number);
  });

  it("do not hold an answer back for a slow request behind it", async (start) => {
    const app = start((request) =>
      request.url.endsWith("never") ? new Promise(() => {}) : echoPath(request),
    );
    assert.equal((await app.raw(head("GET /quick") + head("GET /never"))).body, "quick");
  });

  it("lose no pipelined answer before an error or a close", async (start) => {
    const app = start(echoPath);
    const broken = await app.connect(`${head("GET /a")}${head("GET /b")}NOT HTTP\r\n\r\n`);
    assert.match(await broken.rest(), /\r\naHTTP.*\r\nbHTTP\/1.1 400 /s);
    const closing = await app.connect(
      head("GET /a") + head("GET /b", "Connection: close") + head("GET /c"),
    );
    assert.match(await closing.rest(), /\r\naHTTP.*\r\nb$/s);
  });

  it("answer a client that has shut its sending side", async (start) => {
    const app = start(echoPath);
    await app.text();
    const client = await app.connect();
    client.socket.end(head("GET /bye"));
    assert.match(await client.rest(), /\r\n\r\nbye$/);
  });

  it("each get their own answers, two hundred at once", async (start) => {
    const app = start(async (request) => {
      const body = await request.arrayBuffer();
      const delay = Number(request.headers.get("delay"));
      if (delay > 0) await sleep(delay);
      return new Response(body, { headers: { who: request.headers.get("who") } });
    });
    const sizes = [1, 30, 200, 1000, 17_000, 120_000];
    const talk = async (_, number) => {
      const client = await app.connect();
      for (let turn = 0; turn < 4; turn++) {
        const [size, delay] = pattern(2, number * 7919 + turn);
        const body = pattern(sizes[size % sizes.length], number * 4 + turn).toString("latin1");
        const fields = [
          `Who: ${number}.${turn}`,
          `Delay: ${delay % 3 && delay % 20}`,
          `Content-Length: ${body.length}`,
        ];
        client.write(head("POST /", ...fields) + body);
        const response = await client.response();
        assert.equal(response.headers.who, `${number}.${turn}`);
        assert.ok(response.body === body);
      }
    };
    await Promise.all(Array.from({ length: 200 }, talk));
  });

  it("keep one request's AsyncLocalStorage from the next", async (start) => {
    const storage = new AsyncLocalStorage();
    const app = start(async ({ url }) => {
      const before = storage.getStore() ?? null;
      storage.enterWith(url);
      // The handler pauses, so that other requests run before it reads its store again.
      await sleep(1);
      return Response.json([before, storage.getStore() === url]);
    });
    const clients = await Promise.all(Array.from({ length: 10 }, () => app.connect()));
    for (const [index, client] of clients.entries()) client.write(head(`GET /${index}`).repeat(2));
    for (const client of [...clients, ...clients])
      assert.equal((await client.response()).body, "[null,true]");
  });

  it("get 503 past maxRequests, and then recover", async (start) => {
    const release = deferred();
    let running = 0;
    const fetch = () => release.promise.then(() => new Response("done"), running++);
    const app = start({ fetch, maxRequests: 2 });
    const held = [app.text(), app.text()];
    await until(() => running === 2);
    assert.equal((await app.send()).statusCode, 503);
    release.resolve();
    assert.deepEqual([...(await Promise.all(held)), await app.text()], ["done", "done", "done"]);
  });

  it("wait their turn past maxConnections", async (start) => {
    const app = start({ fetch: echoPath, maxConnections: 1 });
    const first = await app.connect(head("GET /first"));
    await first.response();
    const second = app.raw(head("GET /second"));
    // The second client must get no answer for as long as the first is connected.
    assert.equal(await Promise.race([second, sleep(150, "waiting")]), "waiting");
    first.destroy();
    assert.equal((await second).body, "second");
  });
});
