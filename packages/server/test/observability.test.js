import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { context, propagation, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import {
  InMemorySpanExporter,
  SimpleSpanProcessor,
  TracerProvider,
} from "@opentelemetry/sdk-trace";
import { file, serve } from "handoff-http";
import { Hono } from "hono";
import { listening, runCli } from "./support/child.js";
import {
  captureErrors,
  clientsOf,
  HANDOFFS,
  head,
  inEveryMode,
  streamOf,
  until,
} from "./support/harness.js";
import { needs } from "./support/tools.js";
import { LINUX, scratchFolder } from "./support/workers.js";

const PROMTOOL = needs("promtool", "install Debian's promtool, or its prometheus");
const APP = `import { readSync } from "node:fs";
export default {
  routes: {
    '/users/:i"d': () => new Response(String(process.pid)),
    "/fixed": new Response("", { status: 418 }),
    "/block": () => { console.error("blocking"); readSync(0, Buffer.alloc(1)); return new Response(); },
  },
};`;

async function serveWithMetrics(t, flags) {
  const path = `${scratchFolder(t)}/app.mjs`;
  writeFileSync(path, APP);
  const app = await listening(runCli(t, [path, "--port=0", "--metrics=0", ...flags]));
  const [, url] = await app.printed(/Metrics at (http:\/\/127\.0\.0\.1:\S+)/);
  async function scrape() {
    const text = await (await fetch(url)).text();
    const lines = text.split("\n").map((line) => /^handoff_(.*) (\S+)$/.exec(line) ?? []);
    return { text, ...Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)])) };
  }
  return { ...app, ...clientsOf(t, app.url), scrape };
}

function assertWellFormed(input) {
  const { status, stderr } = spawnSync("promtool", ["check", "metrics"], {
    input,
    encoding: "utf8",
  });
  assert.equal(status, 0, stderr);
}

const USERS = 'requests_total{method="GET",route="/users/:i\\"d",status="200"}';

for (const handoff of HANDOFFS) {
  test(
    `metrics count by route and status, and answer while JS is blocked (${handoff})`,
    PROMTOOL,
    async (t) => {
      const app = await serveWithMetrics(t, ["--handoff", handoff]);
      for (const line of ["GET /users/1", "GET /users/2", "BREW /fixed", "GET /nowhere"])
        await app.raw(head(line));
      const blocked = app.text("/block");
      await app.printed(/blocking/);
      const behind = await app.connect(head("GET /users/3"));
      const figures = await app.scrape();
      assertWellFormed(figures.text);
      const others = [
        'method="other",route="/fixed",status="418"',
        'method="GET",route="",status="404"',
      ];
      const names = [
        USERS,
        ...others.map((it) => `requests_total{${it}}`),
        'request_duration_seconds_count{route="/fixed"}',
      ];
      assert.deepEqual(
        names.map((name) => figures[name]),
        [2, 1, 1, 1],
      );
      assert.ok(figures.requests_in_flight >= 1 && figures.open_connections >= 5);

      // JS stays blocked for this long, which the metrics must show as a wait.
      await sleep(300);
      app.child.stdin.write("x");
      await Promise.all([blocked, behind.response()]);
      const after = await app.scrape();
      assert.ok(after.js_wait_seconds_sum - figures.js_wait_seconds_sum > 0.25);
      assert.deepEqual([after.js_wait_seconds_count, after.requests_in_flight], [5, 0]);
      app.child.kill("SIGTERM");
      assert.equal((await app.exit).code, 0);
    },
  );
}

test("with workers, metrics cover every process, and no count falls when one dies", {
  ...LINUX,
  ...PROMTOOL,
}, async (t) => {
  const app = await serveWithMetrics(t, ["--workers=2"]);
  const pids = [];
  while (new Set(pids).size < 2) pids.push((await app.raw(head("GET /users/1"))).body);
  const before = await app.scrape();
  assert.deepEqual([before[USERS], before.processes], [pids.length, 2]);
  process.kill(Number(pids[0]), "SIGKILL");
  await app.printed(/starting another/);
  await until(async () => (await app.scrape()).processes === 2);
  const after = await app.scrape();
  assertWellFormed(after.text);
  assert.equal(after[USERS], pids.length);
  assert.ok(after.open_connections < before.open_connections);
});

const exporter = new InMemorySpanExporter();
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
propagation.setGlobalPropagator(new W3CTraceContextPropagator());
trace.setGlobalTracerProvider(
  new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
);

