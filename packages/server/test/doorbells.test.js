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
    const calls = Object.keys(pipe.calls).map((name) => t.mock.method(pipe.calls, name).mock);
    for (let round = 0; round < ROUNDS; round++) {
      for (const client of clients) client.write(head("GET /"));
      await Promise.all(clients.map((client) => client.response()));
    }
    const requests = CLIENTS * ROUNDS;
    const doorbells = (pipe.wakeups.ofJs + pipe.wakeups.ofNative) / requests;
    const nativeCalls = calls.reduce((sum, mock) => sum + mock.callCount(), 0);
    if (mode.options.handoff === "channel") assert.equal(doorbells, 2);
    else assert.ok(doorbells < (mode.options.ringSize ? 1 : 0.2), `${doorbells} a request`);
    if (mode.options.handoff === "inline") assert.equal(nativeCalls, 0);
    if (mode.options.handoff === "ring") assert.equal(nativeCalls, pipe.wakeups.ofNative);
  });
});
