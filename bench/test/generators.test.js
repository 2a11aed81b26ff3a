import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { GENERATOR_NAMES, generateLoad } from "../dist/generators/index.js";
import { decodeHistogram } from "../dist/shared/latency.js";

const exchange = {
  method: "GET",
  path: "/",
  headers: {},
  expected: { statuses: [200], body: "ok" },
};

async function loadServer(generator, listener, overrides, sample = () => {}) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const load = {
    origin,
    protocol: "http/1.1",
    exchange,
    connections: 2,
    pipeline: 1,
    threads: 1,
    seconds: 0.3,
  };
  try {
    return (await generateLoad(generator, { ...load, ...overrides }, [], sample)).result;
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

for (const generator of GENERATOR_NAMES) {
  test(`${generator} accepts a correct chunked response`, async () => {
    const result = await loadServer(generator, (_, response) => {
      response.write("o");
      response.end("k");
    });
    assert.deepEqual(result.errors, {});
    assert.ok(result.requests > 0);
    assert.equal(decodeHistogram(result.latencyNs).totalCount, result.requests);
  });

  for (const [kind, status, body] of [
    ["status", 201, "ok"],
    ["body", 200, "oK"],
  ]) {
    test(`${generator} counts a wrong ${kind} as an error and not as a request`, async () => {
      const result = await loadServer(generator, (_, response) =>
        response.writeHead(status).end(body),
      );
      assert.deepEqual(Object.keys(result.errors), [kind]);
      assert.equal(result.requests, 0);
    });
  }
}

test("at a fixed rate, one stall delays every request that fell due during it", async () => {
  let stallNext = false;
  const listener = (_, response) => {
    if (stallNext) setTimeout(() => response.end("ok"), 500);
    else response.end("ok");
    stallNext = false;
  };
  const load = { connections: 1, rate: 100, seconds: 0.4 };
  const result = await loadServer("native", listener, load, () => {
    stallNext = true;
  });
  assert.equal(result.requests, 40);
  // The middle request was due 200 ms into the stall. Timed from its sending, it would be instant.
  assert.ok(decodeHistogram(result.latencyNs).getValueAtPercentile(50) >= 280e6);
});
