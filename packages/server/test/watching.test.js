// What the metrics, a trace and the log show of a deployed app's memory and clients.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { findingsOf } from "../dist/trace/findings.js";
import { fixture, launch, ROOT, runCli } from "./support/child.js";
import { clientsOf, head, until } from "./support/harness.js";
import { needs } from "./support/tools.js";
import { LINUX, scratchFolder } from "./support/workers.js";

const PROMTOOL = needs("promtool", "install Debian's promtool, or its prometheus");
const MIB = 2 ** 20;

/** `flags` are the command's, or with `--import` Node's own. */
async function serveLeaky(t, flags, env) {
  const isPreloaded = flags[0] === "--import";
  const isNodeApp = isPreloaded || flags.includes("--node");
  const command = [...(isPreloaded ? [] : [`${ROOT}serve.js`]), ...flags, fixture("leaky.mjs")];
  const child = launch(
    t,
    process.execPath,
    ["--expose-gc", ...command, ...(isNodeApp ? [] : ["--port=0"])],
    {
      env: { ...env, APP: isNodeApp ? "express" : "fetch" },
      cwd: `${ROOT}packages/server`,
    },
  );
  const [url] = await child.printed(/http:\/\/127.0.0.1:\d+\/(?!metrics)/);
  const clients = clientsOf(t, url);
  /** Each request has a connection of its own, so that all workers get some. */
  const ask = (action, ...fields) =>
    clients.raw(head(`GET /users/7/${action}`, "Connection: close", ...fields));
  return { ...child, ...clients, url, ask };
}

