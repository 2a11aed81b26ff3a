import assert from "node:assert/strict";
import { coreOf } from "../dist/server.js";
import { head, inEveryMode } from "./support/harness.js";

const CLIENTS = 50;
const ROUNDS = 40;

inEveryMode("a saturated server", (it) => {
  it("rings as many doorbells as its mode allows", async (start, t, mode) => {
    const app = start(() => new Response("ok"));
    const clients = await Promise.all(Array.from({ length: CLIENTS }, () => app.connect()));
    const { pipe } = coreOf(app.server);
    const calls = Object.keys(pipe.calls).map((name) => [name, t.mock.method(pipe.calls, name)]);
    for (let round = 0; round < ROUNDS; round++) {
      for (const client of clients) client.write(head("GET /"));
      await Promise.all(clients.map((client) => client.response()));
    }
    const requests = CLIENTS * ROUNDS;
    const doorbells = (pipe.wakeups.ofJs + pipe.wakeups.ofNative) / requests;
    const made = Object.fromEntries(calls.map(([name, { mock }]) => [name, mock.callCount()]));
    const { wake, hasOwnCore, lingers, ...carrying } = made;
    if (mode.options.handoff === "channel") assert.equal(doorbells, 2);
    else assert.ok(doorbells < (mode.options.ringSize ? 1 : 0.2), `${doorbells} a request`);
    if (!["ring", "inline"].includes(mode.options.handoff)) return;
    // No call carries a message. The others are made once in a batch at most, but for the looks of an
    // end that lingers, which it never does beside a core on its own thread.
    assert.deepEqual(new Set(Object.values(carrying)), new Set([0]));
    const most = requests * (mode.options.ringSize ? 1 : 0.2);
    assert.ok(wake < most && hasOwnCore < most, JSON.stringify(made));
    if (mode.options.handoff === "inline") assert.ok(lingers < most, JSON.stringify(made));
  });
});
