// One request's async context never reaches another. sequences.test.js compares each event's.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import { describe, test } from "node:test";
import express from "express";
import { createServer } from "handoff-http/http";
import { HANDOFFS, head } from "../support/harness.js";
import { RawClient } from "../support/raw-client.js";

const storage = new AsyncLocalStorage();

for (const handoff of HANDOFFS) {
  async function connectTo(t, listener) {
    const server = createServer({ handoff }, listener);
    await storage.run("the server's", () => once(server.listen(0, "127.0.0.1"), "listening"));
    t.after(() => server.close().closeAllConnections());
    return RawClient.connect(server.address().port);
  }

  describe(`a node:http request's context (${handoff})`, () => {
    test("does not follow an upload that was refused unread", async (t) => {
      const app = express();
      app.use(({ headers }, _, next) => (headers.user ? storage.run(headers.user, next) : next()));
      app.post("/", (_, response) => setImmediate(() => response.status(403).send("no")));
      app.get("/", (_, response) => response.send(storage.getStore()));
      const client = await connectTo(t, app);
      for (let length = 70_000; length <= 200_000; length += 10_000) {
        const upload =
          head("POST /", "User: Ada", `Content-Length: ${length}`) + "x".repeat(length);
        client.write(upload + head("GET /"));
        assert.equal((await client.response()).status, 403);
        assert.equal((await client.response()).body, "the server's");
      }
    });

    test("keeps what any of its listeners enters to itself", async (t) => {
      const client = await connectTo(t, (request, response) => {
        const seen = storage.getStore();
        storage.enterWith("handler");
        request.on("data", () => storage.enterWith("data"));
        request.on("end", () => storage.enterWith(response.end(seen) && "end"));
        response.on("finish", () => storage.enterWith("finish"));
      });
      const chunked = `${head("PUT /", "Transfer-Encoding: chunked")}1\r\na\r\n0\r\n\r\n`;
      const requests = [head("GET /"), `${head("PUT /", "Content-Length: 1")}a`, chunked];
      for (const sent of [...requests, requests.join(""), requests[0].repeat(3)]) {
        client.write(sent);
        for (const _ of sent.match(/HTTP/g))
          assert.equal((await client.response()).body, "the server's");
      }
    });
  });
}
