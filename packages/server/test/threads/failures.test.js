// Threads that crash, stick or cannot start, and what becomes of their requests.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { runCli } from "../support/child.js";
import { until } from "../support/harness.js";
import { inTurn, seatsOf, serveThreaded, stageFor, THREADED, times } from "../support/threads.js";
import { LINUX } from "../support/workers.js";

test("a crash fails what its thread had begun, and nothing else", async (t) => {
  const app = await serveThreaded(t, ["--threads=1"]);
  const begun = app.ask("/?wait=never");
  const events = await app.send("/?events");
  await app.begun("never");
  const crashing = app.ask("/?block=a&crash");
  await app.begun("a");
  app.unblock("a");
  assert.deepEqual([(await begun).status, (await crashing).status], [500, 500]);
  await assert.rejects(events.body.text());
  assert.equal((await app.ask()).seat, 1);
  assert.match(app.output.stderr, /reading 'such'[\s\S]*thread 1 has crashed; starting another\n/);
});

test("a stuck thread is replaced, and what it had not begun goes to the next", async (t) => {
  const app = await serveThreaded(t, ["--threads=1", "--stuck-timeout=0.5"]);
  const first = await app.ask();
  const stuck = app.ask("/?record=stuck&block=never");
  await app.begun("never");
  const waiting = await Promise.all(times(10, (index) => app.ask(`/?record=${index}`)));
  assert.equal((await stuck).status, 500);
  assert.ok(waiting.every(({ status, threadId }) => status === 200 && threadId > first.threadId));
  assert.equal(readFileSync(`${app.folder}/runs`, "utf8").split("\n").length, 12);
  await app.printed(/thread 1 was stuck for over 0.5 s; starting another/);
});

test("an exit for an uncaught exception ends only its thread", async (t) => {
  const app = await serveThreaded(t, ["--threads=1"], { release: { exitsOnCrash: true } });
  assert.equal((await app.ask("/?crash")).status, 500);
  assert.equal((await app.ask()).status, 200);
  await app.printed(/thread 1 ended with code 1; starting another/);
});

test("a thread that is stuck in native code does not hold up the exit", LINUX, async (t) => {
  const app = await serveThreaded(t, ["--threads=1", "--stuck-timeout=0.5"]);
  assert.equal((await app.ask("/?shell")).status, 500);
  await app.ask();
  app.child.kill("SIGTERM");
  assert.equal((await app.exit).code, 0);
  assert.match(app.output.stdout, /afterStop/);
});

test("a crash loop backs off, says so, and ends when the code is mended", async (t) => {
  const app = await serveThreaded(t, ["--threads=2"]);
  app.deploy({ throws: true });
  assert.equal((await app.ask("/?crash")).status, 500);
  await app.printed(
    /the release is broken[\s\S]*starting another in 0.5 s, as 3 in a row have failed/,
  );
  assert.equal(seatsOf(await inTurn(4, () => app.ask())).length, 1);
  app.deploy({ version: "v2" });
  await until(async () => (await app.ask()).version === "v2");
});

