// What Sentry's real SDK and OpenTelemetry's automatic set-up get of a fetch app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";
import { HANDOFFS } from "./support/harness.js";

const APP = fixture("sentry.mjs");
const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";

/** Gives what Sentry has sent of this type for the request. */
async function reportOf(app, path, type, headers) {
  const url = app.url + path;
  await (await fetch(url, { headers: { "user-agent": "test", ...headers } })).text();
  const pattern = new RegExp(`^\\{"type":"${type}".*"url":"${url.replace("?", "\\?")}".*`, "m");
  return JSON.parse((await app.printed(pattern))[0]);
}

async function reportsOf(app) {
  const parent = { "sentry-trace": `${TRACE_ID}-00f067aa0ba902b7-1` };
  const span = await reportOf(app, "users/7?user=ada", "transaction", parent);
  const error = await reportOf(app, "throw", "event");
  const failed = await reportOf(app, "throw?user=bob", "transaction");
  const { user, trace_id } = await reportOf(app, "throw?user=bob", "event");
  assert.equal(trace_id, failed.trace_id);
  assert.notEqual(error.trace_id, failed.trace_id);
  return [
    [span.op, span.status, span.code, span.trace_id, span.user, span.agent],
    [error.error, error.user, error.agent],
    [failed.status, failed.code, user],
  ];
}

const EXPECTED = [
  ["http.server", "ok", 200, TRACE_ID, "ada", "test"],
  ["planted", undefined, "test"],
  ["internal_error", 500, "bob"],
];

test("under @hono/node-server, Sentry gets what the tests below expect", async (t) => {
  const app = await listening(launch(t, process.execPath, [APP], { env: { ON_NODE: "1" } }));
  assert.deepEqual(await reportsOf(app), EXPECTED);
});

for (const flag of [...HANDOFFS.map((handoff) => `--handoff=${handoff}`), "--threads=1"]) {
  test(`Sentry gets each request's span, route and errors (${flag})`, async (t) => {
    const app = await listening(
      runCli(t, [APP, "--port=0", flag, "--log=text", "--log-fields=traceId"]),
    );
    assert.deepEqual(await reportsOf(app), EXPECTED);
    const { transaction, trace_id } = await reportOf(app, "users/8", "transaction");
    assert.equal(transaction, "GET /users/:id");
    await app.printed(new RegExp(`GET /users/8 200 .* traceId=${trace_id}\n`));
    assert.equal((await reportOf(app, "unhandled", "event")).error, "nobody has caught this");
    assert.equal(app.output.stdout.match(/"transaction",.*users\/8"/g).length, 1);
  });
}

test("Sentry 9, which waits for node:http to load, keeps requests apart too", async (t) => {
  const app = await listening(runCli(t, [APP, "--port=0"], { SENTRY_PACKAGE: "sentry9" }));
  assert.deepEqual(await reportsOf(app), EXPECTED);
});

test("Sentry gets an error that a response's body has thrown", async (t) => {
  const app = await listening(runCli(t, [APP, "--port=0"]));
  await assert.rejects(fetch(`${app.url}cut`).then((response) => response.text()));
  await app.printed(/"error":"in a body".*"url":"[^"]*\/cut"/);
});

test("OpenTelemetry's automatic set-up gets a span for each request, and the log its trace id", async (t) => {
  const env = {
    OTEL_TRACES_EXPORTER: "console",
    OTEL_METRICS_EXPORTER: "none",
    OTEL_LOGS_EXPORTER: "none",
    // The default detectors ask the clouds' metadata services.
    OTEL_NODE_RESOURCE_DETECTORS: "none",
  };
  const setUp = ["--require", "@opentelemetry/auto-instrumentations-node/register"];
  const command = [
    `${ROOT}serve.js`,
    fixture("leaky.mjs"),
    "--port=0",
    "--log=text",
    "--log-fields=traceId",
  ];
  const options = { env, cwd: `${ROOT}packages/server` };
  const app = await listening(launch(t, process.execPath, [...setUp, ...command], options));
  await (await fetch(`${app.url}users/7/unknown`)).text();
  const [, traceId] = await app.printed(/unknown 500 .* traceId=(\w{32})\n/);
  await app.printed(
    new RegExp(
      `traceId: '${traceId}'[^]*name: 'GET /users/:id/:action'[^]*exception.type': 'TypeError'`,
    ),
  );
});
