import assert from "node:assert/strict";
import { test } from "node:test";
import { inCheckout } from "../dist/shared/checkout.js";
import { startBenchmark } from "./support.js";

const SHORT = "--rounds 1 --requests 30 --size 1000 --bodies read".split(" ");
const WASTEFUL = inCheckout("bench/test/wasteful-client.mjs");

test("a client that opens a connection for each request is flagged, and one that pools is not", async (t) => {
  const flags = [
    ..."--clients undici --protocols plain,tls --concurrency 1,4 --add".split(" "),
    WASTEFUL,
  ];
  const run = startBenchmark(t, "clients", [...SHORT, ...flags]);
  const { code, stdout, stderr } = await run.ended;
  assert.equal(code, 0, stdout + stderr);
  // The ranking, which comes first, has a row for each client too.
  const cases = stdout.slice(stdout.indexOf("### HTTP/1.1"));
  const flagged = (client) =>
    cases
      .split("\n")
      .filter((line) => line.includes(`| ${client} `))
      .map((line) => line.includes("NO REUSE"));
  assert.deepEqual(flagged("wasteful-client.mjs"), [true, true, true, true]);
  assert.deepEqual(flagged("undici"), [false, false, false, false]);
  assert.match(stdout, /wasteful-client.mjs fails to reuse its connections .* with bodies read/);
  for (const { protocol, counted } of run
    .saved()
    .data.runs.filter(({ client }) => client !== "undici")) {
    const handshakes = counted.fullHandshakes + counted.resumedHandshakes;
    assert.deepEqual([counted.connections, handshakes], [30, protocol === "tls" ? 30 : 0]);
  }
  assert.equal(await run.rebuild(), stdout);
});

test("every client gets its answers by each protocol that it has", async (t) => {
  const run = startBenchmark(t, "clients", [...SHORT, "--concurrency", "2"]);
  const { code, stdout } = await run.ended;
  assert.equal(code, 0, stdout);
  const { runs } = run.saved().data;
  assert.equal(runs.length, 23);
  for (const { client, protocol, figures, counted } of runs) {
    assert.equal(figures.answered, 30);
    // Whether the built-in fetch offers HTTP/2 depends on Node's version.
    if (client === "fetch") continue;
    assert.deepEqual(counted.protocols, [protocol === "http2" ? "HTTP/2" : "HTTP/1.1"], client);
  }
});

test("a module that is missing, or has no fetch, is named", async (t) => {
  const missing = await startBenchmark(t, "clients", "--add no-such-client").ended;
  assert.equal(missing.code, 2);
  assert.match(missing.stderr, /"no-such-client" is no file or installed package/);
  const flags = "--clients native --protocols plain --concurrency 1 --add".split(" ");
  const empty = inCheckout("bench/test/support.js");
  const { code, stderr } = await startBenchmark(t, "clients", [...SHORT, ...flags, empty]).ended;
  assert.equal(code, 2);
  assert.match(stderr, /support.js does not load: .*it exports no fetch/s);
});

test("a run that could find nothing is refused", async (t) => {
  for (const [flags, cause] of [
    ["--quick --concurrency 64", /--requests must be at least 260/],
    ["--clients node:http2 --protocols plain", /none of those clients has that protocol/],
    ["--report run.json --rounds 9", /--report measures nothing/],
  ]) {
    const { code, stderr } = await startBenchmark(t, "clients", flags).ended;
    assert.equal(code, 2);
    assert.match(stderr, cause);
  }
});
