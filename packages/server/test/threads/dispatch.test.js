// Which thread a request goes to, and what all threads share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { head, pattern, until } from "../support/harness.js";
import {
  fromEachSeat,
  inTurn,
  seatsOf,
  serveThreaded,
  subscribersOf,
  times,
} from "../support/threads.js";
import { scratchFolder } from "../support/workers.js";

const WAYS = [
  ["ring", "HTTP/1.1", {}],
  ["ring", "HTTP/3", { secure: true, quic: true }],
  ["batched", "HTTP/2", { secure: true }],
  ["channel", "HTTP/1.1", {}],
].filter(([, , { quic }]) => !quic || process.env.TEST_ADDON_ONLY !== "1");

for (const [mode, protocol, options] of WAYS) {
  test(`no request waits behind a long turn while a thread is free (${mode}, ${protocol})`, async (t) => {
    const app = await serveThreaded(t, ["--threads=2", `--handoff=${mode}`], options);
    const body = pattern(100_000).toString("hex");
    const burst = (count) => times(count, () => app.json("/", { method: "POST", body }));
    assert.deepEqual(seatsOf(await fromEachSeat(2, app.json)), [1, 2]);

    // Some of these share a batch with the one that blocks, before it and after it.
    const [before, blocked, after] = [
      times(20, () => app.json()),
      app.json("/?block=a"),
      times(20, () => app.json()),
    ];
    await Promise.all([...before, ...after]);
    const seat = await app.begun("a");
    const others = await Promise.all(burst(20));
    assert.deepEqual(seatsOf(others), [3 - seat]);
    assert.ok(others.every((answer) => answer.body === body));
    app.unblock("a");
    assert.equal((await blocked).seat, seat);

    // The core cannot see a timer begin, so it must take back what it has sent.
    await app.json("/?blockLater=b");
    const stuck = await app.begun("b");
    const recalled = await Promise.all(burst(20));
    assert.deepEqual(seatsOf(recalled), [3 - stuck]);
    assert.ok(recalled.every((answer) => answer.body === body));
    app.unblock("b");
    await until(async () => (await app.json()).seat === stuck);
  });
}

test("while all threads are blocked, a request waits for the first that is free", async (t) => {
  const app = await serveThreaded(t, ["--threads=2"]);
  const blocked = await inTurn(2, async (index) => {
    const answer = app.ask(`/?block=${index}`);
    return { answer, seat: await app.begun(index) };
  });
  const waiting = times(100, (index) => app.json(`/?record=${index}`));
  // A client that sends and leaves has its handler run, as with one thread.
  (await app.connect(head("GET /?record=left"))).socket.end();
  assert.equal(await app.text("/fixed"), "v1");
  app.unblock(1);
  assert.deepEqual(seatsOf(await Promise.all(waiting)), [blocked[1].seat]);
  app.unblock(0);
  await Promise.all(blocked.map(({ answer }) => answer));
  const runs = () => readFileSync(`${app.folder}/runs`, "utf8").trim().split("\n");
  await until(() => runs().includes("left"));
  assert.deepEqual(runs().sort(), [...times(100, String), "left"].sort());
});

test("the limit on requests is the server's, and not each thread's", async (t) => {
  const release = { options: { maxRequests: 3 } };
  const app = await serveThreaded(t, ["--threads=2", "--sticky=cookie"], { release });
  const open = times(3, (index) =>
    app.ask(`/?wait=${index}`, `Cookie: handoff-thread=${1 + (index % 2)}`),
  );
  await Promise.all(times(3, app.begun));
  assert.equal((await app.ask()).status, 503);
  times(3, app.unblock);
  assert.deepEqual(seatsOf(await Promise.all(open)), [1, 2]);
});

