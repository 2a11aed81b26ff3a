import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import lab from "handoff-lab/benchmark-app";
import { generateLoad } from "../dist/generators/index.js";
import { checkAnswer } from "../dist/server-benchmark/check-answer.js";
import { createScenario, SCENARIO_NAMES } from "../dist/server-benchmark/scenarios.js";
import { startServer } from "../dist/server-benchmark/server.js";
import { TARGETS } from "../dist/server-benchmark/targets.js";
import { throwAwayCertificate } from "../dist/shared/certificate.js";
import { UNPINNED } from "../dist/shared/layout.js";

const scenarios = SCENARIO_NAMES.map(createScenario);

for (const [name, target] of Object.entries(TARGETS)) {
  // The build provides every other target, on every system.
  const skip = ["deno", "moro"].includes(name) && target.probe().missing;

  test(`${name} gives each scenario's answer, to a client and under load`, { skip }, async (t) => {
    const servers = new Map();
    // Every app runs in the default mode and on each peer. The lab's routes show the rest.
    const runsAll = ["inline", "node", "bun", "deno", "moro", "floor"].includes(name);
    for (const scenario of scenarios.filter(({ app }) => runsAll || app === "lab")) {
      const { command, unable } = target.launch(scenario);
      if (unable) continue;
      const key = [...command, scenario.hasTls].join(" ");
      if (!servers.has(key)) {
        const started = await startServer(command, UNPINNED, scenario);
        t.after(() => started.child.stop());
        servers.set(key, started);
      }
      const { origin, ca, exchange } = servers.get(key);
      await checkAnswer({ origin, ca }, scenario);
      const load = {
        ...scenario,
        exchange: scenario.checksByCopy ? exchange : scenario.exchange,
        origin,
        ca,
        connections: 2,
        threads: 1,
        seconds: 0.02,
        isBroadcast: "subscribers" in scenario,
      };
      const { result } = await generateLoad("native", load, [], () => {});
      assert.deepEqual(result.errors, {}, scenario.description);
      assert.ok(result.requests > 0, scenario.description);
    }
  });
}

test("a server that gives a wrong answer is refused, in each protocol", async () => {
  const etag = () => ({ expectedHeaders: { etag: "abc" } });
  const otherEcho = ({ exchange }) => ({ exchange: { ...exchange, body: "other" } });
  const otherPath = ({ exchange }) => ({ exchange: { ...exchange, path: "/nowhere" } });
  for (const [name, change, cause] of [
    ["json", etag, /etag/],
    ["tls", etag, /etag/],
    ["http2", etag, /etag/],
    ["http2", otherPath, /status 404/],
    ["websocket", otherEcho, /wrong body/],
    ["websocket", otherPath, /400/],
  ]) {
    const scenario = createScenario(name);
    const { command } = TARGETS.node.launch(scenario);
    await assert.rejects(
      startServer(command, UNPINNED, { ...scenario, ...change(scenario) }),
      cause,
    );
  }
});

test("a server without HTTP/2 is refused, and not measured over HTTP/1.1", async () => {
  const { command } = TARGETS.node.launch(createScenario("tls"));
  await assert.rejects(startServer(command, UNPINNED, createScenario("http2")), {
    code: /^ERR_(HTTP2|SSL)_/,
  });
});

test("the certificate is ECDSA P-256, for both names of loopback", async () => {
  const certificate = new X509Certificate(readFileSync((await throwAwayCertificate()).cert));
  assert.equal(certificate.publicKey.asymmetricKeyDetails.namedCurve, "prime256v1");
  assert.equal(certificate.subjectAltName, "DNS:localhost, IP Address:127.0.0.1");
});

test("the lab streams one chunk in each turn of the event loop", async () => {
  let turn = 0;
  const count = () => {
    turn++;
    counting = setImmediate(count);
  };
  let counting = setImmediate(count);
  const turns = [];
  for await (const _ of lab.fetch(new Request("http://localhost/bench/stream")).body)
    turns.push(turn);
  clearImmediate(counting);
  assert.deepEqual(turns, [0, 1, 2, 3, 4, 5, 6, 7]);
});

test("the lab lists its routes, and refuses what it cannot serve", async () => {
  const ask = (path, init) => lab.fetch(new Request(`http://localhost${path}`, init));
  assert.match(await ask("/").text(), /^POST +\/bench\/post /m);
  assert.equal(ask("/bench/echo").status, 426);
  assert.equal(ask("/nowhere").status, 404);
  assert.equal(ask("/bench/post").headers.get("allow"), "POST");
  assert.equal(ask("/bench/compute?steps=99999999999").status, 400);
  assert.equal((await ask("/bench/post", { method: "POST", body: "{" })).status, 400);
});
