// Against the threads of bench/crossing.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createRequire } from "node:module";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { deferred, pattern, settled, until } from "../../server/test/support/harness.js";
import { Port } from "../dist/index.js";

const ADDON = fileURLToPath(
  new URL(`../../../bench/dist/crossing.${process.platform}-${process.arch}.node`, import.meta.url),
);
const addon = createRequire(import.meta.url)(ADDON);
const threadsEnd = () => until(() => addon.counts()[0] === 0);

const CARRIERS = [{ carrier: "channel" }, { carrier: "batched" }, {}, { ringSize: 256 }];

for (const options of CARRIERS) {
  /** Its thread does as `order` says. */
  const scripted = (order, onMessage = () => {}) => {
    const port = new Port(addon.scripted, { ...options, onMessage });
    port.send(Buffer.from(order));
    return port;
  };

  describe(`a port with ${JSON.stringify(options)}`, { timeout: 60_000 }, () => {
    test("carries messages whole and in order, also those larger than the ring", async () => {
      const bytes = pattern(3 * 2 ** 20);
      const sizes = Array.from({ length: 3000 }, (_, n) => bytes.readUint16LE(n) >> (n % 17));
      const sent = [...sizes, bytes.length, 0, 1].map((size) =>
        bytes.subarray(bytes.length - size),
      );
      const received = [];
      const port = new Port(addon.echoByPort, { ...options, onMessage: (it) => received.push(it) });
      for (const message of sent) if (!port.send(message)) await port.drained();
      await port.end();
      assert.equal(received.length, sent.length);
      assert.ok(received.every((message, index) => sent[index].equals(message)));
    });

    test("holds the addon back while JS has not taken its messages, and loses none at its end", async () => {
      const [gate, numbers] = [deferred(), []];
      const port = scripted("count 5000", async (bytes) => {
        await gate.promise;
        numbers.push(Buffer.from(bytes).readUint32LE());
      });
      await until(() => addon.counts()[1] > 400);
      assert.ok((await settled(() => addon.counts()[1])) <= 512);
      gate.resolve();
      await port.closed;
      assert.deepEqual(numbers, [...Array(5000).keys()]);
      assert.throws(() => port.send(Buffer.from("x")), /cannot send, as the addon has closed/);
    });

    test("asks JS to wait while the addon does not read", async () => {
      let [sent, received] = [1, 0];
      const port = scripted("poll 100", () => received++);
      while (port.send(new Uint8Array(1000))) sent++;
      assert.ok(sent > 400 && sent < 525, `${sent}`);
      await port.drained();
      assert.equal(port.send(new Uint8Array()), true);
      await port.end();
      assert.equal(received, sent + 1);
      assert.throws(() => port.send(new Uint8Array()), /cannot send/);
    });

    test("says what went wrong, and its thread ends", async () => {
      const early = scripted("read 2");
      for (let count = 0; count < 5; count++) early.send(new Uint8Array(2 ** 18));
      await early.drained();
      await assert.rejects(
        early.closed,
        /closed its end, with 3 of the messages sent to it unread/,
      );
      await assert.rejects(scripted("panic").closed, /thread has panicked/);
      await assert.rejects(scripted("count 1000000", () => assert.fail("mine")).closed, /mine/);
      await assert.rejects(
        scripted("count 1", () => Promise.reject(new Error("late"))).closed,
        /late/,
      );
      const closed = scripted("count 1000000", () => closed.close());
      await closed.closed;
      assert.throws(() => closed.send(new Uint8Array()), /the port is closed/);
      await threadsEnd();
    });

    test("closes when its Worker ends, whatever its thread is doing", async () => {
      const code = `const { workerData, parentPort } = require("node:worker_threads");
        import(workerData.pipe).then(({ Port }) => {
          const port = new Port(require(workerData.addon).scripted, { ...workerData.options, onMessage() {} });
          port.send(Buffer.from(workerData.order));
          if (workerData.order === "read 9") port.unref();
          parentPort.postMessage(0);
        });`;
      const pipe = new URL("../dist/index.js", import.meta.url).href;
      for (const order of ["count 4000000000", "read 1", "poll 1", "read 9"]) {
        const workerData = { pipe, addon: ADDON, options, order };
        const worker = new Worker(code, { eval: true, workerData });
        const exit = once(worker, "exit");
        await once(worker, "message");
        if (order !== "read 9") await sleep(20).then(() => worker.terminate());
        await exit;
        await threadsEnd();
      }
    });
  });
}

test("a bad option or message is an error that names it, and the port goes on", async () => {
  const received = [];
  const open = (options) =>
    new Port(addon.echoByPort, { onMessage: (it) => received.push(it), ...options });
  assert.throws(() => open({ carrier: "toString" }), /no carrier "toString"; choose from channel/);
  assert.throws(() => open({ ringSize: 1000 }), /ringSize must be a power of two/);
  assert.throws(() => open({ onMessage: 1 }), /onMessage must be a function/);
  const port = open();
  assert.throws(() => port.send("text"), /must be a Uint8Array/);
  assert.throws(() => port.send(new Uint8Array(2 ** 30 + 1)), /over the 1 GiB limit/);
  port.send(Uint8Array.of(7));
  await port.end();
  assert.deepEqual(received, [Uint8Array.of(7)]);
});
