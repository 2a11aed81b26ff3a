// The planted delays are far longer than any noise.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { routeNames } from "../dist/trace/route-names.js";
import { testCertificate } from "./support/certificates.js";
import { fixture, listening, ROOT, runCli } from "./support/child.js";
import { clientsOf, HANDOFFS, head } from "./support/harness.js";

function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-trace-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function serveTraced(t, APP, handoff, extra = []) {
  const file = `${scratchFolder(t)}/trace.json`;
  const flags = [APP === "hono" ? "--port=0" : "--node", "--handoff", handoff, "--trace", file];
  const app = await listening(runCli(t, [fixture("problems.mjs"), ...flags, ...extra], { APP }));
  let saves = 0;
  /** Gives what was recorded since the last call. */
  const save = async () => {
    // The core polls the kernel, up to 50 ms apart, to learn that a client has a large body. Nothing
    // shows that but the trace, and saving it starts a new one, so this outlasts two polls.
    await sleep(100);
    app.child.kill("SIGUSR2");
    await app.printed(new RegExp(`(Saved the trace[^]*){${++saves}}`));
    const { otherData, traceEvents } = JSON.parse(readFileSync(file, "utf8"));
    const row = (name) => otherData.routes.find(({ route }) => route === name);
    return { ...otherData, traceEvents, row, said: otherData.findings.join("\n") };
  };
  return { ...app, ...clientsOf(t, app.url), file, save };
}

async function downloadSlowly(app) {
  const startedAt = performance.now();
  for await (const chunk of (await app.send("/download")).body) await sleep(chunk.length / 8000);
  return performance.now() - startedAt;
}

const CASES = [
  ...HANDOFFS.flatMap((handoff) => ["hono", "express"].map((app) => [app, handoff])),
  ["fastify", "inline"],
];

