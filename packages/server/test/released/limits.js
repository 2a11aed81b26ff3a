// The limits and timeouts in docs/api.md of 0.1.0.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { head } from "../support/harness.js";
import { assertHas, start } from "./support.js";

/** Well below the shortest default, so that an option that is ignored fails. */
const SOON = { timeout: 8000 };

export function limits(handoff) {
  const app = {
    handoff,
    fetch: async (request) =>
      new Response(request.url.endsWith("/open") ? new ReadableStream() : await request.text()),
  };

  test("maxHeaderSize and maxRequestBodySize", async (t) => {
    const { raw } = start(t, { ...app, maxHeaderSize: 16_384, maxRequestBodySize: 4 });
    assertHas(await raw(head("GET /", `X-A: ${"a".repeat(30_000)}`)), { status: 431 });
    assertHas(await raw(`${head("POST /", "Content-Length: 4")}1234`), { status: 200 });
    assertHas(await raw(`${head("POST /", "Content-Length: 5")}12345`), { status: 413 });
    const chunked = `${head("POST /", "Transfer-Encoding: chunked")}5\r\n12345\r\n0\r\n\r\n`;
    assertHas(await raw(chunked), { status: 413 });
  });

  test("maxRequests and stopTimeout", SOON, async (t) => {
    const { server, connect, raw } = start(t, { ...app, maxRequests: 1, stopTimeout: 0.1 });
    await (await connect(head("GET /open"))).readUntil("\r\n\r\n");
    assertHas(await raw(head("GET /")), { status: 503 });
    await server.stop();
  });

  test("maxConnections", async (t) => {
    const { connect } = start(t, { ...app, maxConnections: 1, idleTimeout: 0, headerTimeout: 0 });
    const first = await connect(head("GET /"));
    await first.response();
    const queued = (await connect(head("GET /"))).response();
    assert.equal(await Promise.race([queued, sleep(50, "waits")]), "waits");
    first.destroy();
    assertHas(await queued, { status: 200 });
  });

  test("headerTimeout and idleTimeout", SOON, async (t) => {
    const slow = await start(t, { ...app, headerTimeout: 0.2 }).connect("GET / HT");
    const idle = await start(t, { ...app, idleTimeout: 0.2 }).connect(head("GET /"));
    assert.doesNotMatch(await slow.rest(), / 200 /);
    assert.match(await idle.rest(), /^HTTP\/1.1 200 /);
  });
}
