// HTTP/3 with a client that shares no code with ours, and what lies outside the behaviour suite.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { serve } from "handoff-http";
import { makeCertificate, testCertificate } from "./support/certificates.js";
import { fixture, launch, listening, runCli } from "./support/child.js";
import { clientsOf, MODES, pattern, streamOf } from "./support/harness.js";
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