for (const [name, handoff] of CASES) {
  test(`a trace names each planted problem with its route (${name}, ${handoff})`, async (t) => {
    const app = await serveTraced(t, name, handoff);
    for (let count = 0; count < 5; count++) await app.text("/fast/warm");
    await app.save();

    // The requests are paced, so that the server is mostly idle.
    for (let count = 0; count < 30; count++) await sleep(10, await app.text("/fast/ann?secret"));
    const healthy = await app.save();
    assert.match(
      healthy.said,
      /^Nothing stands out.\nGET \/fast\/:name costs most.*\n(.*is queueing.*\n)?.*neither/,
    );
    assert.doesNotMatch(app.output.stdout + readFileSync(app.file), /secret/);

    for (let count = 0; count < 4; count++) await app.text("/upstream");
    const downloadMs = await downloadSlowly(app);
    if (name !== "fastify") await app.text("/events");
    let isBlocking = true;
    const blocking = (async () => {
      for (let year = 0; year < 12; year++) await app.text(`/report/y${year}`);
      isBlocking = false;
    })();
    // Quick requests come at a steady pace, so that some wait behind each report.
    while (isBlocking) await sleep(15, await app.text("/fast/bob"));
    await blocking;
    const { said, row, slowest, traceEvents } = await app.save();

    assert.match(said, /^GET \/report\/:year blocks: .* other routes' waiting/m);
    assert.match(said, /^GET \/fast\/:name waits .* behind GET \/report\/:year/m);
    assert.match(said, /^GET \/upstream awaits /m);
    assert.match(said, /^GET \/download spends .* sending a body of 8 MiB/m);
    assert.match(said, name === "hono" ? /--threads would/ : /More workers would/);
    assert.doesNotMatch(
      said,
      /Nothing|\/upstream blocks|\/fast\/:name blocks|events (awaits|spends)/,
    );
    assert.ok(app.output.stdout.includes(said));

    const parts = (route) => row(`GET ${route}`).meanPartsUs;
    assert.ok(parts("/report/:year").running >= 40_000);
    assert.ok(parts("/upstream").awaiting > 45_000 && parts("/upstream").running < 15_000);
    // Sending ends when the client's kernel has the body, and that holds megabytes.
    const { sending } = parts("/download");
    assert.ok(sending > 0.8 * row("GET /download").meanUs && sending < 1000 * downloadMs);
    if (name !== "fastify") assert.ok(parts("/events").streaming > 250_000);
    assert.deepEqual([row("GET /report/:year").requests, slowest[0].label], [12, "GET /download"]);
    const runs = traceEvents.filter(
      (it) => it.ph === "b" && it.name === "running GET /report/:year",
    );
    assert.ok(runs.length >= 12);
  });
}

test("over HTTP/2, a slow reader is named too", async (t) => {
  const { certFile, keyFile } = testCertificate();
  const app = await serveTraced(t, "hono", "inline", [
    "--tls-cert",
    certFile,
    "--tls-key",
    keyFile,
  ]);
  await downloadSlowly(app);
  assert.match((await app.save()).said, /^GET \/download spends .* sending a body of 8 MiB/m);
});

test("a rare route that blocks is found among many requests, and rows are bounded", async (t) => {
  const app = await serveTraced(t, "hono", "ring");
  const client = await app.connect();
  for (let burst = 0; burst < 40; burst++) {
    client.write(head("GET /fast/a").repeat(500) + head(`GET /missing-${"x".repeat(burst)}`));
    await client.readUntil("\r\n\r\n404 Not Found");
    if (burst % 10 === 9) await app.text("/report/1999");
  }
  const { said, row, routes } = await app.save();
  assert.match(said, /^GET \/report\/:year blocks/m);
  assert.deepEqual(
    [row("GET /report/:year").sampled, row("GET /fast/:name").requests],
    [4, 20_000],
  );
  assert.deepEqual([routes.length, routes.at(-1).route], [20, "(other routes)"]);
});

test("ids are folded where no pattern is known, and a path stays text", () => {
  const namesOf = (paths) =>
    routeNames(paths.map((path) => ({ label: `GET ${path}` }))).map((name) => name.slice(4));
  assert.deepEqual(
    namesOf(["/v2/users/17/oauth2", "/a/0b9e4c7a-1111-4222-8333-abcdefabcdef", "/\u009b2J\u202e"]),
    ["/v2/users/:id/oauth2", "/a/:id", "/%C2%9B2J%E2%80%AE"],
  );
  const slugs = Array.from({ length: 21 }, (_, length) => `/blog/a${"b".repeat(length)}/edit`);
  assert.deepEqual(
    [...new Set(namesOf([...slugs, "/shop/cart"]))],
    ["/blog/:id/edit", "/shop/cart"],
  );
});

test("--report writes a trace of this release or of 0.1.0 as HTML, and refuses the rest", async (t) => {
  const app = await serveTraced(t, "hono", "inline");
  await app.raw(head("GET /<script>alert(1)</script>"));
  await app.text("/upstream");
  await app.save();
  const folder = scratchFolder(t);
  const report = async (name, content) => {
    writeFileSync(`${folder}/${name}.json`, content);
    const { code, stderr } = await runCli(t, ["--report", `${folder}/${name}.json`]).exit;
    return code === 0 ? readFileSync(`${folder}/${name}.html`, "utf8") : `${code} ${stderr}`;
  };
  const trace = readFileSync(app.file, "utf8");
  const html = await report("new", trace);
  assert.match(html, /<li>GET \/upstream awaits .*<svg.*&lt;script&gt;/s);
  assert.doesNotMatch(html, /<script/);
  const resaved = `\ufeff${JSON.stringify(JSON.parse(trace), null, 2).replaceAll("\n", "\r\n")}`;
  assert.equal(await report("resaved", resaved), html);

  const old = readFileSync(`${ROOT}packages/server/test/released/saved-by-0.1.0/trace.json`);
  const { p99Us } = JSON.parse(old).otherData.total;
  assert.match(
    await report("old", old),
    new RegExp(`did not record routes.*>${p99Us.toFixed(1)}<`, "s"),
  );

  assert.match(await report("cut", trace.slice(0, -9)), /^1 handoff: .*cut\.json: .*cut short/);
  assert.match(await report("other", "null"), /^1 .*it is not a trace/);
  assert.match(await report("later", trace.replace('"version":1', '"version":2')), /has version 2/);
  const damaged = trace.replace('"routes":[', '"routes":[1,');
  assert.match(await report("damaged", damaged), /damaged at otherData.routes.0/);
  writeFileSync(`${folder}/mine.html`, "my page");
  assert.match(await report("mine", trace), /mine.html exists and is not a trace's report/);
  assert.match((await runCli(t, ["--report", `${folder}/none`]).exit).stderr, /ENOENT/);
});
