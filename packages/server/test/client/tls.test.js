// Whom a call trusts. Where it takes an option of Node's, node:tls is asked beside it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import https from "node:https";
import { test } from "node:test";
import tls from "node:tls";
import { fetch, fetchStats, file } from "handoff-http";
import { makeCertificate, testCertificate } from "../support/certificates.js";
import { launch, ROOT } from "../support/child.js";
import { streamOf } from "../support/harness.js";
import { listenAsUpstream } from "../support/upstreams.js";
import { scratchFolder } from "../support/workers.js";
import { issue, revocationList } from "../support/x509.js";

const root = issue({ name: "root", isCa: true });
const leaf = (fields) => issue({ name: "leaf", issuer: root, host: "localhost", ...fields });

async function upstreamOf(t, { cert, key }, options) {
  const upstream = { requests: 0 };
  const server = https.createServer({ cert, key, ...options }, (request, response) => {
    upstream.requests++;
    response.setHeader("x-client", request.socket.getPeerCertificate().subject?.CN ?? "");
    request.pipe(response);
  });
  const { origin } = await listenAsUpstream(t, server, "https");
  return Object.assign(upstream, { origin: origin.replace("127.0.0.1", "localhost"), server });
}

const outcomeOf = (call) =>
  call.then(
    ({ status }) => status,
    ({ cause }) => cause.code ?? cause.message,
  );

test("a certificate is judged as node:tls judges it, and no request goes to a bad one", async (t) => {
  const [revoked, other] = [leaf(), issue({ name: "other", isCa: true })];
  const middle = issue({ name: "middle", issuer: root, isCa: true });
  const underMiddle = leaf({ issuer: middle });
  const underLeaf = leaf({ name: "under", issuer: leaf({ isCa: false }) });
  const cases = [
    [leaf(), {}, 200],
    [{ ...underMiddle, cert: underMiddle.cert + middle.cert }, {}, 200],
    [leaf({ name: "localhost", host: undefined }), {}, 200],
    [leaf({ host: "other.test" }), { servername: "other.test" }, 200],
    [leaf({ issuer: other, host: "other.test" }), { rejectUnauthorized: false }, 200],
    [leaf({ host: "other.test" }), { checkServerIdentity() {} }, 200],
    [leaf(), { checkServerIdentity: () => new Error("not pinned") }, "not pinned"],
    [leaf({ host: "other.test" }), {}, "ERR_TLS_CERT_ALTNAME_INVALID"],
    [leaf({ period: "expired" }), {}, "CERT_HAS_EXPIRED"],
    [leaf({ purposes: ["client"] }), {}, "INVALID_PURPOSE"],
    [leaf({ issuer: other }), {}, "UNABLE_TO_VERIFY_LEAF_SIGNATURE"],
    [underMiddle, {}, "UNABLE_TO_VERIFY_LEAF_SIGNATURE"],
    [underLeaf, {}, "UNABLE_TO_VERIFY_LEAF_SIGNATURE"],
    [revoked, { crl: revocationList(root, [revoked]) }, "CERT_REVOKED"],
  ];
  for (const [certificate, own, expected] of cases) {
    const upstream = await upstreamOf(t, certificate);
    const options = { ca: root.cert, ...own };
    const socket = tls.connect({
      host: "localhost",
      port: new URL(upstream.origin).port,
      ...options,
    });
    const byNode = await once(socket, "secureConnect").then(
      () => 200,
      (it) => it.code ?? it.message,
    );
    socket.destroy();
    const before = fetchStats().newConnections;
    const ours = await outcomeOf(fetch(upstream.origin, { tls: options }));
    const sent = expected === 200 ? 1 : 0;
    assert.deepEqual(
      [byNode, ours, upstream.requests, fetchStats().newConnections - before],
      [expected, expected, sent, sent],
    );
  }
});

test("a connection that one call has trusted serves no stricter call", async (t) => {
  const { origin } = await upstreamOf(t, leaf());
  for (const tls of [{ rejectUnauthorized: false }, { ca: root.cert }]) {
    assert.equal(await outcomeOf(fetch(origin, { tls })), 200);
    assert.equal(await outcomeOf(fetch(origin)), "UNABLE_TO_VERIFY_LEAF_SIGNATURE");
  }
});

