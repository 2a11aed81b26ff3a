// What the processes of `--workers` share, and what signals do to them.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "node:tls";
import { testCertificate } from "./support/certificates.js";
import { listening, runCli } from "./support/child.js";
import { clientsOf, head, until } from "./support/harness.js";
import {
  LINUX,
  outlastEcho,
  ROOMS,
  scratchFolder,
  serveRooms,
  untilSent,
  untilStalled,
} from "./support/workers.js";

const MIB = 1024 * 1024;

function tlsVariables() {
  const { certFile, keyFile } = testCertificate();
  return { TLS_CERT: certFile, TLS_KEY: keyFile };
}

test("SIGUSR2 saves each worker's trace, and the service lives", LINUX, async (t) => {
  const folder = scratchFolder(t);
  const app = await serveRooms(t, ["--workers=2", `--trace=${folder}/t.json`]);
  const clients = await app.connections(2);
  app.child.kill("SIGUSR2");
  await app.printed(/Saved the trace.*Saved the trace/s);
  assert.equal(readdirSync(folder).length, 2);
  for (const client of clients) {
    const { otherData } = JSON.parse(readFileSync(`${folder}/t.${client.pid}.json`, "utf8"));
    assert.ok(otherData.requests > 0);
    assert.equal(await client.get("/"), `${client.pid}`);
  }
});

for (const flags of [[], ["--workers=2"]]) {
  test(`SIGUSR2 and SIGHUP do not end a process that is starting ${flags}`, async (t) => {
    const folder = scratchFolder(t);
    const gate = `${folder}/gate`;
    writeFileSync(gate, "");
    const args = [ROOMS, "--port=0", `--trace=${folder}/t.json`, ...flags];
    const run = runCli(t, args, { TEST_GATE: gate, ...tlsVariables() });
    const [, loading] = await run.printed(/loading (\d+)/);
    for (const pid of [run.child.pid, Number(loading)]) {
      for (const signal of ["SIGUSR2", "SIGHUP"]) process.kill(pid, signal);
    }
    // The app stays in its start for a while, in which the signals must not end it.
    await sleep(50);
    rmSync(gate);
    assert.match(await clientsOf(t, (await listening(run)).url).text(), /^\d+$/);
    assert.doesNotMatch(run.output.stderr, /ended with/);
  });

  for (const signal of ["SIGHUP", "SIGUSR2"]) {
    test(`${signal} reaches an app that listens, and else ends or reloads the service ${flags}`, async (t) => {
      const app = await serveRooms(t, flags, { TEST_SIGNAL: signal });
      app.child.kill(signal);
      await until(() => app.output.stderr === `heard ${signal}\n`.repeat(flags.length + 1));
      assert.match(await app.text(), /^\d+$/);
      const other = signal === "SIGHUP" ? "SIGUSR2" : "SIGHUP";
      app.child.kill(other);
      if (other === "SIGHUP" && flags.length > 0) await app.printed(/replaced the workers/);
      else assert.equal((await app.exit).signal, other);
    });
  }
}

test("a worker that a forced stop has to kill is reported", LINUX, async (t) => {
  const app = await serveRooms(t, ["--workers=1"]);
  const pid = await app.text();
  process.kill(Number(pid), "SIGSTOP");
  await untilStalled(pid);
  app.child.kill("SIGTERM");
  await untilSent(pid, "SIGTERM");
  await outlastEcho();
  app.child.kill("SIGTERM");
  const { code, stderr } = await app.exit;
  assert.deepEqual([code, stderr], [1, `handoff: worker ${pid} ended with SIGKILL\n`]);
});

test("any worker resumes a TLS session that another began", LINUX, async (t) => {
  const { port } = await serveRooms(t, ["--workers=4"], tlsVariables());
  async function visit(session) {
    const socket = connect({ host: "127.0.0.1", port, ca: testCertificate().cert, session });
    const result = { text: "" };
    socket.on("session", (ticket) => (result.ticket = ticket));
    socket.on("data", (text) => (result.text += text));
    await once(socket, "secureConnect");
    result.resumed = socket.isSessionReused();
    socket.write(head("GET /", "Connection: close"));
    await once(socket, "close");
    return result;
  }
  const visits = [await visit()];
  while (visits.length <= 60) visits.push(await visit(visits.at(-1).ticket));
  assert.ok(new Set(visits.map(({ text }) => text.split("\n").at(-1))).size > 1);
  assert.equal(visits.filter(({ resumed }) => resumed).length, 60);
});

test("HTTP/3 downloads finish after SIGTERM, though an idle worker has ended", LINUX, async (t) => {
  // With three workers, losing the middle one's socket would move no other's client.
  const app = await serveRooms(t, ["--workers=4", "--http3"], tlsVariables());
  const { multiplexed } = clientsOf(t, app.url, { quic: true });
  const idle = (await app.connections(1))[0].pid;
  const downloads = [];
  while (downloads.length < 16) {
    const client = multiplexed({ window: 65_536 });
    if ((await (await client.request("/")).body.text()) === `${idle}`) client.destroy();
    else downloads.push(await client.request(`/?download&size=${MIB}`));
  }
  app.child.kill("SIGTERM");
  await until(() => !readdirSync("/proc").includes(`${idle}`));
  const lengths = downloads.map(async ({ body }) => (await body.arrayBuffer()).byteLength);
  assert.deepEqual(await Promise.all(lengths), Array(16).fill(MIB));
  assert.equal((await app.exit).code, 0);
});
