import assert from "node:assert/strict";
import { once } from "node:events";
import {
  captureErrors,
  deferred,
  forever,
  inEveryMode,
  streamOf,
  until,
} from "../support/harness.js";

/** Starts a request, and returns a function that abandons it. */
function begin(app, init) {
  const controller = new AbortController();
  app.text("/leaving", { ...init, signal: controller.signal }).catch(() => {});
  return () => controller.abort();
}

inEveryMode("a client that leaves", (it) => {
  for (const [when, init] of [
    ["during the handler", {}],
    ["after its body was read", { method: "POST", body: "x".repeat(200_000) }],
  ]) {
    it(`${when} aborts the signal, and the late stream is cancelled`, async (start, t) => {
      const logged = captureErrors(t);
      const [arrived, cancelled] = [deferred(), deferred()];
      const app = start(async (request) => {
        await request.text();
        arrived.resolve(request.signal);
        await once(request.signal, "abort");
        return new Response(streamOf(forever("x"), cancelled.resolve));
      });
      const leave = begin(app, init);
      const signal = await arrived.promise;
      assert.equal(signal.aborted, false);
      leave();
      await cancelled.promise;
      assert.equal(signal.reason.name, "AbortError");
      assert.deepEqual(logged, []);
    });
  }

  for (const [kind, chunks] of [
    ["a busy", () => forever("x".repeat(10_000))],
    ["a quiet", () => ["x", new Promise(() => {})].values()],
  ]) {
    it(`during ${kind} stream aborts the signal and cancels the stream, once`, async (start) => {
      const events = [];
      const app = start(({ signal }) => {
        signal.addEventListener("abort", () => events.push("abort"));
        const awaited = async function* () {
          yield* chunks();
        };
        return new Response(streamOf(awaited(), () => events.push("cancel")));
      });
      const { body } = await app.send();
      await once(body, "readable");
      body.on("error", () => {}).destroy();
      await until(() => events.length >= 2);
      await app.server.stop(true);
      assert.deepEqual(events.sort(), ["abort", "cancel"]);
    });
  }

  it("after its answer never aborts the signal", async (start) => {
    const signals = [];
    const app = start(async ({ signal, url }) => {
      signals.push(signal);
      const bytes = new Uint8Array(600_000);
      const headers = url.endsWith("sized") ? { "content-length": "1200000" } : {};
      return new Response(url.endsWith("/") ? "ok" : streamOf([bytes, bytes]), { headers });
    });
    for (const path of ["/", "/streamed", "/sized"]) await app.text(path);
    await app.text("/", { method: "POST", body: "unread" });
    await app.text("/streamed", { method: "HEAD" });
    await app.server.stop(true);
    assert.deepEqual(
      signals.map((signal) => signal.aborted),
      Array(5).fill(false),
    );
  });

  it("never has its late answer reach another client", async (start) => {
    const waiting = [];
    const app = start((request) => new Promise((resolve) => waiting.push({ request, resolve })));
    const leave = begin(app);
    await until(() => waiting.length === 1);
    leave();
    await until(() => waiting[0].request.signal.aborted);
    const next = app.text();
    await until(() => waiting.length === 2);
    waiting[0].resolve(new Response("late"));
    // The core has had the late answer by the time that a later request is answered.
    const later = app.text();
    await until(() => waiting.length === 3);
    waiting[2].resolve(new Response("later"));
    assert.equal(await later, "later");
    waiting[1].resolve(new Response("own"));
    assert.equal(await next, "own");
  });

  it("is not confused with the next, when JS answers before it hears", async (start) => {
    const app = start(({ url }) => {
      if (!url.endsWith("first")) return new Response("own");
      // Both happen while JS is blocked, so the core gives the same slot to the second client.
      first.tcp.resetAndDestroy();
      block();
      second.write("GET /second HTTP/1.1\r\nHost: a\r\n\r\n");
      block();
      return new Response("late");
    });
    const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
    const [first, second] = await Promise.all([app.connect(), app.connect()]);
    first.write("GET /first HTTP/1.1\r\nHost: a\r\n\r\n");
    assert.equal((await second.response()).body, "own");
  });
});