test("a client's certificate is shown, from text or from a file as it was saved", async (t) => {
  const client = makeCertificate({ name: "ada" });
  const { origin } = await upstreamOf(t, leaf(), { requestCert: true, ca: client.cert });
  const path = `${scratchFolder(t)}/ca.pem`;
  writeFileSync(path, `\ufeff\r\n${root.cert.replaceAll("\n", "\r\n")}`);
  const options = { ca: file(path), cert: client.cert, key: Buffer.from(client.key) };
  assert.equal((await fetch(origin, { tls: options })).headers.get("x-client"), "ada");
  assert.match(
    await outcomeOf(fetch(origin, { tls: { ca: root.cert } })),
    /CERTIFICATE_REQUIRED|SOCKET|RESET/,
  );
  await assert.rejects(fetch(origin, { tls: { ca: "ca.pem" } }), /tls.ca holds no PEM/);
  await assert.rejects(fetch(origin, { tls: { ciphers: "x" } }), /"tls.ciphers" is not supported/);
});

test("a server that only OpenSSL can talk to is left to Node, with the whole body", async (t) => {
  const old = { maxVersion: "TLSv1.2", ciphers: "ECDHE-ECDSA-AES128-SHA256" };
  const upstream = await upstreamOf(t, leaf(), old);
  let refusals = 0;
  upstream.server.on("tlsClientError", () => refusals++);
  const before = fetchStats().fallbacks.tls;
  for (let count = 0; count < 2; count++) {
    const init = {
      method: "POST",
      body: streamOf(["a", "b"]),
      duplex: "half",
      tls: { ca: root.cert },
    };
    assert.equal(await (await fetch(upstream.origin, init)).text(), "ab");
  }
  assert.deepEqual([fetchStats().fallbacks.tls - before, upstream.requests, refusals], [2, 2, 1]);
});

test("the process's own TLS settings take effect", async (t) => {
  const { certFile, ...pair } = testCertificate();
  const { origin } = await upstreamOf(t, pair, { maxVersion: "TLSv1.2" });
  const run = async (flags, env, setup = "") => {
    const script = `import { fetch, fetchStats } from "handoff-http"; import tls from "node:tls"; ${setup};
      const outcomeOf = ${outcomeOf};
      const [node, ours] = [await outcomeOf(globalThis.fetch("${origin}")), await outcomeOf(fetch("${origin}"))];
      console.log(JSON.stringify([node, ours, fetchStats().newConnections]));`;
    const args = [...flags, "--input-type=module", "--eval", script];
    const { stdout } = await launch(t, process.execPath, args, {
      env,
      cwd: `${ROOT}packages/server`,
    }).exit;
    const [node, ours, byCore] = JSON.parse(stdout);
    assert.equal(ours, node);
    return [ours, byCore];
  };
  const trusting = { NODE_EXTRA_CA_CERTS: certFile };
  assert.deepEqual(await run([], {}), ["DEPTH_ZERO_SELF_SIGNED_CERT", 0]);
  assert.deepEqual(await run([], trusting), [200, 1]);
  assert.equal((await run([], { NODE_TLS_REJECT_UNAUTHORIZED: "0" }))[0], 200);
  assert.equal((await run(["--use-openssl-ca"], { SSL_CERT_FILE: certFile }))[0], 200);
  assert.match((await run(["--tls-min-v1.3"], trusting))[0], /PROTOCOL_VERSION/);
  assert.deepEqual(await run([], trusting, 'tls.checkServerIdentity = () => new Error("no")'), [
    "no",
    0,
  ]);
  if (!tls.setDefaultCACertificates) return;
  assert.deepEqual(await run(["--use-system-ca"], { SSL_CERT_FILE: certFile }), [200, 1]);
  assert.deepEqual(await run([], {}, `tls.setDefaultCACertificates([\`${pair.cert}\`])`), [200, 1]);
  assert.equal((await run([], trusting, "tls.setDefaultCACertificates([])"))[1], 0);
});
