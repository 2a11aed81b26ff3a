// Each timeout is tested at its default, on a clock that the test moves.

import assert from "node:assert/strict";
import { once } from "node:events";
import { serveFixture } from "../support/child.js";
import {
  clientsOf,
  deferred,
  forever,
  head,
  inEveryMode,
  streamOf,
  until,
} from "../support/harness.js";
import { watch } from "../support/websocket.js";

const ok = () => new Response("ok");

inEveryMode("timeouts", (it) => {
  it("close an idle connection after 75 s, but wait for a slow handler", async (start) => {
    const app = start(() => app.skip(1000, 4).then(ok));
    const client = await app.connect(head("GET /"));
    assert.equal((await client.response()).body, "ok");
    await app.skip(70, 4);
    assert.equal(client.ended, false);
    await app.skip(5);
    assert.equal(await client.rest(), "");
  });

  it("give a head 30 s to trickle in or to begin, but not an idle connection", async (start) => {
    const app = start(ok);
    const texts = [undefined, head("GET /"), `${head("GET /")}GET / HTTP/1.1\r\nSlow: `];
    const [silent, idle, trickling] = await Promise.all(texts.map(app.connect));
    await Promise.all([idle.response(), trickling.response()]);
    await until(() => app.server.stats().openConnections === 3);
    for (let count = 0; count < 5; count++) {
      trickling.write("x");
      await app.skip(5);
    }
    assert.deepEqual([silent.ended, trickling.ended], [false, false]);
    await app.skip(5);
    assert.deepEqual([await silent.rest(), await trickling.rest()], ["", ""]);
    idle.write(head("GET /"));
    assert.equal((await idle.response()).body, "ok");
  });

  it("spare a quiet stream, whose head goes at once", async (start) => {
    const sawHead = deferred();
    async function* events() {
      await sawHead.promise;
      yield "data: 1\n\n";
      await app.skip(1000, 10);
      yield "data: 2\n\n";
    }
    const app = start(() => new Response(streamOf(events())));
    const { body } = await app.send();
    sawHead.resolve();
    assert.equal(await body.text(), "data: 1\n\ndata: 2\n\n");
  });

  it("end a response that its client has not read for 75 s", async (start, _, mode) => {
    const stalls = [async (app) => (await app.connect()).socket.pause().write(head("GET /"))];
    if (mode.secure) stalls.push((app) => app.multiplexed().open("/", {}, { endStream: true }));
    for (const stall of stalls) {
      const [began, cancelled] = [deferred(), deferred()];
      const endless = streamOf(forever(new Uint8Array(65_536)), cancelled.resolve);
      const app = start(() => new Response(endless, began.resolve()));
      await Promise.all([stall(app), began.promise]);
      assert.ok((await app.skipUntil(cancelled.promise, 10)) >= 75);
      assert.equal((await cancelled.promise).name, "AbortError");
    }
  });

  it("keep a WebSocket whose client answers pings, and no other", async (start) => {
    const app = watch(start, { message: (ws, text) => ws.send(text) });
    const [alive, deaf] = [
      await app.webSocket(),
      await app.webSocket("/", [], { autoPong: false }),
    ];
    for (let round = 0; round < 3; round++) {
      await Promise.all([once(alive, "ping"), app.skip(61)]);
      alive.send("here");
      assert.equal(await alive.next(), "here");
    }
    assert.equal((await deaf.closed)[0], 1006);

    const quiet = watch(start, { sendPings: false });
    const unasked = (await quiet.webSocket()).on("ping", assert.fail);
    assert.ok((await quiet.skipUntil(unasked.closed, 20)) >= 120);
  });

  it("count a handler under maxRequests until it ends, or its client is 30 s gone", async (start) => {
    const handlers = [];
    const fetch = ({ signal, url }) => {
      if (url.endsWith("ok")) return ok();
      handlers.push({ signal, ...deferred() });
      return handlers.at(-1).promise;
    };
    const app = start({ fetch, maxRequests: 2 });
    const status = async () => (await app.raw(head("GET /ok"))).status;
    async function beginAndLeave() {
      const [controller, count] = [new AbortController(), handlers.length];
      app.text("/", { signal: controller.signal }).catch(() => {});
      await until(() => handlers.length > count);
      controller.abort();
      await until(() => handlers[count].signal.aborted);
    }
    await beginAndLeave();
    await beginAndLeave();
    assert.equal(await status(), 503);
    handlers[0].resolve(ok());
    await until(async () => (await status()) === 200);
    await beginAndLeave();
    await app.skip(25);
    assert.equal(await status(), 503);
    await app.skipUntil(
      until(async () => (await status()) === 200),
      1,
    );
  });
});

// Only in the inline mode does a handler hold up the core, and that takes real time.
inEveryMode(
  "a handler that blocks past the timeouts",
  (it) => {
    it("costs no other client its answer", async (_, t, mode) => {
      const options = { ...mode.options, idleTimeout: 0.5, headerTimeout: 0.5 };
      const server = await serveFixture(t, "blocking.mjs", { ...mode, options });
      const app = clientsOf(t, server.url, mode);
      const [blocker, warm, silent] = await Promise.all([0, 1, 2].map(() => app.connect()));
      warm.write(head("GET /"));
      await warm.response();
      blocker.write(head("GET /block"));
      await server.printed(/blocking/);
      for (const client of [warm, silent]) client.write(head("GET /"));
      const answers = [
        app.raw(head("GET /")),
        ...[blocker, warm, silent].map((it) => it.response()),
      ];
      for (const { body } of await Promise.all(answers)) assert.equal(body, "ok");
    });
  },
  ({ options }) => options.handoff === "inline",
);
