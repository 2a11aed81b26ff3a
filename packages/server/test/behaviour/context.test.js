// The async context of each call that the core makes into an app.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate as nextTurn } from "node:timers/promises";
import { captureErrors, deferred, head, inEveryMode, streamOf } from "../support/harness.js";

const storage = new AsyncLocalStorage();
const SERVERS = "the server's";

inEveryMode("async context", (it) => {
  it("is that of serve() in each handler, and no callback changes it", async (start, t) => {
    captureErrors(t);
    const seen = {};
    const left = deferred();
    /** Notes what a callback sees, and then enters a store of its own. */
    const visit = (name) => {
      seen[name] ??= storage.getStore();
      storage.enterWith(name);
    };
    const { text, send, connect, webSocket } = storage.run(SERVERS, start, {
      routes: {
        "/store": () => new Response(storage.getStore()),
        "/socket": (request, server) => void server.upgrade(request),
        "/throw": () => Promise.reject(new Error()),
        async "/upload"(request) {
          for await (const _ of request.body) visit("upload");
          return new Response();
        },
        "/leave"({ signal }) {
          signal.addEventListener("abort", () => left.resolve(visit("abort")));
          async function* chunks() {
            yield await nextTurn("first");
            visit("pull");
            await left.promise;
          }
          return new Response(streamOf(chunks(), () => visit("cancel")));
        },
      },
      error: () => new Response(visit("error")),
      websocket: { message: (ws) => ws.send(`${visit("message")}`) },
    });
    const check = async () => assert.equal(await text("/store"), SERVERS);
    await check();
    await text("/throw");
    await check();
    await (await send("/upload", { method: "PUT", body: Buffer.alloc(3e6) })).body.text();
    await check();
    const ws = await webSocket("/socket");
    ws.send("");
    await ws.next();
    await check();
    const client = await connect(head("GET /leave"));
    await client.readUntil("first");
    client.tcp.resetAndDestroy();
    await left.promise;
    await check();
    const { error, upload, message, pull, ...rest } = seen;
    assert.deepEqual([error, upload, message, pull], Array(4).fill(SERVERS));
    // On Node 20, a request's later callbacks see what its earlier ones have entered.
    assert.deepEqual(Object.keys(rest).sort(), ["abort", "cancel"]);
    for (const store of Object.values(rest)) assert.match(store, /server|pull|cancel/);
  });

  it("is not that of a request whose answer has caused the next turn", async (start) => {
    const { connect } = start(async ({ headers }) => {
      const seen = `${storage.getStore()}`;
      storage.enterWith(headers.get("user"));
      await nextTurn();
      return new Response(seen);
    });
    const clients = await Promise.all([1, 2, 3, 4].map(() => connect()));
    for (const client of clients) client.write(head("GET /", "User: Ada").repeat(50));
    for (const client of clients)
      for (let count = 0; count < 50; count++)
        assert.equal((await client.response()).body, "undefined");
  });
});
