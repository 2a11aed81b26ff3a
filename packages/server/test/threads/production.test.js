// What threads and workers have alike: a reload that loses nothing, relief of one that is stuck,
// clients that stick, and a number for each.

import assert from "node:assert/strict";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { TRIAL_MS } from "../../dist/crew.js";
import { runCli } from "../support/child.js";
import { head, until } from "../support/harness.js";
import {
  fromEachSeat,
  inTurn,
  seatsOf,
  serveThreaded,
  stageFor,
  subscribersOf,
  THREADED,
  times,
} from "../support/threads.js";
import { LINUX } from "../support/workers.js";

const CREWS = [
  [["--threads=2"], {}],
  [["--workers=2"], LINUX],
  [["--workers=2", "--handoff=ring"], LINUX],
  [["--node", "--workers=2"], {}],
];

/** Waits until both seats have answered with this version, and gives their numbers. */
async function seatsWith(app, version) {
  const ask = () => app.ask().then((answer) => (answer.version === version ? answer : undefined));
  return seatsOf(await fromEachSeat(2, ask));
}

for (const [flags, options] of CREWS) {
  describe(flags.join(" "), options, () => {
    test("SIGHUP brings in new code and loses no request, and broken code stays out", async (t) => {
      const app = await serveThreaded(t, flags);
      assert.deepEqual(await seatsWith(app, "v1"), [1, 2]);
      const long = app.ask("/?wait=a");
      await app.begun("a");
      let isOver = false;
      const loads = [app.ask, () => app.json("/", { method: "POST", body: "b" })].flatMap((ask) =>
        times(3, async () => {
          while (!isOver) assert.match((await ask()).version, /^v[12]$/);
        }),
      );
      const failure = Promise.all(loads);
      const printed = (pattern) => Promise.race([app.printed(pattern), failure]);

      app.deploy({ throws: true });
      app.child.kill("SIGHUP");
      await printed(/the new code fails, so the remaining (threads|workers) stay/);
      assert.match(app.output.stderr, /the release is broken/);
      await seatsWith(app, "v1");

      app.deploy({ version: "v2" });
      app.child.kill("SIGHUP");
      await printed(/replaced the (threads|workers)/);
      assert.deepEqual(await seatsWith(app, "v2"), [1, 2]);
      await until(async () =>
        (await Promise.all(times(6, () => app.json()))).every((it) => it.version === "v2"),
      );
      app.unblock("a");
      assert.equal((await long).version, "v1");
      isOver = true;
      await failure;
      if (!flags.includes("--node"))
        await until(() => app.output.stdout.match(/afterStop v1/g)?.length === 2);
      app.child.kill("SIGTERM");
      assert.equal((await app.exit).code, 0);
    });

    test("while one is stuck, every new connection goes to the other", async (t) => {
      const app = await serveThreaded(t, flags);
      await seatsWith(app, "v1");
      const stuck = app.ask("/?block=a");
      const seat = await app.begun("a");
      // A process counts as free for 2 ms after it has said so.
      await sleep(5);
      assert.deepEqual(seatsOf(await Promise.all(times(100, () => app.ask()))), [3 - seat]);
      app.unblock("a");
      assert.equal((await stuck).seat, seat);
    });

    test("with --sticky, each address keeps to one, and addresses are spread", LINUX, async (t) => {
      const app = await serveThreaded(t, [...flags, "--sticky=address"]);
      if (flags.includes("--node"))
        await until(() => app.output.stdout.match(/http:/g).length === 2);
      async function askFrom(localAddress) {
        const socket = connect({ host: "127.0.0.1", port: app.port, localAddress });
        socket.write(head("GET /", "Connection: close"));
        return JSON.parse(/\{.*\}/.exec(await text(socket))[0]);
      }
      const seats = await inTurn(12, async (index) =>
        seatsOf(await Promise.all(times(6, () => askFrom(`127.0.0.${index + 1}`)))).join(),
      );
      assert.deepEqual([...new Set(seats)].sort(), ["1", "2"]);
    });
  });
}

test("socket.io connects by its default transports, given --sticky", async (t) => {
  const app = await serveThreaded(t, ["--node", "--workers=3", "--sticky=address"]);
  await until(() => app.output.stdout.match(/http:/g).length === 3);
  const answers = times(10, async () => {
    const socket = io(app.url, { forceNew: true, reconnection: false });
    t.after(() => socket.close());
    await new Promise((resolve, reject) => {
      socket.on("connect_error", reject).io.engine.on("upgrade", resolve);
    });
    return socket.emitWithAck("who");
  });
  assert.equal(seatsOf(await Promise.all(answers)).length, 1);
});

test("a reload refuses options that need a restart, and new code that exits", async (t) => {
  for (const [flag, options] of [
    ["--threads=1", { maxRequests: 5 }],
    ["--workers=1", { ipv6Only: true }],
  ]) {
    if (flag.includes("workers") && LINUX.skip) continue;
    const app = await serveThreaded(t, [flag]);
    app.deploy({ version: "v2", options });
    app.child.kill("SIGHUP");
    await app.printed(new RegExp(`${Object.keys(options)} can change only at a restart`));
    app.deploy({ exits: true });
    app.child.kill("SIGHUP");
    await app.printed(/ended with code 7/);
    assert.equal((await app.ask()).version, "v1");
  }
});

