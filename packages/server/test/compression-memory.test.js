import assert from "node:assert/strict";
import { connect } from "node:net";
import { test } from "node:test";
import { Agent, request } from "undici";
import { fixture, runCli } from "./support/child.js";
import { head, settled } from "./support/harness.js";
import { LINUX, scratchFolder } from "./support/workers.js";

const STALLED = 60;
const MIB = 1024 * 1024;

for (const [coding, level] of [
  ["br", 9],
  ["zstd", 12],
]) {
  test(`a stalled download holds at most 2.5 MiB (${coding}, level ${level})`, LINUX, async (t) => {
    // A Unix socket takes little before it blocks, so that little has to be compressed.
    const unix = `${scratchFolder(t)}/app.sock`;
    const TEST_OPTIONS = JSON.stringify({ compression: { levels: { [coding]: level } } });
    const args = [fixture("compressed-stream.mjs"), "--unix", unix];
    await runCli(t, args, { TEST_OPTIONS }).printed(/app\.sock/);
    const dispatcher = new Agent({ connect: { socketPath: unix } });
    t.after(() => dispatcher.destroy());
    const report = async () => (await request("http://localhost/", { dispatcher })).body.json();
    async function stall(count) {
      const before = await report();
      for (let opened = 0; opened < count; opened++) {
        const socket = connect(unix).pause();
        t.after(() => socket.destroy());
        socket.on("error", () => {}).write(head("GET /endless", `Accept-Encoding: ${coding}`));
      }
      await settled(async () => {
        const { moved } = await report();
        return moved - before.moved >= (count * MIB) / 2 ? moved : Number.NaN;
      });
      const after = await report();
      const growth = (name) => (after[name] - before[name]) / count / MIB;
      return { each: growth("rss"), buffers: growth("external") };
    }
    // The first few pay for the threads and the code.
    await stall(10);
    const { each, buffers } = await stall(STALLED);
    t.diagnostic(`${each.toFixed(2)} MiB each`);
    assert.ok(each > 0.2 && each <= 2.5, `${each} MiB each`);
    // The app allocates no buffer, so any would be a copy that the server left for the collector.
    assert.ok(buffers < 0.05, `${buffers} MiB of JS buffers each`);
  });
}
