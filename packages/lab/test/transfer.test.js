import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { transferNatively } from "../../../bench/dist/shared/native-transfer.js";
import { peakMemoryBytes } from "../../../bench/dist/shared/procfs.js";
import { until } from "../../server/test/support/harness.js";
import { chunksOf } from "../dist/pattern.js";
import { clientOf, HANDOFFS, runLab, scratchFolder } from "./support.js";

const MIB = 2 ** 20;
const ROUTES = ["/api", "/native/api"];
const bytesOf = (size) => Buffer.concat([...chunksOf(size)]);

for (const mode of HANDOFFS) {
  test(`both routes move the same bytes on every listener (${mode})`, async (t) => {
    const lab = await runLab(t, ["--handoff", mode]);
    const send = clientOf(t, readFileSync(lab.ca));
    let count = 0;
    for (const [listener, origin] of Object.entries(lab.origins)) {
      for (const [route, size] of ROUTES.flatMap((route) =>
        [0, 1, MIB, 5 * MIB + 3].map((size) => [route, size]),
      )) {
        const id = `t${count++}`;
        const { headers, body } = await send(`${origin}${route}/${size}?id=${id}`);
        assert.equal(headers["content-length"], `${size}`);
        assert.ok(bytesOf(size).equals(Buffer.from(await body.arrayBuffer())));

        const put = await send(`${origin}${route}/${size}?check&id=${id}`, {
          method: "PUT",
          body: bytesOf(size),
        });
        const answer = await put.body.json();
        assert.deepEqual([put.statusCode, answer.bytes, answer.ms >= 0], [200, size, true]);

        let figures;
        await until(async () => {
          figures = await (await fetch(`${lab.origins.plain}/lab/transfers/${id}`)).json();
          return figures.requests === 2;
        });
        assert.deepEqual(figures.protocols, [listener === "http2" ? "HTTP/2" : "HTTP/1.1"]);
        assert.deepEqual([figures.failed, figures.bytesReceived], [0, size]);
        assert.equal(figures.bytesSent, size + Number(put.headers["content-length"]));
      }
    }
    await lab.printed(/PUT \/native\/api\/5242883/);
  });
}

test("a bad size or a wrong upload is a 400 that names the cause", async (t) => {
  const { plain } = (await runLab(t)).origins;
  const send = clientOf(t);
  for (const route of ROUTES) {
    const refusal = async (path, body) => {
      const response = await send(`${plain}${route}/${path}`, body && { method: "PUT", body });
      assert.equal(response.statusCode, 400, path);
      return (await response.body.json()).error;
    };
    for (const size of [
      "",
      "-1",
      "+1",
      "1.5",
      "1e3",
      "0x10",
      "1/2",
      64 * 2 ** 30 + 1,
      "9".repeat(400),
    ]) {
      assert.match(await refusal(size), /whole number of bytes, up to 68719476736/);
    }
    assert.match(await refusal(100, bytesOf(23)), /ended after 23 of 100/);
    assert.match(await refusal(100, Readable.from([bytesOf(23)])), /ended after 23 of 100/);
    assert.match(await refusal(10, bytesOf(23)), /longer than 10/);
    assert.match(await refusal("3?check", "abc"), /differs from the pattern/);
    const head = await send(`${plain}${route}/${64 * 2 ** 30}`, { method: "HEAD" });
    assert.equal(head.headers["content-length"], "68719476736");
    assert.equal((await send(`${plain}${route}/1`, { method: "DELETE" })).statusCode, 405);
  }
  assert.equal((await fetch(`${plain}/lab/transfers/unknown`)).status, 404);
});

test("a download that the client abandons is on record as failed", async (t) => {
  const { plain } = (await runLab(t)).origins;
  for (const [index, route] of ROUTES.entries()) {
    await (await fetch(`${plain}${route}/${2 ** 34}?id=left${index}`)).body.cancel();
    await until(
      async () => (await (await fetch(`${plain}/lab/transfers/left${index}`)).json()).failed === 1,
    );
  }
});