test("the only thread or worker stays if its successor gives up soon after loading", async (t) => {
  for (const [flags, { skip }] of CREWS.filter(([flags]) => !flags.includes("--handoff=ring"))) {
    if (skip) continue;
    const app = await serveThreaded(
      t,
      flags.map((flag) => flag.replace("2", "1")),
    );
    const { pid, threadId } = await app.ask();
    app.deploy({ version: "v2", exitsLater: 1 });
    app.child.kill("SIGHUP");
    await app.printed(/the new code fails.* 7\n/);
    const after = await app.ask();
    assert.deepEqual([after.pid, after.threadId], [pid, threadId]);
  }
});

test("a signal during the start takes effect after it", LINUX, async (t) => {
  for (const [flag, signal] of [
    ["--threads=1", "SIGHUP"],
    ["--workers=1", "SIGHUP"],
    ["--workers=1", "SIGTERM"],
  ]) {
    const stage = stageFor(t, { loadsAfter: "go", listens: ["SIGTERM"] });
    const app = runCli(t, [THREADED, "--port=0", flag], { TEST_FOLDER: stage.folder });
    await app.printed(/waiting go/);
    app.child.kill(signal);
    if (signal === "SIGTERM") await app.printed(/SIGTERM 1/);
    stage.unblock("go");
    if (signal === "SIGHUP") await app.printed(/replaced the/);
    else assert.equal((await app.exit).code, 0);
  }
});

test("a node:http worker retires once its successor has its Unix socket too", LINUX, async (t) => {
  const release = { secondAfter: "first" };
  const app = await serveThreaded(t, ["--node", "--workers=1"], { release });
  app.unblock("first");
  await app.printed(/also on \/.*socket/);
  const ask = () => text(connect(`${app.folder}/socket`).end(head("GET /", "Connection: close")));
  const seen = new Set();
  const loads = times(4, async () => {
    while (!seen.has("over")) seen.add((await ask()).slice(-2));
  });
  app.deploy({ version: "v2", secondAfter: "second" });
  app.child.kill("SIGHUP");
  await until(async () => (await app.ask()).version === "v2");
  // The old worker must stay, though both trials of the new one would have passed in this time.
  await sleep(2 * TRIAL_MS + 100);
  assert.doesNotMatch(app.output.stderr, /replaced/);
  app.unblock("second");
  await app.printed(/replaced the workers/);
  await until(() => seen.has("v2"));
  seen.add("over");
  await Promise.all(loads);
  assert.deepEqual([...seen], ["v1", "v2", "over"]);
});

test("a reload brings new routes, and a thread's old ones answer what it has begun", async (t) => {
  const app = await serveThreaded(t, ["--threads=2", "--reload-signal=usr2"], {
    release: { options: { stopTimeout: 1 } },
  });
  const events = await app.send("/?events");
  assert.equal((await app.json("/v1/ann")).name, "ann");
  app.deploy({ version: "v2", options: { stopTimeout: 1 } });
  app.child.kill("SIGUSR2");
  // Each version takes the other's route for a path that has none.
  await until(async () => {
    const { version, name } = await app.json("/v2/bob");
    assert.equal(name, version === "v2" ? "bob" : undefined);
    return /replaced the threads/.test(app.output.stderr);
  });
  assert.equal(await app.text("/fixed"), "v2");
  await assert.rejects(events.body.text());
  await app.printed(/cut off 1 request/);
});

test("SIGHUP stays the app's own if it listens, unless the flag names it", async (t) => {
  const release = { listens: ["SIGHUP"] };
  const own = await serveThreaded(t, ["--threads=1"], { release });
  const { threadId } = await own.ask();
  own.child.kill("SIGHUP");
  await own.printed(/SIGHUP 1/);
  const both = await serveThreaded(t, ["--threads=1", "--reload-signal=SIGHUP"], { release });
  both.child.kill("SIGHUP");
  await both.printed(/SIGHUP 1[\s\S]*replaced the threads/);
  assert.deepEqual([(await own.ask()).threadId, own.output.stderr], [threadId, ""]);
});

test(
  "workers of threads have one number for each thread, and share their topics",
  LINUX,
  async (t) => {
    const app = await serveThreaded(t, ["--workers=2", "--threads=2"]);
    const sockets = await subscribersOf(app, 4);
    const bySeat = new Map(sockets.map((ws) => [ws.seat, ws]));
    assert.deepEqual([...bySeat.keys()], [1, 2, 3, 4]);
    const countIs = (count) =>
      until(async () =>
        (await inTurn(8, () => app.ask("/room?count"))).every((it) => it.count === count),
      );
    await countIs(4);
    bySeat.get(1).send("one");
    assert.deepEqual(await Promise.all([2, 3, 4].map((seat) => bySeat.get(seat).next())), [
      "one",
      "one",
      "one",
    ]);
    bySeat.get(4).send("two");
    assert.deepEqual(await Promise.all([1, 2, 3].map((seat) => bySeat.get(seat).next())), [
      "two",
      "two",
      "two",
    ]);
    bySeat.get(3).send("crash");
    await countIs(3);
  },
);

test("HTTP/3 goes on after a reload of workers", {
  skip: LINUX.skip || process.env.TEST_ADDON_ONLY,
}, async (t) => {
  const app = await serveThreaded(t, ["--workers=1", "--reload-signal=SIGUSR2"], {
    secure: true,
    quic: true,
  });
  const long = app.json("/?wait=a");
  await app.begun("a");
  app.deploy({ version: "v2" });
  app.child.kill("SIGUSR2");
  await app.printed(/replaced the workers/);
  app.unblock("a");
  assert.equal((await long).version, "v1");
  await app.printed(/afterStop v1/);
  assert.equal((await (await app.multiplexed().request("/")).body.json()).version, "v2");
});
