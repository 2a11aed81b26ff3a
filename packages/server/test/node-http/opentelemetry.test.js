// It patches node:http for the whole process, so it has a file to itself.

import "handoff-http/register";
import assert from "node:assert/strict";
import { once } from "node:events";
import { createRequire } from "node:module";
import { test } from "node:test";
import { propagation } from "@opentelemetry/api";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { HttpInstrumentation } from "@opentelemetry/instrumentation-http";
import {
  InMemorySpanExporter,
  SimpleSpanProcessor,
  TracerProvider,
} from "@opentelemetry/sdk-trace";
import { HANDOFFS, until } from "../support/harness.js";

const TRACE_ID = "1".repeat(32);
const exporter = new InMemorySpanExporter();
propagation.setGlobalPropagator(new W3CTraceContextPropagator());
new HttpInstrumentation().setTracerProvider(
  new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
);
const { createServer } = createRequire(import.meta.url)("node:http");

for (const handoff of HANDOFFS) {
  test(`OpenTelemetry's span continues the caller's trace (${handoff})`, async (t) => {
    exporter.reset();
    const server = createServer({ handoff }, (_, response) => response.writeHead(418).end());
    t.after(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const headers = { traceparent: `00-${TRACE_ID}-${"2".repeat(16)}-01` };
    await fetch(`http://127.0.0.1:${server.address().port}/tea`, { headers });
    await until(() => exporter.getFinishedSpans().length > 0);
    const [span] = exporter.getFinishedSpans();
    const facts = ["url.path", "http.response.status_code", "client.address"].map(
      (name) => span.attributes[name],
    );
    assert.deepEqual([span.spanContext().traceId, ...facts], [TRACE_ID, "/tea", 418, "127.0.0.1"]);
    assert.deepEqual([server.handoff, server.stats().totalRequests], [handoff, 1]);
  });
}