test("a client keeps its thread by its address, or by the cookie that it is given", async (t) => {
  const byAddress = await serveThreaded(t, ["--threads=3", "--sticky=address"]);
  assert.equal(seatsOf(await Promise.all(times(30, () => byAddress.ask()))).length, 1);

  const app = await serveThreaded(t, ["--threads=3", "--sticky=cookie"]);
  const firsts = await fromEachSeat(3, () => app.ask("/", "Cookie: handoff-thread=9"));
  assert.deepEqual(seatsOf(firsts), [1, 2, 3]);
  for (const { seat, headers } of firsts) {
    assert.equal(
      `${headers["set-cookie"]}`,
      `handoff-thread=${seat}; Path=/; HttpOnly; SameSite=Lax`,
    );
    const later = await Promise.all(
      times(10, () => app.ask("/", `Cookie: a=b; handoff-thread=${seat}`)),
    );
    assert.deepEqual(seatsOf(later), [seat]);
    assert.ok(later.every(({ headers }) => headers["set-cookie"] === undefined));
  }
});

test("a publish reaches the sockets of every thread, even of one that is blocked", async (t) => {
  const app = await serveThreaded(t, ["--threads=2"]);
  const [one, other] = await subscribersOf(app, 2);
  assert.deepEqual(seatsOf([one, other]), [1, 2]);
  other.send("block a");
  await app.begun("a");
  for (let index = 0; index < 500; index++) one.send(`${index}`);
  assert.deepEqual(await inTurn(500, () => other.next()), times(500, String));
  const { status, count } = await app.json("/room?publish=3");
  assert.deepEqual([status, count, await one.next(), await other.next()], [3, 2, "xxx", "xxx"]);
  app.unblock("a");

  other.send("crash");
  assert.equal((await other.closed)[0], 1006);
  await until(async () => (await app.json("/room?publish=0")).count === 1);
});

test("a client that is too far behind another thread's publishes is closed, with no gap", async (t) => {
  const app = await serveThreaded(t, ["--threads=2"]);
  const [slow, sender] = await subscribersOf(app, 2);
  const seen = [];
  slow.on("message", (data) => seen.push(Number.parseInt(data, 10))).pause();
  for (let index = 0; index < 60; index++) sender.send(`${index}`.padEnd(500_000));
  await until(async () => (await app.json("/room?publish=0")).count === 1);
  slow.resume();
  assert.equal((await slow.closed)[0], 1006);
  const numbers = seen.filter(Number.isFinite);
  assert.deepEqual([numbers, numbers.length < 60], [[...numbers.keys()], true]);
});

test("one log, one set of metrics and one trace cover all threads", async (t) => {
  const file = `${scratchFolder(t)}/trace.json`;
  const flags = ["--threads=2", "--log=text", "--metrics=0", "--server-timing", `--trace=${file}`];
  const app = await serveThreaded(t, flags);
  const answers = await Promise.all(times(12, () => app.ask("/?nap=12")));
  assert.match(answers[0].headers["server-timing"], /encode;dur=[\d.]+, queue;dur=[\d.]+, to-js;/);
  const [metrics] = await app.printed(/http:\S+\/metrics/);
  assert.match(await (await fetch(metrics)).text(), /^handoff_requests_total\{.*\} 12$/m);
  app.child.kill("SIGTERM");
  const { code, stdout } = await app.exit;
  assert.deepEqual([code, stdout.match(/GET \/\?nap=12 /g).length], [0, 12]);

  const { otherData, traceEvents } = JSON.parse(readFileSync(file, "utf8"));
  const stages = Object.fromEntries(otherData.stages.map(({ name, meanUs }) => [name, meanUs]));
  assert.deepEqual([otherData.threads, otherData.requests], [2, 12]);
  assert.ok(stages.queue + stages["to-js"] > 12_000, JSON.stringify(stages));
  assert.ok(otherData.routes[0].meanPartsUs.running >= 12_000);
  assert.match(otherData.findings.at(-1), /^The 2 threads were busy/);
  const tracks = traceEvents
    .filter(({ name }) => name === "thread_name")
    .map(({ args }) => args.name);
  assert.deepEqual(tracks.filter((name) => /^JS thread \d+$/.test(name)).length, 2);
});

test("the trace of one thread that a route blocks points to threads", async (t) => {
  const app = await serveThreaded(t, [`--trace=${scratchFolder(t)}/trace.json`]);
  await Promise.all(times(4, () => app.ask("/?nap=12")));
  app.child.kill("SIGTERM");
  assert.match((await app.exit).stdout, /--threads would/);
});