test("a span continues the caller's trace, names the route, and holds the app's own", async (t) => {
  captureErrors(t);
  const hono = new Hono().get("/users/:id{[0-9]+}/:tab?", async (c) => {
    await null;
    trace.getTracer("app").startSpan("query").end();
    return c.text("ok");
  });
  const [traceId, parentId] = ["1".repeat(32), "2".repeat(16)];
  const spansOf = async (app, path) => {
    exporter.reset();
    const server = serve(Object.assign(app, { port: 0, hostname: "127.0.0.1" }));
    await clientsOf(t, server.url).text(path, {
      headers: { traceparent: `00-${traceId}-${parentId}-01` },
    });
    await server.stop(true);
    return exporter.getFinishedSpans();
  };
  for (const handoff of HANDOFFS) {
    const [inner, span] = await spansOf(Object.assign(hono, { handoff }), "/users/7?secret");
    assert.deepEqual(
      [
        span.name,
        span.kind,
        span.spanContext().traceId,
        span.parentSpanContext.spanId,
        span.attributes["http.response.status_code"],
      ],
      ["GET /users/:id", SpanKind.SERVER, traceId, parentId, 200],
    );
    assert.equal(inner.parentSpanContext.spanId, span.spanContext().spanId);
    assert.doesNotMatch(JSON.stringify(span.attributes), /secret/);
  }
  const failing = { fetch: () => assert.fail("mine") };
  const [{ name, status, events }] = await spansOf(failing, "/");
  assert.deepEqual(
    [name, status.code, events[0].attributes["exception.message"]],
    ["GET", SpanStatusCode.ERROR, "mine"],
  );
  assert.deepEqual(await spansOf({ ...failing, openTelemetry: false }, "/"), []);
});

async function spanOf(action) {
  exporter.reset();
  await action();
  await until(() => exporter.getFinishedSpans().length > 0);
  const [{ attributes, status, events, name }] = exporter.getFinishedSpans();
  const failed = status.code === SpanStatusCode.ERROR;
  const outcome = [attributes["http.response.status_code"], failed, attributes["error.type"]];
  return { attributes, events, name, outcome };
}

inEveryMode("a span", (it) => {
  it("has the status that a file was answered with", async (start, t) => {
    const path = `${scratchFolder(t)}/a.txt`;
    writeFileSync(path, "0123456789");
    const app = start({
      fetch: ({ url }) => new Response(file(url.endsWith("/none") ? `${path}.none` : path)),
      error: () => new Response(null, { status: 404 }),
    });
    for (const [status, headers, target = "/"] of [
      [200, {}],
      [304, { "if-none-match": "*" }],
      [206, { range: "bytes=1-2" }],
      [412, { "if-match": '"other"' }],
      [416, { range: "bytes=20-" }],
      [404, {}, "/none"],
    ]) {
      const { outcome } = await spanOf(() => app.text(target, { headers }));
      assert.deepEqual(outcome, [status, false, undefined]);
    }
  });

  it("fails by the server's faults, and not by the client's", async (start, t) => {
    captureErrors(t);
    async function* events(failure) {
      yield "data: 1\n\n";
      await (failure ? Promise.reject(failure) : new Promise(() => {}));
    }
    const routes = {
      "/events": () => new Response(streamOf(events())),
      "/broken": () => new Response(streamOf(events(new RangeError("mine")))),
      "/throws": () => JSON.parse("{"),
      "/busy": () => new Response(null, { status: 503 }),
      "/upload": async (request) => new Response(await request.text()),
    };
    const app = start({ routes, maxRequestBodySize: 4 });
    const left = await spanOf(async () => {
      const { body } = await app.send("/events");
      body.on("error", () => {}).destroy();
    });
    assert.deepEqual([left.outcome, left.events], [[200, false, undefined], []]);
    for (const [path, expected] of Object.entries({
      "/broken": [200, true, "RangeError"],
      "/throws": [500, true, "SyntaxError"],
      "/busy": [503, true, "503"],
    })) {
      assert.deepEqual((await spanOf(() => app.text(path).catch(() => {}))).outcome, expected);
    }
    const tooLarge = await spanOf(async () => {
      const client = await app.connect(head("POST /upload", "Transfer-Encoding: chunked"));
      await until(() => app.server.pendingRequests > 0);
      client.write("5\r\n12345\r\n");
    });
    assert.deepEqual(tooLarge.outcome, [413, false, undefined]);
  });

  it("names the method, the protocol and the peer", async (start, _, { secure, quic }) => {
    const app = start(() => new Response());
    const { attributes } = await spanOf(() => app.text());
    assert.deepEqual(
      [attributes["network.protocol.version"], attributes["network.peer.address"]],
      [quic ? "3" : secure ? "2" : "1.1", "127.0.0.1"],
    );
    const odd = await spanOf(() => app.raw("BREW / HTTP/1.1\r\nHost: [::1]\r\n\r\n"));
    assert.deepEqual(
      [
        odd.name,
        ...["http.request.method", "http.request.method_original", "server.address"].map(
          (name) => odd.attributes[name],
        ),
      ],
      ["HTTP", "_OTHER", "BREW", "::1"],
    );
    assert.equal((await spanOf(() => app.raw(head("TRACE /")))).name, "TRACE");
  });
});
