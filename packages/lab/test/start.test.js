import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { runCli } from "../../server/test/support/child.js";
import { clientOf, runLab, scratchFolder } from "./support.js";

test("the certificate is kept, and replaced when damaged or for another address", async (t) => {
  const folder = scratchFolder(t);
  const certificateOf = async (...args) => {
    const lab = await runLab(t, args, folder);
    lab.child.kill();
    assert.equal((await lab.exit).code, 0);
    const certificate = new X509Certificate(readFileSync(lab.ca));
    assert.ok(lab.output.stdout.includes(certificate.fingerprint256));
    return certificate;
  };
  const first = await certificateOf();
  assert.equal(statSync(`${folder}/lab-key.pem`).mode & 0o077, 0);
  assert.equal((await certificateOf()).fingerprint256, first.fingerprint256);
  writeFileSync(`${folder}/lab-key.pem`, "damaged");
  assert.notEqual((await certificateOf()).fingerprint256, first.fingerprint256);
  if (process.platform !== "linux") return;
  assert.equal(first.checkIP("127.0.0.9"), undefined);
  assert.equal((await certificateOf("--host", "127.0.0.9")).checkIP("127.0.0.9"), "127.0.0.9");
});

test("pages and workers are isolated, and name no other host", async (t) => {
  const lab = await runLab(t);
  const send = clientOf(t, readFileSync(lab.ca));
  for (const path of [
    "/",
    "/transfer",
    "/ndt7",
    "/round-trip",
    "/workers",
    "/assets/transfer-worker.js",
  ]) {
    const { statusCode, headers, body } = await send(lab.origins.http2 + path);
    assert.equal(statusCode, 200);
    assert.equal(headers["cross-origin-opener-policy"], "same-origin");
    assert.equal(headers["cross-origin-embedder-policy"], "require-corp");
    assert.doesNotMatch(await body.text(), /(src|href)="(https?:)?\/\//);
  }
});

test("a lab that cannot start says why in one line", async (t) => {
  const { origins, ca } = await runLab(t);
  const cases = [
    [["--port", "65534"], /first port must be .* 65533/],
    [["--port", new URL(origins.plain).port], /address already in use/],
    [["--port", "0", "--lab-dir", ca], /cannot make the lab's certificate.*--lab-dir/],
    [["--workers", "2"], /--workers needs an app/],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await runCli(t, args).exit;
    assert.equal(code, 1);
    assert.match(stderr, /^handoff: .*\n$/);
    assert.match(stderr, message);
  }
});
