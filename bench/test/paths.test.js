import assert from "node:assert/strict";
import { test } from "node:test";
import { limitOf } from "../dist/paths-benchmark/limit.js";
import { probeRelay } from "../dist/paths-benchmark/relay.js";
import { startBenchmark } from "./support.js";

const SHORT = "--rounds 1 --seconds 0.1";

test("bench:paths moves every protocol both ways, intact, over a path that loses datagrams", async (t) => {
  const run = startBenchmark(t, "paths", `${SHORT} --rtts 4 --rate 50 --loss 3 --mode ring`);
  const { code, stdout, stderr } = await run.ended;
  assert.equal(code, 0, stdout + stderr);
  const { runs } = run.saved().data;
  assert.equal(runs.length, 8);
  for (const { protocol, figures } of runs) {
    assert.equal(figures.dropped > 0, protocol.startsWith("http3"), protocol);
    assert.ok((figures.bytes * 8) / figures.ms / 1000 <= 50, "no faster than the path");
  }
  assert.match(stdout, /hides TCP's own window/);
  assert.match(run.html(), /64 KiB ÷ round trip/);
  assert.equal(await run.rebuild(), stdout);
});

test("a window of 64 KiB lets no more than that through in a round trip", async (t) => {
  const run = startBenchmark(t, "paths", `${SHORT} --rtts 13 --protocols http3-64k`);
  assert.equal((await run.ended).code, 0);
  const { runs } = run.saved().data;
  assert.equal(runs.length, 2);
  for (const { figures } of runs) assert.ok(figures.bytes <= 65_536 * (figures.ms / 13 + 1));
});

test("the relay adds at least the delay that it was asked for", async () => {
  const { tcp, udp } = await probeRelay(20);
  for (const { rttMs, bytesPerSecond } of [tcp, udp]) assert.ok(rttMs >= 20 && bytesPerSecond > 0);
});

test("each limit is named for the figures that show it", () => {
  const limit = (rate, { cpuMs = 10, windowBytes, megabits, protocol = "http2", dropped = 0 }) => {
    const carrier = { rttMs: 10, bytesPerSecond: 1000e6 };
    const data = {
      settings: { megabits },
      probes: [{ rtt: 10, tcp: carrier, udp: carrier }],
    };
    const figures = { secondHalfMs: 500, clientCpuMs: cpuMs, relayCpuMs: 10, dropped };
    return limitOf([{ protocol, rtt: 10, windowBytes, figures }], rate, data, 2);
  };
  assert.equal(limit(9e6, { windowBytes: 1e5, megabits: 400 }), "window");
  assert.equal(limit(48e6, { windowBytes: 1e7, megabits: 400 }), "path");
  assert.equal(limit(900e6, {}), "relay");
  assert.equal(limit(90e6, { windowBytes: 1e5 }), "above the window");
  assert.equal(limit(300e6, { cpuMs: 900 }), "CPU");
  assert.equal(limit(300e6, { protocol: "http3" }), "unclear");
  const lossy = { protocol: "http3", windowBytes: 1e5, dropped: 9 };
  assert.equal(limit(6e6, lossy), "path (congestion control)");
});

test("bench:paths names a bad flag", async (t) => {
  const { code, stderr } = await startBenchmark(t, "paths", "--rtts 4,fast").ended;
  assert.deepEqual(
    [code, /--rtts must be a number from 0 to 1000, not "fast"/.test(stderr)],
    [2, true],
  );
});
