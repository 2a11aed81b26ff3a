// No client can keep its requests out of a node:http app's log or trace.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { testCertificate } from "../support/certificates.js";
import { fixture, listening, runCli } from "../support/child.js";
import { clientsOf, HANDOFFS, head } from "../support/harness.js";
import { RawClient } from "../support/raw-client.js";
import { scratchFolder } from "../support/workers.js";

/** Each is sent on one connection, with the bytes of its body. */
const REQUESTS = [
  ...Array(20).fill([head("GET /nginx", "Connection: upgrade"), 0]),
  [head("GET /java", "Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c"), 0],
  [head("GET /after"), 0],
  [head("PURGE /rare"), 0],
  [head("GET http://example.test/absolute"), 0],
  [`${head("POST /chunks", "Transfer-Encoding: chunked")}2;x=y\r\nab\r\n0\r\nT: v\r\n\r\n`, 2],
  [head("PUT /large", "Content-Length: 100000") + "x".repeat(100_000), 100_000],
];

const WAYS = [
  ...HANDOFFS.map((handoff) => [handoff, "plain"]),
  [HANDOFFS[0], "rustls"],
  [HANDOFFS.at(-1), "OpenSSL"],
];

for (const [handoff, transport] of WAYS) {
  test(`--node logs and traces every request (${handoff}, ${transport})`, async (t) => {
    const trace = `${scratchFolder(t)}/trace.json`;
    const { certFile, keyFile } = transport === "plain" ? {} : testCertificate();
    const CIPHERS = transport === "OpenSSL" ? "HIGH" : undefined;
    const flags = ["--node", "--handoff", handoff, "--log=json", "--trace", trace];
    const env = { TLS_CERT: certFile, TLS_KEY: keyFile, CIPHERS };
    const app = await listening(runCli(t, [fixture("logged-on-node.mjs"), ...flags], env));
    const { connect } = clientsOf(t, app.url);
    const client = await connect();
    for (const [text] of REQUESTS) {
      client.write(text);
      assert.equal((await client.response()).body, "four");
    }
    client.write(head("CONNECT example.test:443"));
    await client.rest();
    const leaving = await connect(head("GET /never"));
    await app.printed(/waiting/);
    leaving.destroy();
    const malformed = await RawClient.connect(app.port);
    malformed.write("nonsense\r\n\r\n");
    await malformed.rest();
    await app.printed(/("event":"close".*){3}/s);
    app.child.kill("SIGTERM");

    const lines = (await app.exit).stdout.split("\n").filter((line) => line.startsWith("{"));
    const events = lines.map((line) => JSON.parse(line));
    const rowOf = (it) => [it.path, it.status, it.bytesReceived, it.bytesSent, it.complete];
    assert.deepEqual(events.filter(({ event }) => event === "request").map(rowOf), [
      ...REQUESTS.map(([text, length]) => [text.split(" ")[1], 200, length, 4, true]),
      ["example.test:443", 403, 0, 0, true],
      ["/never", null, 0, 0, false],
    ]);
    const refused = events.find((it) => it.event === "close" && it.requests === 0);
    assert.match(refused.error, transport === "plain" ? /Parse Error/ : /SSL routines/);
    const { routes } = JSON.parse(readFileSync(trace, "utf8")).otherData;
    const counts = Object.fromEntries(routes.map(({ route, requests }) => [route, requests]));
    assert.deepEqual([counts["GET /nginx"], counts["GET /java"], counts["GET /after"]], [20, 1, 1]);
  });
}
