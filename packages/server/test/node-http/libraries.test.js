// Other people's libraries under the preload, each as its docs teach it.

import "handoff-http/register";
import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import websocket from "@fastify/websocket";
import { Controller, Get, Module, Param } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import compression from "compression";
import express5 from "express";
import session from "express-session";
import express4 from "express4";
import fastify from "fastify";
import { createServer } from "handoff-http/http";
import { createProxyMiddleware } from "http-proxy-middleware";
import Koa from "koa";
import multer from "multer";
import { Server as SocketIo } from "socket.io";
import { io } from "socket.io-client";
import supertest from "supertest";
import { WebSocket, WebSocketServer } from "ws";
import { HANDOFFS, pattern } from "../support/harness.js";

const NONE = { upgrade: 0, unusual: 0, slow: 0, raw: 0 };

async function urlOf(t, server) {
  t.after(() => server.close().closeAllConnections());
  if (!server.listening) await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

async function echoOver(url, message) {
  const ws = new WebSocket(url);
  await once(ws, "open");
  ws.send(message);
  const [answer] = await once(ws, "message");
  ws.close();
  await once(ws, "close");
  return answer;
}

for (const mode of HANDOFFS) {
  describe(`libraries (${mode})`, () => {
    const it = (name, body) =>
      test(name, { timeout: 30_000 }, (t) => {
        process.env.HANDOFF = mode;
        return body(t);
      });

    for (const [version, express] of Object.entries({ 4: express4, 5: express5 })) {
      it(`Express ${version}, with compression, uploads, sessions and a proxy`, async (t) => {
        const upstream = createServer((request, response) => request.pipe(response));
        const target = await urlOf(t, upstream.listen(0, "127.0.0.1"));
        const app = express().use("/proxy", createProxyMiddleware({ target }));
        app.use(compression(), session({ secret: "s", resave: false, saveUninitialized: true }));
        app.get("/visits", ({ session }, response) => {
          session.visits = (session.visits ?? 0) + 1;
          response.send(`${session.visits}`.repeat(100_000));
        });
        app.post("/upload", multer().single("file"), ({ file }, response) =>
          response.send(file.buffer),
        );
        const server = app.listen(0, "127.0.0.1");
        const url = await urlOf(t, server);

        const first = await fetch(`${url}/visits`);
        assert.match(first.headers.get("content-encoding"), /gzip|br/);
        assert.equal(await first.text(), "1".repeat(100_000));
        const headers = { cookie: first.headers.get("set-cookie").split(";")[0] };
        assert.equal(await (await fetch(`${url}/visits`, { headers })).text(), "2".repeat(100_000));
        const [bytes, form] = [pattern(2e6), new FormData()];
        form.set("file", new Blob([bytes]));
        for (const [path, body] of Object.entries({
          upload: form,
          proxy: new Blob([bytes]).stream(),
        })) {
          const answer = await fetch(`${url}/${path}`, { method: "POST", body, duplex: "half" });
          assert.ok(bytes.equals(Buffer.from(await answer.arrayBuffer())), path);
        }
        await supertest(server)
          .get("/nowhere")
          .expect(404, /Cannot GET/);
        const { totalRequests, fallbacks } = server.stats();
        // Only the two uploads are too large to come in one read.
        assert.deepEqual([totalRequests, fallbacks], [5, { ...NONE, slow: 2 }]);
        assert.equal(server.handoff, mode);
      });
    }

    it("Fastify, with a serverFactory and WebSockets", async (t) => {
      const app = fastify({ serverFactory: (handler) => createServer(handler) });
      t.after(() => app.close());
      await app.register(websocket);
      app.post("/", async ({ body }) => body);
      app.get("/ws", { websocket: true }, (ws) => ws.on("message", (data) => ws.send(data)));
      const url = await app.listen({ port: 0, host: "127.0.0.1" });
      await supertest(url).post("/").send({ a: 1 }).expect(200, { a: 1 });
      assert.deepEqual(app.server.stats().fallbacks, NONE);
      assert.equal(`${await echoOver(`${url}/ws`, "hi")}`, "hi");
    });

    it("Koa, and ws beside it", async (t) => {
      const app = new Koa().use((context) => Object.assign(context, { body: { ip: context.ip } }));
      const server = app.listen(0, "127.0.0.1");
      new WebSocketServer({ server }).on("connection", (ws) =>
        ws.on("message", (data) => ws.send(data)),
      );
      const url = await urlOf(t, server);
      await supertest(url).get("/").expect(200, { ip: "127.0.0.1" });
      assert.ok(pattern(3e6).equals(await echoOver(url, pattern(3e6))));
      assert.deepEqual(server.stats().fallbacks, NONE);
    });

    it("NestJS", async (t) => {
      class Greetings {
        greet(name) {
          return { name };
        }
      }
      Param("name")(Greetings.prototype, "greet", 0);
      Reflect.decorate([Get(":name")], Greetings.prototype, "greet", {
        value: Greetings.prototype.greet,
      });
      const module = Reflect.decorate(
        [Module({ controllers: [Reflect.decorate([Controller()], Greetings)] })],
        class {},
      );
      const app = await NestFactory.create(module, { logger: false });
      t.after(() => app.close());
      const server = await app.listen(0, "127.0.0.1");
      await supertest(server).get("/Ada").expect(200, { name: "Ada" });
      assert.deepEqual(server.stats(), { totalConnections: 1, totalRequests: 1, fallbacks: NONE });
    });

    it("socket.io, by polling and then by WebSocket", async (t) => {
      const server = createServer().listen(0, "127.0.0.1");
      const sockets = new SocketIo(server);
      sockets.on("connection", (it) => it.on("double", (n, reply) => reply(2 * n)));
      const client = io(await urlOf(t, server));
      t.after(() => client.close() && sockets.close());
      const upgraded = once(client.io.engine, "upgrade");
      assert.equal(await client.emitWithAck("double", 1), 2);
      await upgraded;
      assert.equal(await client.emitWithAck("double", 2), 4);
    });
  });
}