for (const [flags, labels, options] of [
  [[], [""]],
  [["--threads=2"], ['{thread="1"}', '{thread="2"}']],
  [["--workers=2"], ['{worker="1"}', '{worker="2"}'], LINUX],
  [["--node"], [""]],
  [
    ["--node", "--workers=2"],
    ['{worker="1"}', '{worker="2"}'],
  ],
]) {
  test(`the metrics show a leak and a long collection (${flags})`, {
    ...options,
    ...PROMTOOL,
  }, async (t) => {
    const app = await serveLeaky(t, [...flags, "--metrics=0"]);
    const [metricsUrl] = await app.printed(/http:\S+\/metrics/);
    let text;
    /** Scrapes until `condition` holds. It gets the function that gives a metric's series. */
    const scrapeUntil = (condition) =>
      until(async () => {
        text = await (await fetch(metricsUrl)).text();
        const valuesOf = (name, label = "") =>
          text
            .split("\n")
            .filter((line) => line.split(/[{ ]/)[0] === name && line.includes(label))
            .map((line) => Number(line.split(" ").at(-1)));
        return condition((...series) => valuesOf(...series).reduce((a, b) => a + b, 0), valuesOf);
      });
    const HEAP = "nodejs_heap_size_used_bytes";
    await scrapeUntil(
      (_, all) => all(HEAP).length === labels.length && all("process_open_fds").length > 0,
    );
    assert.deepEqual(text.match(new RegExp(`(?<=^${HEAP})\\S*`, "gm")).sort(), labels);

    for (let count = 0; count < 60; count++) await app.ask("leak");
    await scrapeUntil(
      (sum) => sum(HEAP) > 120 * MIB && sum("process_resident_memory_bytes") > 150 * MIB,
    );
    await app.ask("collect");
    const GC = "nodejs_gc_duration_seconds";
    await scrapeUntil(
      (sum) =>
        sum(`${GC}_count`, "major") > sum(`${GC}_bucket`, 'major",le="0.01"') &&
        sum("nodejs_eventloop_lag_max_seconds") > 0.03 &&
        sum("handoff_requests_total", 'route="/users/:id/:action",status="200"') === 61,
    );
    const { status, stderr } = spawnSync("promtool", ["check", "metrics"], {
      input: text,
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);

    const client = new AbortController();
    const left = fetch(`${app.url}users/8/wait`, { signal: client.signal }).catch(() => {});
    await scrapeUntil((sum) => sum("handoff_requests_in_flight") === 1);
    client.abort();
    await left;
    await scrapeUntil(
      (sum) =>
        sum("handoff_requests_total", 'status="0"') === 1 &&
        sum("handoff_requests_in_flight") === 0,
    );
  });
}

for (const flags of [[], ["--threads=1"], ["--import", "handoff-http/register"]]) {
  test(
    `a trace names a leak and long collections, but not garbage (${flags})`,
    LINUX,
    async (t) => {
      const file = `${scratchFolder(t)}/trace.json`;
      const app = await serveLeaky(t, flags, { HANDOFF_TRACE: file });
      let saves = 0;
      async function findingsAfter(action, count) {
        for (let sent = 0; sent < count; sent++) {
          await app.ask(action);
          // A trace looks at the memory every 50 ms, and needs several looks to see a trend.
          await sleep(10);
        }
        app.child.kill("SIGUSR2");
        await app.printed(new RegExp(`(Saved the trace[^]*){${++saves}}`));
        return JSON.parse(readFileSync(file, "utf8")).otherData.findings.join("\n");
      }
      assert.doesNotMatch(await findingsAfter("churn", 50), /Memory keeps growing/);
      assert.match(
        await findingsAfter("leak", 50),
        /Memory keeps growing: .* or (1\.\d+|2(\.\d+)?) MiB a request/,
      );
      assert.match(await findingsAfter("collect", 2), /Garbage collection stopped the JS thread/);
      assert.match(app.output.stdout, new RegExp(`on port ${new URL(app.url).port}: 50 of 50`));
    },
  );
}

test("a request has its route's label under a mounted router, after an error, and if refused early", async (t) => {
  async function labelsAfter(APP, paths) {
    const app = runCli(t, ["--node", fixture("mounted.cjs"), "--metrics=0"], { APP });
    const [url] = await app.printed(/http:\/\/127.0.0.1:\d+\/(?!metrics)/);
    const [metricsUrl] = await app.printed(/http:\S+\/metrics/);
    for (const path of paths) await (await fetch(url + path)).text();
    let rows;
    await until(async () => {
      const text = await (await fetch(metricsUrl)).text();
      rows = [...text.matchAll(/^handoff_requests_total.*route="(.*)",status="(\d+)"\} (\d+)/gm)];
      return rows.reduce((sum, row) => sum + Number(row[3]), 0) === paths.length;
    });
    return rows.map((row) => row.slice(1).join(" "));
  }
  const orders = [..."abcdefghij"].map((tenant) => `tenants/${tenant}/orders/1`);
  assert.deepEqual(await labelsAfter("express", [...orders, "tenants/a/fail/2/?x=/y"]), [
    "/tenants/:id/orders/:id 200 7",
    ...[..."abc"].map((tenant) => `/tenants/${tenant}/orders/:id 200 1`),
    "/tenants/a/fail/:id 500 1",
  ]);
  assert.deepEqual(await labelsAfter("fastify", ["private/1"]), ["/private/:id 401 1"]);
});

test("a trace says how much of the crossings' share is queueing", () => {
  const parts = {
    running: 10,
    awaiting: 0,
    streaming: 0,
    sending: 0,
    waiting: 80,
    handoff: 3,
    core: 7,
  };
  const route = {
    route: "GET /",
    requests: 9,
    meanUs: 100,
    meanPartsUs: parts,
    usualPartsUs: parts,
  };
  const said = (crossingsUs) =>
    findingsOf({ routes: [route], busyShare: 0.5, crossingsUs, stagesUs: 100 }).join();
  assert.match(
    said(33),
    /handoff takes 3 µs of it \(3%\).*hold 33% of the time\. 91% of that is queueing/,
  );
  assert.doesNotMatch(said(3), /queueing/);
});

const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";

for (const flags of [[], ["--threads=1"], ["--node"]]) {
  test(`a request's line has the fields that were asked for (${flags})`, async (t) => {
    const app = await serveLeaky(t, [
      ...flags,
      "--log=json",
      "--log-fields=client,requestId,userAgent,traceId",
    ]);
    const fieldsOf = async (query, ...fields) => {
      const { headers } = await app.ask(`fine?${query}`, ...fields);
      assert.doesNotMatch(JSON.stringify(headers), /trace/);
      const { client, requestId, userAgent, traceId } = JSON.parse(
        (await app.printed(new RegExp(`.*${query}.*\\n`)))[0],
      );
      return [client, requestId, userAgent, traceId];
    };
    assert.deepEqual(await fieldsOf("bare"), ["127.0.0.1", null, null, null]);
    const given = [
      "X-Forwarded-For: 10.0.0.1, 192.0.2.7",
      "X-Request-Id: theirs",
      `User-Agent: a "b" ${"c".repeat(999)}`,
      `traceparent: 00-${TRACE_ID}-00f067aa0ba902b7-01`,
    ];
    assert.deepEqual(await fieldsOf("given", ...given), [
      "192.0.2.7",
      "theirs",
      `a "b" ${"c".repeat(250)}`,
      TRACE_ID,
    ]);
    assert.equal((await fieldsOf("id=ours", ...given))[1], "ours");
  });
}

test("a route without JS logs the fields too, and a client's text stays text", async (t) => {
  const app = await serveLeaky(t, ["--log=text", "--log-fields=client, userAgent"]);
  await app.raw(head("GET /fixed", "Connection: close", 'User-Agent: a" client=\x9b1'));
  await app.printed(/GET \/fixed 200 .*ms client=127.0.0.1 userAgent="a%22 client=(%C2)?%9B1"\n/);
});
