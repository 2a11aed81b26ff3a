// These tests run a port against the threads of bench/crossing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { describe, test } from "node:test";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { Worker } from "node:worker_threads";
import { deferred, pattern, settled, until } from "../../server/test/support/harness.js";
import { INLINE_LIMIT, Port } from "../dist/index.js";

const ADDON = fileURLToPath(
  new URL(`../../../bench/dist/crossing.${process.platform}-${process.arch}.node`, import.meta.url),
);
const addon = createRequire(import.meta.url)(ADDON);
const threadsEnd = () => until(() => addon.counts()[0] === 0);

const CARRIERS = [{ carrier: "channel" }, { carrier: "batched" }, {}, { ringSize: 256 }];

for (const options of CARRIERS) {
  /** Opens a port whose thread does as `order` says. */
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

    test("writes in place and lends, and an array that is kept too long is empty", async () => {
      const bytes = pattern(2 ** 21);
      const sizes = Array.from(
        { length: 400 },
        (_, n) => (bytes.readUint32LE(n) >>> 12) >> (n % 9),
      );
      const [drafts, borrowed] = [[], []];
      const port = new Port((native) => addon.echoByPort(native, true), {
        ...options,
        borrow: true,
        async onMessage(answer) {
          const number = borrowed.push(answer) - 1;
          if (number % 5 === 0) await nextTurn();
          const expected = bytes.subarray(number, number + sizes[number]);
          assert.ok(expected.equals(answer.map((byte) => ~byte)), `${number}`);
        },
      });
      for (const [number, size] of sizes.entries()) {
        const hasRoom = port.write(size, (draft) => {
          assert.ok(Buffer.alloc(size).equals(draft));
          drafts.push(draft);
          draft.set(bytes.subarray(number, number + size));
        });
        if (!hasRoom) await port.drained();
      }
      await port.end();
      assert.equal(borrowed.length, sizes.length);
      for (const [number, size] of sizes.entries())
        if (size > INLINE_LIMIT)
          assert.deepEqual([drafts[number].length, borrowed[number].length], [0, 0]);
    });

    test("lets a receiver keep or transfer what it was not lent", async () => {
      const kept = [];
      const onMessage = (it) =>
        kept.push(kept.length % 2 ? it : structuredClone(it, { transfer: [it.buffer] }));
      const port = new Port(addon.echoByPort, { ...options, onMessage });
      for (let number = 0; number < 200; number++)
        if (!port.send(Buffer.alloc(100_000, number))) await port.drained();
      await port.end();
      assert.equal(kept.length, 200);
      assert.ok(kept.every((it, number) => Buffer.alloc(100_000, number).equals(it)));
    });

    test("loses no wake-up, whether an answer comes while an end lingers or once it has parked", async () => {
      const gaps = pattern(4000);
      let answer;
      const port = new Port(addon.echoByPort, { ...options, onMessage: (it) => answer(it[0]) });
      for (const [number, gap] of gaps.entries()) {
        // Runs of quick messages make the ends linger, and the others come about as they give up.
        const until = performance.now() + (number % 64 < 48 ? 0 : gap / 2500);
        while (performance.now() < until) if (gap % 2) await nextTurn();
        port.send(Uint8Array.of(gap));
        assert.equal(await new Promise((resolve) => (answer = resolve)), gap);
      }
      await port.end();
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
        // The Worker lives for a while, so that its thread is ended in the middle of its order.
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
  for (const length of [10, 100_000]) {
    assert.throws(() => port.write(length, () => assert.fail("mine")), /mine/);
    assert.throws(() => port.write(length, async () => {}), /cannot be async/);
  }
  const giveAway = ({ buffer }) => structuredClone(buffer, { transfer: [buffer] });
  assert.throws(() => port.write(10, giveAway), /was transferred/);
  assert.throws(() => port.write(1.5, () => {}), /must be a whole number/);
  port.send(Uint8Array.of(7));
  await port.end();
  assert.deepEqual(received, [Uint8Array.of(7)]);
});

test("a message that is written within another's fill goes first, and both stay whole", async () => {
  const received = [];
  const port = new Port(addon.echoByPort, { onMessage: (it) => received.push(Buffer.from(it)) });
  port.write(50_000, (outer) => {
    port.write(50_000, (inner) => inner.fill(1));
    outer.fill(2);
  });
  await port.end();
  assert.deepEqual(received, [Buffer.alloc(50_000, 1), Buffer.alloc(50_000, 2)]);
});

test("a promise from another realm prolongs a loan too", async () => {
  const Foreign = runInNewContext("Promise");
  const lengths = [];
  const onMessage = (bytes) => Foreign.resolve(nextTurn()).then(() => lengths.push(bytes.length));
  const port = new Port(addon.echoByPort, { borrow: true, onMessage });
  port.send(new Uint8Array(100_000));
  await port.end();
  assert.deepEqual(lengths, [100_000]);
});

test("a borrowed buffer whose memory the app has taken away is never filled again", async (t) => {
  if (!ArrayBuffer.prototype.transfer) return t.skip("it needs Node 21 or later");
  const taken = [];
  const onMessage = ({ buffer }) => void taken.push(Buffer.from(buffer.transfer()));
  const port = new Port(addon.echoByPort, { borrow: true, onMessage });
  for (let number = 0; number < 100; number++)
    if (!port.send(Buffer.alloc(100_000, number))) await port.drained();
  await port.end();
  assert.equal(taken.filter((it, number) => Buffer.alloc(100_000, number).equals(it)).length, 100);
});

test("a port asks for early collections, unless it is told not to or only borrows", () => {
  const script = (options) => `globalThis.gc = () => console.log("collects");
    const { Port } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
    const addon = (await import("node:module")).createRequire(process.cwd())(${JSON.stringify(ADDON)});
    const port = new Port(addon.echoByPort, { ...${JSON.stringify(options)}, onMessage() {} });
    for (let count = 0; count < 5; count++) port.send(new Uint8Array(2 ** 20));
    await port.end();`;
  const collections = (options) =>
    execFileSync(process.execPath, ["--input-type=module", "-e", script(options)], {
      encoding: "utf8",
    }).split("collects").length - 1;
  assert.deepEqual([{}, { collectEarly: false }, { borrow: true }].map(collections), [2, 0, 0]);
});
