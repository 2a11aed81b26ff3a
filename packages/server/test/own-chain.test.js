// The chain that the server sends, from `cert`, `ca` or `pfx`, beside node:https.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { file, serve } from "handoff-http";
import { makeCertificate, makePfx } from "./support/certificates.js";
import { launch, listening, runCli } from "./support/child.js";
import { HANDOFFS } from "./support/harness.js";
import { askByHttp1, REFUSED, startNode, tellVerdict } from "./support/verdicts.js";
import { scratchFolder } from "./support/workers.js";
import { issue } from "./support/x509.js";

const root = makeCertificate({ name: "root" });
const middle = makeCertificate({ name: "middle", issuer: root });
const leaf = makeCertificate({ name: "leaf", issuer: middle, isLeaf: true });
const alone = { cert: leaf.cert, key: leaf.key };

function start(t, tls, handoff) {
  const server = serve({ port: 0, hostname: "127.0.0.1", handoff, tls, fetch: tellVerdict });
  t.after(() => server.stop(true));
  return server;
}

/** Each certificate as it was sent. Node's client would reorder them, and add to them. */
async function sentBy(t, { port }) {
  const client = launch(t, "openssl", ["s_client", "-showcerts", "-connect", `127.0.0.1:${port}`]);
  client.child.stdin.end();
  return (await client.exit).stdout.match(/-----BEGIN CERT[^-]+-+[^-]+-+END[^\n]+\n/g);
}

const textsOf = (...chain) => chain.map(({ cert }) => cert);

test("ca completes a certificate that comes alone", async (t) => {
  const top = issue({ name: "top", isCa: true });
  const [impostor, expired, good] = [
    { keyOwner: "other", hasKeyIds: true },
    { period: "expired" },
    {},
  ].map((fields) => issue({ name: "between", issuer: top, isCa: true, ...fields }));
  const own = issue({ name: "own", issuer: good, hasKeyIds: true });
  for (const [index, [tls, ...expected]] of [
    [{ ...alone, ca: middle.cert }, leaf, middle],
    [{ ...alone, ca: [root.cert, top.cert, middle.cert] }, leaf, middle, root],
    [{ ...alone, ca: root.cert }, leaf],
    [{ ...alone, cert: leaf.cert + middle.cert, ca: root.cert }, leaf, middle],
    [{ cert: own.cert, key: own.key, ca: textsOf(impostor, expired, good) }, own, good],
  ].entries()) {
    const servers = [await startNode(t, tls), start(t, tls, HANDOFFS[index % HANDOFFS.length])];
    for (const server of servers) assert.deepEqual(await sentBy(t, server), textsOf(...expected));
  }
});

test("a renewal is completed from the earlier ca", async (t) => {
  const next = makeCertificate({ name: "next", issuer: middle, isLeaf: true });
  const server = start(t, { ...alone, ca: middle.cert });
  for (const renewal of [leaf, next]) {
    server.reloadTls({ cert: renewal.cert, key: renewal.key });
    assert.deepEqual(await sentBy(t, server), textsOf(renewal, middle));
  }
});

test("the command's files replace an app's pfx, and NODE_EXTRA_CA_CERTS completes them", async (t) => {
  const app = `${scratchFolder(t)}/app.mjs`;
  writeFileSync(app, "export default { tls: { pfx: Buffer.of(0) }, fetch: () => new Response() }");
  const flags = ["--port=0", "--tls-cert", leaf.certFile, "--tls-key", leaf.keyFile];
  const env = { NODE_EXTRA_CA_CERTS: middle.certFile };
  const server = await listening(runCli(t, [app, ...flags], env));
  assert.deepEqual(await sentBy(t, server), textsOf(leaf, middle));
});

test("a pfx is served with its chain", async (t) => {
  const both = `${scratchFolder(t)}/both.pem`;
  writeFileSync(both, middle.cert + root.cert);
  const whole = { pfx: readFileSync(makePfx(leaf, "Zoë", "-certfile", both)), passphrase: "Zoë" };
  const expected = await sentBy(t, await startNode(t, whole));
  assert.deepEqual(expected, textsOf(leaf, middle, root));
  for (const handoff of HANDOFFS)
    assert.deepEqual(await sentBy(t, start(t, whole, handoff)), expected);
  const open = start(t, { pfx: file(makePfx(leaf, "")), ca: middle.cert });
  assert.deepEqual(await sentBy(t, open), textsOf(leaf, middle));
});

test("the authorities in a pfx are not trusted for clients", async (t) => {
  const pfx = file(makePfx(leaf, "", "-certfile", root.certFile));
  const server = start(t, { pfx, requestCert: true, ca: makeCertificate().cert });
  const { cert, key } = makeCertificate({ name: "ann", issuer: root, isLeaf: true });
  assert.equal(await askByHttp1(server, { cert, key }), REFUSED);
});

test("a pfx that cannot be used is an error that names the cause", (t) => {
  const pfx = readFileSync(makePfx(leaf, "open"));
  for (const [tls, message] of [
    [{ pfx }, /passphrase does not open pfx/],
    [{ pfx, passphrase: "shut" }, /passphrase does not open pfx/],
    [{ pfx, passphrase: "open\0" }, /passphrase has a NUL/],
    [{ pfx: pfx.subarray(0, 300) }, /not the contents of a PKCS#12 file/],
    [{ pfx: Buffer.alloc(0) }, /not the contents of a PKCS#12 file/],
    [{ pfx: "own.pfx" }, /as bytes or a file\(\)/],
    [{ pfx, ...alone }, /either pfx, or cert and key/],
    [{ pfx: file(makePfx(leaf, "", "-nokeys")) }, /lacks a key/],
    [{ pfx: file(makePfx(leaf, "", "-nocerts")) }, /lacks a key, or that key's certificate/],
  ])
    assert.throws(() => start(t, tls), message);
});
