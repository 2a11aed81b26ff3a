// ndt7 against its specification. pages/test has the official client.

import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { HANDOFFS, runLab } from "./support.js";

const SUBPROTOCOL = "net.measurementlab.ndt.v7";
const EARLY_TIMERS = { NODE_OPTIONS: `--import=${new URL("early-timers.js", import.meta.url)}` };

async function connect(t, origin, path, protocols = [SUBPROTOCOL]) {
  const ws = new WebSocket(`${origin}/ndt/v7/${path}`, protocols);
  t.after(() => ws.terminate());
  const seen = { measurements: [], sizes: [] };
  ws.on("error", () => {}).on("message", (data, isBinary) => {
    if (isBinary) seen.sizes.push(data.length);
    else seen.measurements.push(JSON.parse(data));
  });
  await once(ws, "open");
  return { ws, ...seen, closed: once(ws, "close") };
}

function checkMeasurements(measurements, direction, origin) {
  assert.ok(measurements.length >= 5 && measurements.length <= 100);
  for (const { Origin, Test, ConnectionInfo } of measurements) {
    assert.deepEqual(
      [Origin, Test, ConnectionInfo.Server],
      ["server", direction, new URL(origin).host],
    );
    assert.match(ConnectionInfo.Client, /^127\.0\.0\.1:\d+$/);
  }
  const last = measurements.at(-1);
  assert.ok(last.AppInfo.ElapsedTime >= 10e6, `ended after ${last.AppInfo.ElapsedTime} µs`);
  return last;
}

describe("a whole test", { concurrency: true }, () => {
  for (const mode of HANDOFFS) {
    test(`download and upload (${mode})`, async (t) => {
      const { plain } = (await runLab(t, ["--handoff", mode], undefined, EARLY_TIMERS)).origins;
      const [download, upload] = [
        await connect(t, plain, "download?a=b"),
        await connect(t, plain, "upload"),
      ];
      assert.equal(download.ws.protocol, SUBPROTOCOL);
      // A slow reader leaves the CPU to other tests, and makes the server wait for it.
      download.ws.on("message", (data) => {
        if (data.length < 2 ** 20) return;
        download.ws.pause();
        sleep(20).then(() => download.ws.resume());
      });
      upload.ws.send(Buffer.alloc(2 ** 24));
      upload.ws.send(JSON.stringify({ Origin: "client" }));
      upload.ws.send(Buffer.alloc(5));
      assert.deepEqual([(await download.closed)[0], (await upload.closed)[0]], [1000, 1000]);

      let sent = 0;
      for (const size of download.sizes) {
        assert.ok(
          size === 8192 || (size <= 2 ** 20 && size / 2 < sent / 16),
          `${size} after ${sent}`,
        );
        sent += size;
      }
      assert.equal(download.sizes.at(-1), 2 ** 20);
      assert.deepEqual(upload.sizes, []);
      const down = checkMeasurements(download.measurements, "download", plain);
      const up = checkMeasurements(upload.measurements, "upload", plain);
      assert.equal(up.AppInfo.NumBytes, 2 ** 24 + 5);
      if (process.platform !== "linux") return;
      // The kernel also counts the handshake and the framing.
      const overhead = up.TCPInfo.BytesReceived - up.AppInfo.NumBytes;
      assert.ok(overhead > 0 && overhead < 1000, `${overhead}`);
      assert.ok(down.TCPInfo.BytesAcked > sent / 2 && down.TCPInfo.BytesAcked < sent * 1.01);
      assert.ok(
        down.TCPInfo.BytesSent >= down.TCPInfo.BytesAcked &&
          down.TCPInfo.MinRTT <= down.TCPInfo.RTT,
      );
    });
  }
});

test("a client that reads nothing is sent little, and is dropped in time", async (t) => {
  const { plain } = (await runLab(t)).origins;
  const { ws } = await connect(t, plain, "download");
  ws.pause();
  const status = async () => (await (await fetch(`${plain}/lab/status`)).json()).listeners[0];
  while ((await status()).openWebSockets > 0) await sleep(250);
  let bytes = 0;
  ws.on("message", (data) => {
    bytes += data.length;
  });
  ws.resume();
  assert.equal((await once(ws, "close"))[0], 1006);
  assert.ok(bytes < 2 ** 20, `${bytes}`);
});

test("what the specification forbids is refused", async (t) => {
  const { plain } = (await runLab(t)).origins;
  await assert.rejects(connect(t, plain, "download", []), /400/);
  await assert.rejects(connect(t, plain, `upload?${"a".repeat(4097)}`), /400/);
  await assert.rejects(connect(t, plain, "upload?a=%zz"), /400/);
  await connect(t, plain, `upload?${"a".repeat(4096)}`);
  assert.equal((await fetch(`${plain}/ndt/v7/upload`)).status, 400);
  const download = await connect(t, plain, "download");
  download.ws.send(Buffer.alloc(1));
  assert.equal((await download.closed)[0], 1003);
});
