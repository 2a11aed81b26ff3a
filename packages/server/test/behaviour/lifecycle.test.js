import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fixture, launch, serveFixture } from "../support/child.js";
import { clientsOf, deferred, head, inEveryMode, streamOf, until } from "../support/harness.js";

const ok = () => new Response("ok");

inEveryMode("a server", (it) => {
  it("describes itself, and is the handler's second argument", async (start, _, mode) => {
    const app = start((_request, server) => new Response(String(server === app.server)));
    const { url, port, hostname, handoff } = app.server;
    assert.deepEqual(
      [url.host, hostname, handoff],
      [`127.0.0.1:${port}`, "127.0.0.1", mode.options.handoff],
    );
    assert.equal(await app.text(), "true");
  });

  it("throws EADDRINUSE for a port in use, unless reusePort was asked for", async (start) => {
    const { port } = start(ok).server;
    assert.throws(() => start({ fetch: ok, port }), { code: "EADDRINUSE" });
    if (process.platform !== "linux")
      return assert.throws(() => start({ fetch: ok, reusePort: true }), /does not work on/);
    const shared = start({ fetch: ok, reusePort: true }).server.port;
    assert.throws(() => start({ fetch: ok, port: shared }), { code: "EADDRINUSE" });
    assert.equal(await start({ fetch: ok, port: shared, reusePort: true }).text(), "ok");
  });

  it("counts connections and requests, and keeps the totals after it stops", async (start) => {
    const release = deferred();
    const fetch = (request, server) => server.upgrade(request) || release.promise.then(ok);
    const app = start({ fetch, websocket: {} });
    await app.webSocket();
    const answer = app.text();
    await until(() => app.server.stats().totalRequests === 2);
    const { io } = app.server.stats();
    assert.match(
      io,
      process.env.HANDOFF_IO_URING === "0"
        ? /^(epoll|kqueue|iocp)$/
        : /^(io_uring|epoll|kqueue|iocp)$/,
    );
    const totals = { totalConnections: 2, totalRequests: 2, io };
    const open = { openConnections: 2, openWebSockets: 1, requestsInFlight: 1 };
    assert.deepEqual(app.server.stats(), { ...open, ...totals });
    release.resolve();
    await answer;
    await app.server.stop(true);
    const none = { openConnections: 0, openWebSockets: 0, requestsInFlight: 0 };
    assert.deepEqual(app.server.stats(), { ...none, ...totals });
  });

  it("frees its port before stop() returns", async (start, _, mode) => {
    const first = start(ok);
    await first.text();
    const stopped = first.server.stop();
    // QUIC's connections share the listening socket, so the UDP port is free only after the stop.
    if (mode.quic) await stopped;
    assert.equal(
      await start({ fetch: () => new Response("next"), port: first.server.port }).text(),
      "next",
    );
  });

  it("lets a request finish on stop(), and ends the rest by the deadline", async (start) => {
    const [arrived, release, cancelled] = [deferred(), deferred(), deferred()];
    async function* events() {
      yield "data: 1\n\n";
      await new Promise(() => {});
    }
    const fetch = (request, server) => {
      const { url } = request;
      if (server.upgrade(request)) return;
      const headers = { "content-type": "text/event-stream" };
      if (url.endsWith("events"))
        return new Response(streamOf(events(), cancelled.resolve), { headers });
      if (!url.endsWith("slow")) return ok();
      arrived.resolve();
      return release.promise.then(ok);
    };
    const app = start({ fetch, websocket: {} });
    const texts = [head("GET /slow"), head("GET /events"), head("GET /"), undefined];
    const [slow, stream, idle, silent] = await Promise.all(texts.map(app.connect));
    await Promise.all([arrived.promise, stream.readUntil("data: 1"), idle.response()]);
    const ws = await app.webSocket();

    const stopped = app.server.stop();
    assert.equal((await ws.closed)[0], 1001);
    await assert.rejects(app.connect(), { code: "ECONNREFUSED" });
    assert.deepEqual(await Promise.all([idle.rest(), silent.rest()]), ["", ""]);
    release.resolve();
    const { body, headers } = await slow.response();
    assert.deepEqual([body, headers.connection, stream.ended], ["ok", "close", false]);
    await app.skip(10);
    await Promise.all([stopped, cancelled.promise]);
    assert.doesNotMatch(await stream.rest(), /0\r\n\r\n$/);
  });

  it("serves a request that was on its way when it stopped", async (start) => {
    const app = start(ok);
    const client = await app.connect();
    const stopped = app.server.stop();
    client.write(head("GET /"));
    assert.equal((await client.response()).body, "ok");
    await stopped;
  });

  it("ends everything on stop(true), even from a handler", async (start) => {
    const signals = [];
    const app = start(({ url, signal }, server) => {
      signals.push(signal);
      if (url.endsWith("stop")) server.stop(true);
      return new Promise(() => {});
    });
    const waiting = assert.rejects(app.text());
    await until(() => signals.length === 1);
    await Promise.all([assert.rejects(app.text("/stop")), waiting]);
    await app.server.stop();
    assert.deepEqual(
      signals.map((signal) => signal.aborted),
      [true, true],
    );
  });

  it("keeps the process alive until stop() or unref()", async (_, t, mode) => {
    const run = ([steps, ms]) => {
      const script = `import { serve } from "handoff-http";
        const server = serve({ ...${JSON.stringify(mode.options)}, port: 0, hostname: "127.0.0.1", fetch() {} });
        setTimeout(() => { console.log("alive"); server.stop(); }, ${ms}).unref();
        ${steps}`;
      return launch(t, process.execPath, ["--input-type=module", "-e", script]).exit;
    };
    const exits = await Promise.all(
      [
        ["", 200],
        ["server.unref()", 30_000],
        ["server.unref(); server.ref()", 200],
      ].map(run),
    );
    assert.deepEqual(
      exits.map(({ code, stdout }) => [code, stdout]),
      [
        [0, "alive\n"],
        [0, ""],
        [0, "alive\n"],
      ],
    );
  });

  it("leaves the process alive when its Worker is terminated", async (_, t, mode) => {
    const env = { TEST_OPTIONS: JSON.stringify(mode.options) };
    const { code, stdout, stderr } = await launch(t, process.execPath, [fixture("worker.mjs")], {
      env,
    }).exit;
    assert.deepEqual(
      { code, stdout, stderr },
      { code: 0, stdout: "port closed\n".repeat(3), stderr: "" },
    );
  });

  it("lets timers and other I/O run while clients keep it busy", async (start) => {
    let turns = 0;
    let served = 0;
    const turnsSeen = new Set();
    const app = start(() => {
      turnsSeen.add(turns);
      served++;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
      return ok();
    });
    // The next request is always there already, so only the server can choose to pause.
    await app.connect(head("GET /").repeat(1000));
    // Each turn needs a timer to fire and a file to be read.
    for (; served < 1000; turns++) await Promise.all([sleep(1), readFile(import.meta.filename)]);
    assert.ok(turnsSeen.size > 5, `${turnsSeen.size} turns`);
  });

  it("leaves what a handler's tick throws to uncaughtException", async (_, t, mode) => {
    const script = `import { serve } from "handoff-http";
      process.on("uncaughtException", (error) => console.log(error.message));
      const server = serve({ ...${JSON.stringify(mode.options)}, port: 0, hostname: "127.0.0.1", async fetch() {
        process.nextTick(() => { throw new Error("tick"); });
        return new Response(await "served");
      } });
      for (const _ of [1, 2]) console.log(await (await fetch(server.url)).text());
      server.stop();`;
    const args = ["--input-type=module", "-e", script];
    const { code, stdout } = await launch(t, process.execPath, args).exit;
    assert.deepEqual([code, stdout], [0, "tick\nserved\n".repeat(2)]);
  });

  it("sleeps while idle", async (_, t, mode) => {
    if (process.platform !== "linux") return t.skip("needs /proc");
    const { url, child } = await serveFixture(t, "pressure.mjs", mode);
    await clientsOf(t, url).text();
    // schedstat has a thread's time on a CPU, which never stands still if the thread spins or polls.
    const tasks = `/proc/${child.pid}/task`;
    const runTimes = () =>
      readdirSync(tasks)
        .map((id) => readFileSync(`${tasks}/${id}/schedstat`, "utf8"))
        .join();
    await until(async () => {
      const before = runTimes();
      // No thread may run at all for this long.
      await sleep(400);
      return runTimes() === before;
    });
  });
});
