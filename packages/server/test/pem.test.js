import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { test } from "node:test";
import { serve } from "handoff-http";
import { makeCertificate } from "./support/certificates.js";
import { RawClient } from "./support/raw-client.js";

const root = makeCertificate({ name: "root" });
const middle = makeCertificate({ name: "middle", issuer: root });
const leaf = makeCertificate({ name: "leaf", issuer: middle, isLeaf: true });

const cat = (...files) => Buffer.concat(files.map((file) => Buffer.from(file)));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

function start(t, tls) {
  const server = serve({ port: 0, hostname: "127.0.0.1", fetch: () => new Response(), tls });
  t.after(() => server.stop(true));
  return server;
}

/** The client trusts only the root, so it connects only if it is sent the middle one. */
async function assertWholeChain({ port }) {
  const client = await RawClient.connect(port, { ca: root.cert });
  const { subject, issuerCertificate } = client.socket.getPeerCertificate(true);
  client.destroy();
  assert.deepEqual([subject.CN, issuerCertificate.subject.CN], ["leaf", "middle"]);
}

test("a version 1 certificate is served, and only with its own key", async (t) => {
  const request = execFileSync("openssl", ["req", "-new", "-key", leaf.keyFile, "-subj", "/CN=v1"]);
  const made = execFileSync("openssl", ["x509", "-req", "-signkey", leaf.keyFile], {
    input: request,
    stdio: "pipe",
  });
  const text = execFileSync("openssl", ["x509", "-text"], { input: made });
  if (!text.includes("Version: 1")) return t.skip("this OpenSSL makes only version 3");
  const { port } = start(t, { cert: made, key: leaf.key });
  const client = await RawClient.connect(port, { ca: made, checkServerIdentity() {} });
  t.after(() => client.destroy());
  assert.equal(client.socket.getPeerCertificate().subject.CN, "v1");
  assert.throws(() => start(t, { cert: made, key: root.key }), /does not match/);
});

const FORMS = {
  "a byte order mark": (text) => `\ufeff${text}`,
  "no final newline": (text) => text.trimEnd(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  indentation: (text) => text.replace(/^/gm, " \t"),
  "trailing spaces": (text) => text.replace(/$/gm, " "),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "spaces for newlines": (text) => text.replaceAll("\n", " "),
  "a comment": (text) => `# --- BEGIN CERTIFICATE CHAIN, für Zoë ---\n${text}`,
  "UTF-16LE": utf16,
  "UTF-16BE": (text) => utf16(text).swap16(),
  "UTF-16 that was read as UTF-8": (text) => utf16(text).toString(),
  "the label X509": (text) => text.replaceAll(" CERTIFICATE", " X509 CERTIFICATE"),
  "the label TRUSTED": (text) => text.replaceAll(" CERTIFICATE", " TRUSTED CERTIFICATE"),
};

for (const [name, form] of Object.entries(FORMS)) {
  test(`joined files with ${name} give the whole chain`, async (t) => {
    const server = start(t, { cert: cat(form(leaf.cert), form(middle.cert)), key: form(leaf.key) });
    await assertWholeChain(server);
    for (const cert of [cat(form(leaf.cert), middle.cert), cat(leaf.cert, form(middle.cert))]) {
      server.reloadTls({ cert, key: cat(cert, form(leaf.key)) });
      await assertWholeChain(server);
    }
  });
}

test("a certificate that cannot be sent is an error that names the cause", (t) => {
  const marker = /BEGIN or END line is missing or malformed/;
  for (const [second, message] of [
    [middle.cert.slice(0, 200), marker],
    [middle.cert.slice(200), marker],
    [middle.cert.slice(1), marker],
    [middle.cert.replaceAll("-----", "—–"), marker],
    [middle.cert.slice(0, 200) + root.cert, marker],
    [middle.cert.replace(/\n.{64}\n/, "\n"), /certificate 2 of 2 is not a valid X.509/],
    [new X509Certificate(middle.cert).raw, /is DER.*openssl x509/],
    [middle.cert.replaceAll("CERTIFICATE", "PKCS7"), /PKCS#7.*openssl pkcs7/],
  ]) {
    const tls = { cert: cat(leaf.cert, second), key: leaf.key };
    assert.throws(() => start(t, tls), { code: "ERR_HANDOFF_TLS", message });
  }
});