test("the native client fails on a wrong answer, and not only on a broken connection", async (t) => {
  const { origins, ca } = await runLab(t);
  const run = (path) => transferNatively({ url: origins.tls + path, ca, httpVersion: 1 });
  await assert.rejects(run("/missing/5"), /answered 404/);
  await assert.rejects(run("/bench/plaintext?/5"), /must end with a size/);
  await assert.rejects(
    transferNatively({ url: `${origins.tls}/api/5`, ca, httpVersion: 2 }),
    /ALPN|alert/,
  );
});

for (const [mode, listener, httpVersion] of [
  ["inline", "http2", 2],
  ["ring", "tls", 1],
]) {
  const skip = process.platform !== "linux" && "it reads /proc";
  test(`4 GiB each way grows memory by under 64 MiB (${mode}, ${listener})`, {
    skip,
  }, async (t) => {
    const { origins, ca, child } = await runLab(t, ["--handoff", mode]);
    const before = peakMemoryBytes(child.pid);
    for (const upload of [false, true]) {
      const { bytes } = await transferNatively({
        url: `${origins[listener]}/api/${2 ** 32}`,
        ca,
        upload,
        httpVersion,
      });
      assert.equal(bytes, 2 ** 32);
    }
    const growth = (peakMemoryBytes(child.pid) - before) / MIB;
    assert.ok(growth < 64, `it grew by ${growth} MiB`);
  });
}

for (const mode of HANDOFFS) {
  test(`a trace has both routes by their ids, in Unix time (${mode})`, async (t) => {
    const folder = scratchFolder(t);
    const lab = await runLab(t, ["--handoff", mode, "--trace", `${folder}/trace.json`], folder);
    const arrivals = [];
    for (const [id, route] of ROUTES.entries()) {
      const before = Date.now();
      const response = await fetch(`${lab.origins.plain}${route}/${8 * MIB}?secret=1&id=t${id}`);
      const arrival = Number(
        /arrival;desc=([\d.]+)/.exec(response.headers.get("server-timing"))[1],
      );
      assert.ok(before - 1 <= arrival && arrival <= Date.now() + 1, `${before} ${arrival}`);
      arrivals.push(arrival);
      await response.arrayBuffer();
    }
    lab.child.kill();
    await lab.exit;
    const text = readFileSync(`${folder}/trace.json`, "utf8");
    const { traceEvents, otherData } = JSON.parse(text);
    assert.doesNotMatch(text, /secret/);
    for (const [id, route] of ROUTES.entries()) {
      const events = traceEvents.filter(({ args }) => args.id === `t${id}`);
      const stages = events.filter(({ ph }) => ph === "X");
      const crossings = route === "/api" ? ["to-js", "to-rust"] : [];
      assert.deepEqual(
        new Set(stages.map(({ name }) => name)),
        new Set(["socket", "encode", "handler", "write", ...crossings]),
      );
      const { ts } = stages.find(({ name }) => name === "socket");
      assert.ok(Math.abs((otherData.epochUs + ts) / 1000 - arrivals[id]) < 5);
      assert.ok(events.some(({ name }) => name.startsWith(`body of GET ${route}/`)));
    }
  });
}

test("?discard sends as many bytes, all after the end of an empty gzip stream", async (t) => {
  const lab = await runLab(t);
  const send = clientOf(t);
  const { headers, body } = await send(`${lab.origins.plain}/api/${3 * MIB}?discard`);
  const bytes = Buffer.from(await body.arrayBuffer());
  assert.deepEqual(
    [headers["content-encoding"], gunzipSync(bytes.subarray(0, 20)).length],
    ["gzip", 0],
  );
  assert.ok(bytes.subarray(20).equals(bytesOf(3 * MIB - 20)));
  const refused = await send(`${lab.origins.plain}/api/19?discard`);
  assert.match((await refused.body.json()).error, /at least 20/);
});

test("a client that is no browser is told of no threads", async (t) => {
  const { origins } = await runLab(t);
  assert.deepEqual(await (await fetch(`${origins.plain}/lab/browser`)).json(), {});
});
