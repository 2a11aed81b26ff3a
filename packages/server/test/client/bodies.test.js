// These tests cover the back-pressure, aborts and memory of outbound calls.

import assert from "node:assert/strict";
import { getEventListeners, once } from "node:events";
import { Readable } from "node:stream";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import zlib from "node:zlib";
import { fetch } from "handoff-http";
import { fixture, launch } from "../support/child.js";
import { deferred, forever, HANDOFFS, pattern, settled, streamOf } from "../support/harness.js";
import { httpUpstream, secureUpstream } from "../support/upstreams.js";

const MIB = 1024 * 1024;
const CHUNK = Buffer.alloc(64 * 1024);
const POST = { method: "POST", duplex: "half" };

for (const [protocol, upstreamOf] of [
  ["HTTP/1", httpUpstream],
  ["HTTP/2", secureUpstream],
]) {
  test(`a side that does not read stops the other (${protocol})`, async (t) => {
    const [sent, given, cancelled] = [{ bytes: 0 }, { bytes: 0 }, deferred()];
    const { origin, tls } = await upstreamOf(t, (_, response) =>
      Readable.from(forever(CHUNK, given)).pipe(response),
    );
    const body = streamOf(forever(CHUNK, sent), cancelled.resolve);
    const reader = (await fetch(origin, { ...POST, body, tls })).body.getReader();
    await reader.read();
    const total = await settled(() => sent.bytes + given.bytes);
    assert.ok(sent.bytes > 0 && total < 64 * MIB, `${sent.bytes} up and ${given.bytes} down`);
    await reader.cancel();
    await cancelled.promise;
  });

  test(`an abort ends a call at any stage, with its reason (${protocol})`, async (t) => {
    let [arrived, closed] = [];
    const { origin, tls } = await upstreamOf(t, ({ url }, response) => {
      if (url === "/body") response.write("some");
      if (url === "/whole") response.end("all");
      arrived.resolve(response.on("close", closed.resolve));
    });
    for (const path of ["/head", "/body", "/whole"]) {
      [arrived, closed] = [deferred(), deferred()];
      const [controller, reason] = [new AbortController(), new RangeError("mine")];
      const call = fetch(origin + path, { signal: controller.signal, tls });
      const response = await (path === "/head" ? arrived.promise : call);
      const waiting = path === "/body" ? response.text() : call;
      controller.abort(reason);
      await assert.rejects(path === "/whole" ? response.text() : waiting, (it) => it === reason);
      await closed.promise;
    }
  });

  test(`a body that fails or has the wrong length never looks whole (${protocol})`, async (t) => {
    const whole = [];
    const { origin, tls } = await upstreamOf(t, (request, response) =>
      request
        .resume()
        .on("end", () => request.aborted || response.end(`${whole.push(request.url)}`)),
    );
    async function* failing() {
      yield "ab";
      throw new RangeError("mine");
    }
    const headers = { "content-length": "4" };
    for (const [chunks, cause] of [
      [failing(), /mine/],
      [["abc"], /length/],
      [["ab", "cd", "e"], /length/],
    ])
      await assert.rejects(
        fetch(`${origin}/wrong`, { ...POST, body: streamOf(chunks), headers, tls }),
        (error) => cause.test(error.cause.message),
      );
    await fetch(`${origin}/right`, { ...POST, body: streamOf(["ab", "cd"]), headers, tls });
    assert.deepEqual(whole, ["/right"]);
  });
}

test("a call that is aborted at once is not sent, and a shared signal keeps no listener", async (t) => {
  const seen = [];
  const { origin } = await httpUpstream(t, ({ url }, response) =>
    response.end(`${seen.push(url)}`),
  );
  const [shared, early] = [new AbortController(), new AbortController()];
  await Promise.all(Array.from({ length: 30 }, () => fetch(origin, { signal: shared.signal })));
  assert.equal(getEventListeners(shared.signal, "abort").length, 0);
  const call = fetch(`${origin}/early`, { signal: early.signal });
  early.abort();
  await assert.rejects(call, { name: "AbortError" });
  await fetch(origin);
  assert.ok(!seen.includes("/early"));
});