test("what cannot work with threads is refused, with the way out", async (t) => {
  const { folder, deploy } = stageFor(t);
  const addon = `${folder}/addon.mjs`;
  // This is the error of an addon that is not context-aware, from the second thread on.
  writeFileSync(
    `${folder}/refuser.cjs`,
    `const { dlopen } = process;
     process.dlopen = (module, path) => {
       if (!path.endsWith("old.node")) return dlopen(module, path);
       if (process.env.HANDOFF_WORKER === "2") throw new Error("Module did not self-register: " + path);
     };`,
  );
  writeFileSync(addon, `process.dlopen({}, "/old.node"); export default { fetch() {} };`);
  const cases = [
    [
      [THREADED, "--threads=2", "--handoff=inline"],
      /inline handoff .* use ring, batched or channel/,
    ],
    [[THREADED, "--threads=0"], /--threads must be auto, or a whole number from 1 to 256, not '0'/],
    [[THREADED, "--threads=2", "--node"], /--threads needs a fetch app; .* use --workers/],
    [[THREADED, "--sticky=address"], /--sticky needs --threads or --workers/],
    [[THREADED, "--workers=2", "--sticky=cookie"], /--workers can stick only by address/],
    [[THREADED, "--workers=2", "--stuck-timeout=1"], /--stuck-timeout needs --threads/],
    [
      [THREADED, "--threads=2", "--stuck-timeout=soon"],
      /--stuck-timeout must be a number of seconds/,
    ],
    [["--threads=2"], /--threads needs an app/],
    [[`${folder}/refuser.cjs`, "--threads=2"], /has no handler/],
    [
      [addon, "--threads=2"],
      /the addon \/old.node cannot be loaded by several threads; use --workers/,
    ],
  ];
  const env = { TEST_FOLDER: folder, PORT: "0", NODE_OPTIONS: `--require ${folder}/refuser.cjs` };
  for (const [args, message] of cases) {
    const { code, stderr } = await runCli(t, args, env).exit;
    assert.deepEqual([code, message.test(stderr)], [1, true], stderr);
  }
  deploy({ throws: true });
  const { code, stderr } = await runCli(t, [THREADED, "--threads=3"], env).exit;
  assert.deepEqual([code, stderr.match(/Error: the release is broken/g).length], [1, 1], stderr);
});

for (const [seed, mode, options] of [
  [1, "ring", {}],
  [2, "batched", { secure: true }],
  [3, "channel", {}],
]) {
  test(`under load, no answer is wrong, doubled or lost as threads fail (${mode}, seed ${seed})`, async (t) => {
    let state = Number(process.env.TEST_SEED ?? seed);
    const random = (below) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * below);
    };
    const flags = [
      "--threads=3",
      `--handoff=${mode}`,
      "--stuck-timeout=0.6",
      "--reload-signal=SIGUSR2",
    ];
    const app = await serveThreaded(t, flags, options);
    const outcomes = [];
    let [lastId, isOver] = [0, false];
    async function client() {
      while (!isOver) {
        const id = ++lastId;
        const body = `${id} `.repeat([0, 3, 3000, 30_000][random(4)]);
        const work = ["", "&nap=3", "&sleep=5", "&sleep=1&nap=2"][random(4)];
        try {
          const response = await app.send(`/${id}?record=${id}${work}`, { method: "POST", body });
          const text = await response.body.text();
          const isRight = () => JSON.parse(text).url === `/${id}` && JSON.parse(text).body === body;
          outcomes.push({
            id,
            status: response.statusCode === 200 && !isRight() ? "wrong" : response.statusCode,
          });
        } catch {
          outcomes.push({ id, status: "cut" });
        }
      }
    }
    const clients = times(16, client);
    const faults = [
      () => app.ask("/?crash"),
      () => app.ask("/?block=never"),
      () => app.ask("/?nap=60"),
      () => app.child.kill("SIGUSR2"),
    ];
    for (let round = 0; round < 8; round++) {
      await faults[round < faults.length ? round : random(faults.length)]();
      // The load runs for a random time between faults.
      await sleep(random(150));
    }
    isOver = true;
    await Promise.all(clients);
    app.child.kill("SIGTERM");
    await app.exit;

    const runs = readFileSync(`${app.folder}/runs`, "utf8").trim().split("\n").map(Number);
    const ran = new Set(runs);
    const failed = outcomes.filter(({ status }) => status !== 200);
    const deaths = app.output.stderr.match(/has crashed|was stuck/g).length;
    t.diagnostic(`${outcomes.length} requests, ${failed.length} failed, ${deaths} threads died`);
    assert.deepEqual([outcomes.length, ran.size], [lastId, runs.length]);
    assert.deepEqual(
      outcomes.filter(({ id, status }) => status === 200 && !ran.has(id)),
      [],
    );
    assert.deepEqual(
      failed.filter(({ status }) => status !== 500 && status !== "cut"),
      [],
    );
    // A death can fall between a request's claim and its handler's first line, but only for one.
    assert.ok(failed.filter(({ id }) => !ran.has(id)).length <= deaths, JSON.stringify(failed));
    assert.ok(deaths >= 2 && failed.length <= 16 * deaths && outcomes.length > 200);
  });
}
