// What a stop's deadline ends, and what it leaves to finish.

import assert from "node:assert/strict";
import {
  captureErrors,
  deferred,
  forever,
  head,
  inEveryMode,
  settled,
  streamOf,
  until,
} from "../support/harness.js";

const CUT_ONE = "handoff: the stop cut off 1 request that was still open at its deadline";

/** A promise that tells whether it has settled. */
function watched(promise) {
  const result = promise.finally(() => (result.isSettled = true));
  return result;
}

const eventStream = (cancel) =>
  new Response(new ReadableStream({ start: (it) => it.enqueue(Buffer.from(":\n\n")), cancel }), {
    headers: { "content-type": "Text/Event-Stream; charset=utf-8" },
  });

inEveryMode("a stop", (it) => {
  it("waits for a slow handler and a slow body, and ends an event stream", async (start, t) => {
    const errors = captureErrors(t);
    const [work, cancelled] = [deferred(), deferred()];
    async function* report() {
      yield "begun, ";
      yield work.promise;
    }
    const { server, send, text, skip, skipUntil } = start({
      routes: {
        "/answer": async () => new Response(await work.promise),
        "/report": () => new Response(streamOf(report())),
        "/events": () => eventStream(cancelled.resolve),
      },
    });
    const answers = Promise.all([text("/answer"), text("/report")]);
    const events = watched(assert.rejects((await send("/events")).body.text()));
    await until(() => server.pendingRequests === 3);
    const stopped = watched(server.stop());
    await skip(5, 5);
    assert.ok(!events.isSettled);
    await skip(10, 10);
    await Promise.all([events, cancelled.promise]);
    await skip(10, 10);
    assert.ok(!stopped.isSettled);
    work.resolve("done");
    assert.deepEqual(await answers, ["done", "begun, done"]);
    await skipUntil(stopped, 0.1);
    assert.deepEqual(errors, [CUT_ONE]);
  });

  it("ends an event stream that begins after the deadline", async (start, t) => {
    captureErrors(t);
    const work = deferred();
    const { server, text, skip, skipUntil } = start(() => work.promise.then(eventStream));
    const failed = assert.rejects(text());
    await until(() => server.pendingRequests === 1);
    const stopped = server.stop();
    await skip(15, 15);
    work.resolve();
    await failed;
    await skipUntil(stopped, 0.1);
  });

  it("ends stalled clients, even those that have no limit otherwise", async (start, t) => {
    const errors = captureErrors(t);
    let pulled = 0;
    function* endless() {
      for (const chunk of forever(Buffer.alloc(65536))) {
        pulled++;
        yield chunk;
      }
    }
    const { server, send, connect, skipUntil } = start({
      idleTimeout: 0,
      headerTimeout: 0,
      routes: {
        "/download": () => new Response(streamOf(endless())),
        "/upload": async (request) => new Response(await request.text().catch(() => "")),
        "/socket": (request, server) => void server.upgrade(request),
      },
      websocket: { message() {} },
    });
    (await send("/download")).body.on("error", () => {});
    const key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    const upgrade = ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", key];
    const texts = [`${head("POST /upload", "Content-Length: 9")}part`, "GET /half"];
    for (const text of [...texts, head("GET /socket", ...upgrade)])
      (await connect(text)).socket.allowHalfOpen = true;
    await until(() => server.pendingRequests === 2 && server.pendingWebSockets === 1);
    await settled(() => pulled);
    const seconds = await skipUntil(server.stop(), 0.25);
    assert.ok(seconds > 5 && seconds < 60, `it took ${seconds} s`);
    assert.match(errors.join(), /the stop cut off \d request/);
  });

  it("with a stopTimeout cuts off any request, and says so", async (start, t) => {
    const errors = captureErrors(t);
    const app = { stopTimeout: 20, fetch: () => new Promise(() => {}) };
    const { server, text, skipUntil } = start(app);
    const failed = assert.rejects(text());
    await until(() => server.pendingRequests === 1);
    assert.ok((await skipUntil(server.stop(), 1)) > 15);
    await failed;
    assert.deepEqual(errors, [CUT_ONE]);
  });

  it("says nothing of what the app told it to close", async (start, t) => {
    const errors = captureErrors(t);
    const { server, text } = start(() => new Promise(() => {}));
    const failed = assert.rejects(text());
    await until(() => server.pendingRequests === 1);
    await Promise.all([server.stop(true), failed]);
    assert.deepEqual(errors, []);
  });
});