test("an upstream that answers before it has read the upload is heard", async (t) => {
  const { origin } = await httpUpstream(t, (_, response) =>
    response.writeHead(413).end("too much"),
  );
  const cancelled = deferred();
  const response = await fetch(origin, {
    ...POST,
    body: streamOf(forever(CHUNK), cancelled.resolve),
  });
  assert.deepEqual([response.status, await response.text()], [413, "too much"]);
  await cancelled.promise;
});

test("a body of any size is the app's own, and whole", async (t) => {
  const all = pattern(5_000_000);
  const { origin } = await httpUpstream(t, ({ url }, response) =>
    response.end(all.subarray(0, Number(url.slice(1)))),
  );
  const sizes = [1, 12_288, 12_289, 65_536, 70_001, MIB, MIB + 1, all.length];
  const buffers = await Promise.all(
    sizes.map(async (size) => (await fetch(`${origin}/${size}`)).arrayBuffer()),
  );
  for (const [index, buffer] of buffers.entries()) {
    const moved = structuredClone(buffer, { transfer: [buffer] });
    assert.ok(all.subarray(0, sizes[index]).equals(Buffer.from(moved)), `${sizes[index]}`);
  }
});

const runScript = (t, what, origin, env) =>
  launch(t, process.execPath, ["--expose-gc", fixture("calling.mjs"), what, origin], { env }).exit;

for (const HANDOFF of HANDOFFS) {
  test(`a script ends after its last call, and not before (${HANDOFF})`, async (t) => {
    const { origin } = await httpUpstream(t, ({ url }, response) => {
      response.setHeader("keep-alive", "timeout=600").write("start ");
      // The body ends late, so that the script has time to exit too early.
      if (url !== "/endless") setTimeout(() => response.end("end"), 50);
    });
    const { stdout, stderr, code } = await runScript(t, "script", origin, { HANDOFF });
    assert.deepEqual([stdout, stderr, code], ["start end\n200\nstart end\n", "", 0]);
  });
}

test("a body that is dropped unread gives its connection up", async (t) => {
  const { origin, server } = await httpUpstream(t, (_, response) => response.write("start"));
  const script = launch(t, process.execPath, [
    "--expose-gc",
    fixture("calling.mjs"),
    "drop",
    origin,
  ]);
  const [, response] = await once(server, "request");
  await once(response, "close");
  assert.equal(script.child.exitCode, null);
});

test("a decompression bomb takes little memory unless all of it is asked for", async (t) => {
  const bomb = zlib.gzipSync(Buffer.concat(Array(1024).fill(zlib.gzipSync(Buffer.alloc(MIB)))));
  const { origin } = await httpUpstream(t, (_, response) =>
    response.setHeader("content-encoding", "gzip, gzip").end(bomb),
  );
  const { stdout } = await runScript(t, "sip", origin);
  assert.ok(Number.parseInt(stdout, 10) < 32 * MIB, stdout);
});

test("a proxied body takes under 16 MiB, however slow its reader", async (t) => {
  const total = Number(process.env.TEST_PROXIED_MIB ?? 256) * MIB;
  const { origin } = await httpUpstream(t, ({ url }, response) =>
    Readable.from(forever(CHUNK))
      .take(url === "/large" ? total / CHUNK.length : 1)
      .pipe(response),
  );
  const script = launch(t, process.execPath, [fixture("calling.mjs"), "proxy", origin]);
  const [url] = await script.printed(/http:\S+/);
  const peak = async () => Number(await (await globalThis.fetch(`${url}peak`)).text());
  await (await globalThis.fetch(url)).arrayBuffer();
  const before = await peak();
  let [bytes, chunks] = [0, 0];
  for await (const chunk of (await globalThis.fetch(`${url}large`)).body) {
    bytes += chunk.length;
    // The reader is slow, so that the proxy has to hold the upstream back.
    if (chunks++ % 16 === 0) await sleep(1);
  }
  const grown = (await peak()) - before;
  t.diagnostic(`${bytes / MIB} MiB grew the peak by ${(grown / MIB).toFixed(1)} MiB`);
  assert.deepEqual([bytes, grown < 16 * MIB], [total, true], `${grown}`);
});
