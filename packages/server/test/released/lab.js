// docs/lab.md of 0.1.0.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clientsOf, until } from "../support/harness.js";
import { assertHas, command, scratchFolder } from "./support.js";

const NDT7 = ["net.measurementlab.ndt.v7"];

/** Each mode names the lab's folder in another way. */
const FOLDERS = {
  channel: (base) => [["--lab-dir", `${base}/handoff-lab`], {}],
  batched: (base) => [[], { HANDOFF_LAB_DIR: `${base}/handoff-lab` }],
  ring: (base) => [[], { HANDOFF_LAB_DIR: "", XDG_DATA_HOME: base }],
  inline: (base) => [["--log", "off", "--lab-dir", `${base}/handoff-lab`], {}],
};

export function lab(handoff) {
  test("the lab's listeners, pages and routes", async (t) => {
    const base = scratchFolder(t);
    const [flags, env] = FOLDERS[handoff](base);
    const app = await command(t, ["--port", "0", "--handoff", handoff, ...flags], env);
    const statusOf = async (path, init) => {
      const { statusCode, body } = await app.send(path, init);
      await body.dump();
      return statusCode;
    };

    const pages = ["/", "/transfer", "/ndt7", "/round-trip", "/workers"];
    const scenarios = "plaintext json headers async large compute?steps=1 stream".split(" ");
    for (const path of [...pages, ...scenarios.map((name) => `/bench/${name}`)])
      assert.equal(await statusOf(path), 200, path);
    const order = JSON.stringify({ id: 1, items: [{ quantity: 2, cents: 3 }] });
    assert.equal(await statusOf("/bench/post", { method: "POST", body: order }), 200);

    for (const [id, route] of Object.entries({ js: "/api", native: "/native/api" })) {
      const body = Buffer.from(await (await app.send(`${route}/1000?id=${id}`)).body.arrayBuffer());
      const put = { method: "PUT", body };
      const answer = await app.json(`${route}/1000?check&id=${id}`, put);
      assertHas(answer, { bytes: 1000, ms: Number, halfwayMs: Number });
      assert.equal(await statusOf(`${route}/999`, put), 400);
      assert.equal(await statusOf(`${route}/1000?check`, { ...put, body: "a".repeat(1000) }), 400);
      assert.equal(await statusOf(`${route}/${2 ** 36 + 1}`), 400);
      await until(async () => (await app.json(`/lab/transfers/${id}`)).requests === 2);
      assertHas(await app.json(`/lab/transfers/${id}`), {
        failed: 0,
        bytesSent: Number,
        bytesReceived: 1000,
        ms: Number,
        connections: Number,
        protocols: ["HTTP/1.1"],
      });
    }

    const ping = await app.send("/lab/ping");
    assertHas(ping.headers, { "content-length": "4", "server-timing": /handler;dur=/ });
    const save = { method: "PUT", body: "a,b", headers: { origin: app.url.origin } };
    assert.equal(await statusOf("/lab/results/a.csv", save), 201);
    assert.equal(await statusOf("/lab/results/a.csv", { ...save, body: "other" }), 409);
    assert.equal(readFileSync(`${base}/handoff-lab/results/a.csv`, "utf8"), "a,b");

    const echo = await app.webSocket("/bench/echo");
    echo.send("hello");
    assert.equal(await echo.next(), "hello");
    const download = await app.webSocket("/ndt/v7/download", NDT7);
    assert.ok((await download.next()).length >= 1024);
    download.terminate();
    const measurement = JSON.parse(await (await app.webSocket("/ndt/v7/upload", NDT7)).next());
    assertHas(measurement, { Test: "upload", AppInfo: Object });
    if (process.platform === "linux") assertHas(measurement, { TCPInfo: Object });

    const status = await app.json("/lab/status");
    assertHas(status, { handoff, cpuMs: Number, memoryBytes: Number });
    assert.equal(status.listeners.length, 3);
    for (const listener of status.listeners) {
      assertHas(listener, { totalConnections: Number, totalRequests: Number, bytesSent: Number });
      assertHas(listener.handshakes, { full: 0, resumed: 0 });
    }
    const [, certFile] = await app.printed(/certificate: (.+)\n/);
    const last = `https://127.0.0.1:${status.listeners[2].port}`;
    for (const quic of [false, true]) {
      const client = clientsOf(t, last, { quic }).multiplexed({
        ca: readFileSync(certFile),
        certFile,
      });
      assert.equal((await client.request("/api/1000")).statusCode, 200);
    }
    assert.equal(/GET \/api\/1000/.test(app.output.stdout), !flags.includes("off"));
  });
}
