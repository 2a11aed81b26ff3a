import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "handoff-http";
import { makeCertificate, testCertificate } from "./support/certificates.js";
import { fixture, listening, runCli } from "./support/child.js";
import { head } from "./support/harness.js";
import { RawClient } from "./support/raw-client.js";

function start(t, { cert, key }, options) {
  const fetch = ({ url }) => new Response(url);
  const server = serve({ port: 0, hostname: "127.0.0.1", fetch, tls: { cert, key }, ...options });
  t.after(() => server.stop(true));
  return server;
}

async function connect(t, { port }, tls) {
  const client = await RawClient.connect(port, tls);
  t.after(() => client.destroy());
  return client;
}

async function ask(client) {
  client.write(head("GET /"));
  return (await client.response()).body;
}

const nameOf = (client) => client.socket.getPeerCertificate().subject.CN;
const pem = ({ privateKey }, options) => privateKey.export({ format: "pem", ...options });

test("ordinary PEM files work", async (t) => {
  const ec = testCertificate();
  const rsa = makeCertificate({ type: "rsa", options: { modulusLength: 2048 } });
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`;
  const parameters =
    "-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----\n";
  const both = `Bag Attributes\n  name: x\n${ec.key}\n${ec.cert}`;
  for (const [identity, changes] of [
    [rsa, {}],
    [rsa, { key: pem(rsa, { type: "pkcs1" }) }],
    [ec, { key: parameters + pem(ec, { type: "sec1" }) }],
    [ec, { cert: Buffer.from(windows(ec.cert)), key: windows(ec.key) }],
    [ec, { cert: ec.cert.trimEnd(), key: new TextEncoder().encode(ec.key).buffer }],
    [ec, { cert: both, key: both }],
    [makeCertificate({ options: { namedCurve: "P-384" } }), {}],
    [makeCertificate({ type: "ed25519", options: {} }), {}],
  ]) {
    const server = start(t, { ...identity, ...changes });
    assert.equal(
      await ask(await connect(t, server, { ca: identity.cert })),
      "https://example.test/",
    );
  }
});

test("a chain is sent whole", async (t) => {
  const root = makeCertificate({ name: "root" });
  const middle = makeCertificate({ name: "middle", issuer: root });
  const leaf = makeCertificate({ name: "leaf", issuer: middle });
  const server = start(t, { ...leaf, cert: leaf.cert + middle.cert });
  assert.equal(nameOf(await connect(t, server, { ca: root.cert })), "leaf");
  assert.throws(() => start(t, { ...leaf, cert: middle.cert + leaf.cert }), /must come first/);
});

test("an unusable certificate or key is named as the cause, and never shown", (t) => {
  const good = testCertificate();
  const encrypted = { cipher: "aes-256-cbc", passphrase: "x" };
  const keyLine = good.key.split("\n")[1];
  for (const [changes, message] of [
    [{ key: pem(good, { type: "pkcs8", ...encrypted }) }, /key is encrypted/],
    [{ key: pem(good, { type: "sec1", ...encrypted }) }, /key is encrypted/],
    [{ key: makeCertificate().key }, /key does not match the certificate/],
    [
      makeCertificate({ type: "rsa", options: { modulusLength: 1024 } }),
      /RSA \(2048|key too small/,
    ],
    [{ cert: good.key, key: good.cert }, /certificate is not PEM/],
    [{ cert: "./cert.pem" }, /certificate is not PEM/],
    [{ key: good.cert }, /key is not PEM/],
    [{ key: good.key.slice(0, 120) }, /END line is missing/],
    [{ key: good.key.replaceAll("\n", "\\n") }, /key/],
    [{ cert: good.cert.replace(/\n.{8}/, "\n") }, /not a valid X.509/],
    [{ key: undefined }, /tls.key must be the contents of a PEM file/],
  ]) {
    assert.throws(
      () => start(t, { ...good, ...changes }),
      (error) => message.test(error.message) && !error.message.includes(keyLine),
    );
  }
});

test("ALPN offers h2 and http/1.1, or only one, over TLS 1.2 and 1.3", async (t) => {
  const identity = testCertificate();
  const chosen = async (options, ALPNProtocols, maxVersion) => {
    const tls = { ca: identity.cert, ALPNProtocols, maxVersion };
    return (await connect(t, start(t, identity, options), tls)).socket.alpnProtocol;
  };
  assert.equal(await chosen({}, ["http/1.1", "h2"]), "h2");
  assert.equal(await chosen({}, ["http/1.1"], "TLSv1.2"), "http/1.1");
  assert.equal(await chosen({ http2: false }, ["h2", "http/1.1"]), "http/1.1");
  await assert.rejects(chosen({ http1: false }, ["http/1.1"]), /no application protocol/i);
});

test("plain HTTP gets a 400 that says why, and a stalled handshake is closed", async (t) => {
  const server = start(t, testCertificate(), { headerTimeout: 0.3 });
  assert.equal(await ask(await connect(t, server)), "This port takes https, not http");
  const stalled = await connect(t, server);
  stalled.write("\x16\x03\x01\x02\x00");
  assert.equal(await stalled.rest(), "");
});

test("reloadTls() serves new clients with the new certificate, and drops no one", async (t) => {
  const [old, next] = ["old", "next"].map((name) => makeCertificate({ name }));
  const server = start(t, old);
  const before = await connect(t, server, { ca: old.cert });
  server.reloadTls({ cert: next.cert, key: next.key });
  assert.throws(() => server.reloadTls({ cert: old.cert, key: next.key }), {
    code: "ERR_HANDOFF_TLS",
  });
  assert.equal(nameOf(await connect(t, server, { ca: next.cert })), "next");
  assert.equal(await ask(before), "https://example.test/");
});

for (const flags of [[], ["--workers", "2"]]) {
  test(`SIGHUP reads the files again, and keeps the old ones if they are bad ${flags}`, async (t) => {
    const [old, next] = ["old", "next"].map((name) => makeCertificate({ name }));
    const env = { TLS_CERT: old.certFile, TLS_KEY: old.keyFile };
    const server = await listening(runCli(t, [fixture("service.mjs"), "--port=0", ...flags], env));
    const hangUp = (words) => {
      server.child.kill("SIGHUP");
      return server.printed(new RegExp(`(${words}.*){${flags[1] ?? 1}}`, "s"));
    };
    const before = await connect(t, server, { ca: old.cert });
    copyFileSync(next.certFile, old.certFile);
    await hangUp("keeping the old certificate: tls: the key does not match");
    assert.equal(nameOf(await connect(t, server, { ca: old.cert })), "old");
    writeFileSync(old.keyFile, next.key);
    await hangUp("reloaded");
    assert.equal(nameOf(await connect(t, server, { ca: next.cert })), "next");
    assert.match(await ask(before), /^\d+$/);
  });
}
