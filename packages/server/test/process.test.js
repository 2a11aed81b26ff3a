// The command line as a process: signals, workers, and running short of resources.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";
import { clientsOf, HANDOFFS, head, until } from "./support/harness.js";
import { outlastEcho } from "./support/workers.js";

const APP = fixture("service.mjs");
const LINUX = { skip: process.platform !== "linux" && "needs Linux" };

async function start(t, flags = [], env = {}) {
  const server = await listening(runCli(t, [APP, "--port=0", ...flags], env));
  return { ...server, ...clientsOf(t, server.url) };
}

function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Asks on new connections until `count` different processes have answered. */
async function workerIds(app, count) {
  const ids = new Set();
  await until(
    async () => ids.add((await app.raw(head("GET /", "Connection: close"))).body).size === count,
  );
  return [...ids].map(Number);
}

for (const flags of [[], ["--workers", "2"]]) {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    test(`${signal} lets a request finish, then exits with 0 ${flags}`, async (t) => {
      const app = await start(t, flags);
      const answer = app.text("/slow?ms=700");
      await app.printed(/slow began/);
      // The signal comes twice, as under npm. The gap keeps the kernel from merging the two.
      app.child.kill(signal);
      await sleep(5);
      app.child.kill(signal);
      assert.equal(await answer, "done ");
      assert.deepEqual([(await app.exit).code, app.output.stderr], [0, "slow began \n"]);
    });
  }

  test(`a later signal closes what is open ${flags}`, async (t) => {
    const app = await start(t, flags, { TEST_OPTIONS: '{"stopTimeout":0}' });
    const refused = assert.rejects(app.text("/slow?ms=600000"));
    await app.printed(/slow began/);
    const idle = await app.connect(head("GET /fixed"));
    await idle.response();
    app.child.kill("SIGINT");
    // The stop has begun once it closes the idle connection.
    await idle.rest();
    await outlastEcho();
    app.child.kill("SIGINT");
    await refused;
    assert.equal((await app.exit).code, 0);
  });

  test(`an app's own clean-up gets to finish ${flags}`, async (t) => {
    const app = await start(t, flags, { TEST_CLEANUP: "1" });
    app.child.kill("SIGTERM");
    const { code, stderr } = await app.exit;
    assert.deepEqual([code, stderr], [0, "cleaned up\n".repeat(flags[1] ?? 1)]);
  });
}

test("workers share a port, and one that dies is replaced", LINUX, async (t) => {
  const app = await start(t, ["--workers", "2"]);
  assert.match(app.output.stdout, /^Listening.*with 2 workers, I\/O by (io_uring|epoll)\n$/);
  const [first, second] = await workerIds(app, 2);
  process.kill(first, "SIGKILL");
  await app.printed(new RegExp(`worker ${first} ended with SIGKILL`));
  const now = await workerIds(app, 2);
  assert.ok(now.includes(second) && !now.includes(first));

  const { code, stderr } = await runCli(t, [APP, `--port=${app.port}`, "--workers=2"]).exit;
  assert.equal(code, 1);
  assert.match(stderr, /^handoff: .*address already in use.*\n$/);
});

test("workers finish their requests and end when their primary is killed", LINUX, async (t) => {
  const app = await start(t, ["--workers", "2"]);
  const ids = await workerIds(app, 2);
  const answer = app.text("/slow?ms=500");
  await app.printed(/slow began/);
  app.child.kill("SIGKILL");
  assert.equal(await answer, "done ");
  await until(() => !ids.some(isAlive));
});

/** Starts a server that has no descriptor left, and 300 clients that have each sent a request. */
async function crowded(t, handoff) {
  const command = [process.execPath, `${ROOT}serve.js`, APP, "--port=0", `--handoff=${handoff}`];
  const server = await listening(
    launch(t, "sh", ["-c", 'ulimit -n 256 && exec "$@"', "sh", ...command]),
  );
  const app = clientsOf(t, server.url);
  const clients = await Promise.all(
    Array.from({ length: 300 }, () => app.connect(head("GET /fixed"))),
  );
  await until(() => readdirSync(`/proc/${server.child.pid}/fd`).includes("255"));
  const finish = async (client) => {
    assert.equal((await client.response()).body, "fixed");
    client.destroy();
  };
  return { ...server, clients, finishAll: () => Promise.all(clients.map(finish)) };
}

test("running out of descriptors neither ends the server nor makes it spin", LINUX, async (t) => {
  const { child, finishAll } = await crowded(t, "ring");
  // A thread that spins never leaves the running state.
  const tasks = `/proc/${child.pid}/task`;
  const stateOf = (id) => readFileSync(`${tasks}/${id}/stat`, "utf8");
  await until(() => readdirSync(tasks).some((id) => /\(handoff-io\) S/.test(stateOf(id))));
  await finishAll();
});

for (const handoff of HANDOFFS) {
  test(
    `SIGTERM with no descriptor left serves the queued clients (${handoff})`,
    LINUX,
    async (t) => {
      const { child, clients, finishAll, exit } = await crowded(t, handoff);
      child.kill("SIGTERM");
      // The stop has begun once it closes an idle connection.
      await until(() => clients.some(({ ended }) => ended));
      await finishAll();
      assert.equal((await exit).code, 0);
    },
  );
}

test("the server outlives the reader of its log", async (t) => {
  const app = await start(t, ["--log=text"]);
  app.child.stdout.destroy();
  for (let count = 0; count < 20; count++) assert.equal(await app.text(), `${app.child.pid}`);
});

test("the log drops events, and says so, when JS cannot keep up", async (t) => {
  const app = await start(t, ["--log=json", "--handoff=ring"]);
  const blocked = app.text("/block");
  await app.printed(/blocked/);
  const client = await app.connect();
  // The bound is in bytes, so few requests pass it if their targets are long.
  const target = `/fixed?${"x".repeat(8000)}`;
  let sent = 0;
  for (; sent < 2000; sent += 100) {
    client.write(head(`GET ${target}`).repeat(100));
    for (let count = 0; count < 100; count++) await client.readUntil("\r\n\r\nfixed");
  }
  app.child.stdin.write("\n");
  await blocked;
  await until(async () => (await app.text("/last")) && app.output.stdout.includes("/last"));
  const lines = app.output.stdout
    .split("\n")
    .slice(1, -1)
    .map((line) => JSON.parse(line));
  const logged = lines.filter(({ path }) => path === target).length;
  const dropped = lines.reduce((sum, { events = 0 }) => sum + events, 0);
  assert.ok(logged < sent && logged + dropped >= sent, `${logged} logged, ${dropped} dropped`);
});
