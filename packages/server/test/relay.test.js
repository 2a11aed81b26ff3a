// WebSocket topics across the processes of `--workers`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { listening, ROOT, runCli } from "./support/child.js";
import { clientsOf, HANDOFFS, pattern, until } from "./support/harness.js";
import { LINUX, serveRooms, stall, untilSent, untilStalled } from "./support/workers.js";

const MIB = 1024 * 1024;

async function expectBurst(ws, count) {
  for (let index = 0; index < count; index++) assert.equal(Number(await ws.next()), index);
}

for (const handoff of HANDOFFS) {
  test(`a publish reaches every worker, whole and in order (${handoff})`, LINUX, async (t) => {
    const app = await serveRooms(t, ["--workers=2", `--handoff=${handoff}`]);
    const [speaker, listener] = await app.subscribers("/room", 2);
    const messages = ["", "\ufeffé😀", Buffer.alloc(0), pattern(100), pattern(2 * MIB), "end"];
    for (const message of messages) speaker.send(message);
    for (const message of messages) assert.deepEqual(await listener.next(), message);
    listener.send("burst /room 2000 1");
    await expectBurst(speaker, 2000);
    // The publisher has had none of its own messages.
    assert.equal(await listener.next(), "sent");
    assert.equal(app.output.stderr, "");
  });
}

test("the chat example reaches all of its other clients", LINUX, async (t) => {
  const args = [`${ROOT}docs/examples/chat.mjs`, "--port=0", "--workers=2"];
  const { webSocket } = clientsOf(t, (await listening(runCli(t, args))).url);
  const listeners = await Promise.all(Array.from({ length: 20 }, () => webSocket()));
  (await webSocket("/?name=Ada")).send("hello");
  for (const ws of listeners) await until(async () => (await ws.next()) === "Ada: hello");
});

test("counts and results span the workers, through a death and a start", LINUX, async (t) => {
  const app = await serveRooms(t, ["--workers=2"]);
  const ws = await app.subscriber("/room");
  const other = (await app.connections(2)).find(({ pid }) => pid !== ws.pid);
  await until(async () => (await other.get("/room?count")) === "1");
  assert.deepEqual([await other.get("/room?publish"), await other.get("/x?publish")], ["2", "0"]);
  assert.equal(await ws.next(), "é");

  process.kill(other.pid, "SIGKILL");
  await app.printed(/starting another/);
  const late = (await app.connections(2)).find(({ pid }) => pid !== ws.pid);
  assert.deepEqual([await late.get("/room?count"), await late.get("/room?publish")], ["1", "2"]);
  assert.equal(await ws.next(), "é");
  const newcomer = (await app.subscribers("/room", 2)).find(({ pid }) => pid === late.pid);
  ws.send("welcome");
  assert.equal(await newcomer.next(), "welcome");

  process.kill(ws.pid, "SIGKILL");
  await until(async () => (await late.get("/room?count")) === "1");
  newcomer.close();
  await until(async () => (await late.get("/room?count")) === "0");
});

test("a stalled worker costs bounded memory, and leaves no silent gap", LINUX, async (t) => {
  const app = await serveRooms(t, ["--workers=2"], {
    TEST_OPTIONS: '{"stopTimeout":1}',
  });
  const [speaker, bystander] = await app.subscribers("/quiet", 2);
  const inStalled = async (topic) => {
    const both = await app.subscribers(topic, 2);
    both.find(({ pid }) => pid === speaker.pid).terminate();
    return both.find(({ pid }) => pid === bystander.pid);
  };
  const listener = await inStalled("/room");
  const resume = stall(t, bystander.pid);
  for (const burst of ["/room 5 1", `/flood 400 ${MIB}`, "/room 1 1"]) {
    speaker.send(`burst ${burst}`);
    assert.equal(await speaker.next(), "sent");
  }
  const status = readFileSync(`/proc/${app.child.pid}/status`, "utf8");
  const peak = /VmHWM:\s+(\d+)/.exec(status)[1] / 1024;
  assert.ok(peak < 300, `the primary took ${peak} MiB`);
  resume();
  await expectBurst(listener, 5);
  assert.deepEqual(await listener.closed, [1013, "missed a published message"]);
  speaker.send("still here");
  assert.equal(await bystander.next(), "still here");
});

test("what a worker publishes just before it exits still arrives", LINUX, async (t) => {
  const app = await serveRooms(t, ["--workers=2"]);
  const [speaker, listener] = await app.subscribers("/room", 2);
  speaker.send("last /room 500 10000");
  await expectBurst(listener, 500);
});

test("a stop delivers what was published before it", LINUX, async (t) => {
  const app = await serveRooms(t, ["--workers=2"]);
  const [speaker, listener] = await app.subscribers("/room", 2);
  const resume = stall(t, listener.pid);
  await untilStalled(listener.pid);
  speaker.send("burst /room 500 20000");
  await speaker.next();
  app.child.kill("SIGTERM");
  await untilSent(listener.pid, "SIGTERM");
  // The listener's worker stays stalled, so that the other has time to exit too early.
  await sleep(50);
  resume();
  await expectBurst(listener, 500);
  assert.deepEqual([(await listener.closed)[0], (await app.exit).code], [1001, 0]);
});

test("subscribers are told when the primary dies", LINUX, async (t) => {
  const app = await serveRooms(t, ["--workers=2"]);
  const subscribers = await app.subscribers("/room", 2);
  app.child.kill("SIGKILL");
  for (const ws of subscribers) assert.equal((await ws.closed)[0], 1013);
});
