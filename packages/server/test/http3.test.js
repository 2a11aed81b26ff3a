// HTTP/3 with a client that shares no code with ours, and what lies outside the behaviour suite.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { serve } from "handoff-http";
import { makeCertificate, testCertificate } from "./support/certificates.js";
import { fixture, launch, listening, runCli } from "./support/child.js";
import { clientsOf, forever, MODES, pattern, streamOf, until } from "./support/harness.js";
import { HANDOFF_LOAD } from "./support/http3-client.js";
import { needs } from "./support/tools.js";

const GTLSCLIENT = needs("gtlsclient", "on Debian, apt install ngtcp2-client");

function start(t, options, { cert, key } = testCertificate()) {
  const server = serve({
    port: 0,
    hostname: "127.0.0.1",
    tls: { cert, key },
    http3: true,
    ...options,
  });
  t.after(() => server.stop(true));
  return server;
}

function temporaryFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-http3-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

for (const { name, options } of MODES) {
  test(`gtlsclient uploads and downloads byte for byte (${name})`, GTLSCLIENT, async (t) => {
    const folder = temporaryFolder(t);
    const [up, down] = [pattern(2_000_003, 1), pattern(8_000_001, 2)];
    writeFileSync(`${folder}/up`, up);
    const fetch = async (request) =>
      new Response(streamOf([new Uint8Array(await request.arrayBuffer()), down]));
    const { port, url } = start(t, { ...options, fetch });
    const flags = ["--quiet", "--exit-on-all-streams-close", "--http-method=POST"];
    const files = [`--data=${folder}/up`, `--download=${folder}`];
    await launch(t, "gtlsclient", [...flags, ...files, "127.0.0.1", `${port}`, `${url}both`]).exit;
    assert.ok(readFileSync(`${folder}/both`).equals(Buffer.concat([up, down])));
  });
}

/** A client with a wide window, whose server sends without end over a slow path. */
async function behindSlowPath(t) {
  const server = start(t, { fetch: () => new Response(streamOf(forever(new Uint8Array(65_536)))) });
  const relay = launch(t, HANDOFF_LOAD, ["relay", `${server.port}`, "--rate", "20", "--rtt", "20"]);
  const [, port] = await relay.printed(/"port":(\d+)/);
  const clients = clientsOf(t, `https://127.0.0.1:${port}`, { quic: true });
  const client = clients.multiplexed({ window: 2 ** 30 });
  const download = async () => {
    const progress = { bytes: 0, body: (await client.request("/")).body };
    progress.body.on("data", ({ length }) => (progress.bytes += length));
    return progress;
  };
  return { server, download };
}

test("downloads on one connection share a slow path", { timeout: 60_000 }, async (t) => {
  const { download } = await behindSlowPath(t);
  const all = await Promise.all(Array.from({ length: 5 }, download));
  await until(() => all.some(({ bytes }) => bytes > 1_500_000));
  const counts = all.map(({ bytes }) => bytes);
  assert.ok(Math.min(...counts) > 750_000, `${counts}`);
});

test("stop(true) reaches a client whose path is full", async (t) => {
  const { server, download } = await behindSlowPath(t);
  const progress = await download();
  await until(() => progress.bytes > 1_000_000);
  await server.stop(true);
  // This gives up before QUIC's 30 s of silence would end the connection.
  await until(() => progress.body.destroyed);
});

test("a reloaded certificate is for new connections, and old ones go on", async (t) => {
  const server = start(t, { fetch: () => new Response("ok") });
  const { text, multiplexed } = clientsOf(t, server.url, { quic: true });
  assert.equal(await text(), "ok");
  const { cert, key, certFile } = makeCertificate({ name: "next", isLeaf: true });
  server.reloadTls({ cert, key });
  assert.equal((await multiplexed({ certFile }).request("/")).statusCode, 200);
  await assert.rejects(multiplexed().request("/"));
  assert.equal(await text(), "ok");
});

test("a trace and Server-Timing cover requests over HTTP/3", async (t) => {
  const file = `${temporaryFolder(t)}/trace.json`;
  const { certFile, keyFile } = testCertificate();
  const args = [
    fixture("service.mjs"),
    "--port",
    "0",
    "--http3",
    "--server-timing",
    "--trace",
    file,
  ];
  const server = await listening(runCli(t, args, { TLS_CERT: certFile, TLS_KEY: keyFile }));
  const { headers, body } = await clientsOf(t, server.url, { quic: true }).send();
  await body.text();
  assert.match(headers["server-timing"], /handler;dur=/);
  server.child.kill("SIGTERM");
  assert.equal((await server.exit).code, 0);
  assert.ok(
    JSON.parse(readFileSync(file, "utf8")).traceEvents.some(({ name }) => name === "handler"),
  );
});

test("the options of HTTP/3 are checked", async (t) => {
  const fetch = () => {};
  assert.throws(() => start(t, { fetch, tls: undefined }), /http3 needs tls/);
  assert.throws(
    () => start(t, { fetch, http3: { sendWindow: 1 } }),
    /sendWindow\b.*sendWindowSize/,
  );
  assert.throws(
    () => start(t, { fetch, http3: { sendWindowSize: 1 } }),
    /http3.sendWindowSize must/,
  );
  const { code, stderr } = await runCli(t, [fixture("service.mjs"), "--http3"]).exit;
  assert.deepEqual([code, stderr], [1, "handoff: http3 needs tls: a certificate and its key\n"]);
});
