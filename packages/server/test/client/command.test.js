// Who gets our `fetch` as the global, and what metrics, traces and spans show of its calls.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { context, propagation, SpanKind, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import {
  InMemorySpanExporter,
  SimpleSpanProcessor,
  TracerProvider,
} from "@opentelemetry/sdk-trace";
import * as handoff from "handoff-http";
import { fixture, launch, listening, ROOT, runCli } from "../support/child.js";
import { until } from "../support/harness.js";
import { httpUpstream } from "../support/upstreams.js";
import { scratchFolder } from "../support/workers.js";

const textOf = async (url, init) => (await fetch(url, init)).text();
const slowUpstream = (t) =>
  httpUpstream(t, (_, response) => setTimeout(() => response.end("ok"), 30));

test("the command makes it the global unless told not to, and the rest only if asked", async (t) => {
  const env = { UPSTREAM: (await slowUpstream(t)).origin };
  const app = fixture("gateway.mjs");
  const byNode = (...preloads) => {
    const flags = preloads.flatMap((name) => ["--import", `handoff-http/${name}`]);
    return launch(t, process.execPath, [...flags, app], {
      env: { ...env, AS: "node" },
      cwd: `${ROOT}packages/server`,
    });
  };
  for (const [launched, expected] of [
    [runCli(t, [app, "--port=0"], env), "3"],
    [runCli(t, [app, "--port=0", "--no-fast-globals"], env), "0"],
    [runCli(t, [app, "--port=0", "--no-fast-fetch"], env), "0"],
    [runCli(t, [app, "--node"], { ...env, AS: "node" }), "3"],
    [runCli(t, [app, "--node", "--no-fast-fetch"], { ...env, AS: "node" }), "0"],
    [byNode("register"), "0"],
    [byNode("register", "fetch"), "3"],
  ])
    assert.equal(await textOf(`${(await listening(launched)).url}users/7`), expected);
});

test("metrics and a trace show each route's time in its upstream, and the reuse", async (t) => {
  const { origin } = await slowUpstream(t);
  const file = `${scratchFolder(t)}/trace.json`;
  const flags = ["--port=0", "--metrics=0", "--trace", file];
  const app = await listening(runCli(t, [fixture("gateway.mjs"), ...flags], { UPSTREAM: origin }));
  for (const path of ["users/1", "users/2", "checked"]) await textOf(app.url + path);

  const metrics = await textOf((await app.printed(/Metrics at (\S+)/))[1]);
  const figure = (name, labels) =>
    Number(metrics.split(`\nhandoff_upstream_${name}{${labels}} `)[1]?.split("\n")[0]);
  const users = `route="/users/:id",upstream="${origin}"`;
  const ways = ["new", "reused", "argument"].map((way) =>
    figure("calls_total", `upstream="${origin}",way="${way}"`),
  );
  assert.deepEqual([figure("duration_seconds_count", users), ways], [6, [2, 4, 1]]);
  assert.ok(figure("duration_seconds_sum", users) > 6 * 0.025);

  app.child.kill("SIGTERM");
  const { stdout } = await app.exit;
  assert.match(
    stdout,
    /GET \/users\/:id +http:\S+ +3.0 +\S+ ms +67%\n.*GET \/checked .* 100% argument/,
  );
  assert.match(stdout, /ms of it is calls to http:/);
  const {
    upstreams: [{ meanUs }],
    meanPartsUs,
  } = JSON.parse(readFileSync(file, "utf8")).otherData.routes[0];
  // Two of a request's three calls overlap, and count once.
  assert.ok(meanUs > 50_000 && meanUs <= meanPartsUs.awaiting + meanPartsUs.running);
  await runCli(t, ["--report", file]).exit;
  assert.match(
    readFileSync(file.replace("json", "html"), "utf8"),
    /Outbound calls.*100% argument/s,
  );
});

test("a span continues across a call, by the core or by Node, and across a proxy", async (t) => {
  const exporter = new InMemorySpanExporter();
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  trace.setGlobalTracerProvider(
    new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
  );
  const { origin } = await httpUpstream(t, ({ headers }, response) =>
    response.end(headers.traceparent.padEnd(50_000)),
  );
  const routes = {
    "/core": () => handoff.fetch(`${origin}/a?secret`),
    "/node": () => handoff.fetch(`${origin}/a`, { mode: "no-cors" }),
    "/a": (request) => handoff.proxy(request, origin),
  };
  const server = handoff.serve({ port: 0, hostname: "127.0.0.1", routes });
  t.after(() => server.stop(true));
  for (const path of Object.keys(routes)) {
    exporter.reset();
    const traceparent = `00-${"1".repeat(32)}-${"2".repeat(16)}-01`;
    const seen = await textOf(new URL(path, server.url), { headers: { traceparent } });
    await until(() => exporter.getFinishedSpans().length === 2);
    const [call, served] = exporter.getFinishedSpans();
    assert.deepEqual(
      [call.kind, call.attributes["url.full"], call.parentSpanContext.spanId, seen.trim()],
      [
        SpanKind.CLIENT,
        `${origin}/a`,
        served.spanContext().spanId,
        `00-${"1".repeat(32)}-${call.spanContext().spanId}-01`,
      ],
    );
    assert.equal(served.attributes["http.response.status_code"], 200);
  }
});
