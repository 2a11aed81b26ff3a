// The handshakes that ordinary clients send, beside node:https.

import assert from "node:assert/strict";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { test } from "node:test";
import { serve } from "handoff-http";
import { HANDOFFS } from "./support/harness.js";
import { askByHttp1, askNode, dial, REFUSED, startNode, tellVerdict } from "./support/verdicts.js";
import { issue } from "./support/x509.js";

const VERSIONS = ["TLSv1.2", "TLSv1.3"];
const root = issue({ name: "root", isCa: true });
const pairOf = ({ cert, key }) => ({ cert, key });
const own = pairOf(issue({ name: "own" }));
const asking = { ...own, ca: root.cert, requestCert: true };

function start(t, tls, handoff) {
  const server = serve({ port: 0, hostname: "127.0.0.1", handoff, tls, fetch: tellVerdict });
  t.after(() => server.stop(true));
  return server;
}

/** Requires the same verdict of Node and of every mode, in each version of TLS. */
async function compare(t, tls, clients, versions = VERSIONS) {
  const node = await startNode(t, tls);
  const servers = HANDOFFS.map((handoff) => start(t, tls, handoff));
  for (const [client, expected] of clients) {
    for (const maxVersion of versions) {
      const options = { ...client, maxVersion };
      const verdicts = [await askNode(node, options)];
      for (const server of servers) verdicts.push(await askByHttp1(server, options));
      const label = `${maxVersion} ${JSON.stringify(client).slice(0, 80)}`;
      assert.deepEqual([label, ...verdicts], [label, ...verdicts.map(() => expected)]);
    }
  }
}

test("a host name may have underscores, capitals, digits or a final dot", (t) => {
  const names = ["a_b.test", "_a._b.test", "a.test.", "A.Test", "1.test", "xn--zo-ija.test", "a"];
  return compare(
    t,
    own,
    names.map((servername) => [{ servername }, "anonymous"]),
  );
});

test("an address may be given as the host name", async (t) => {
  const server = start(t, own);
  for (const address of ["127.0.0.1", "::1"]) {
    // Node's client will not send one by its `servername` option.
    const socket = dial(server);
    socket.setServername(address);
    await once(socket, "secureConnect");
    assert.equal(socket.servername, address);
    socket.destroy();
  }
});

test("ALPN may be absent or have strange entries, but must have one in common", (t) =>
  compare(t, own, [
    [{}, "anonymous"],
    [{ ALPNProtocols: ["spdy/3.1", "\u00ff", "http/1.1"] }, "anonymous"],
    [{ ALPNProtocols: ["imap"] }, REFUSED],
  ]));

test("a client may have only one curve", (t) => {
  const curves = ["X25519", "P-256", "P-384", "P-521"];
  return compare(
    t,
    pairOf(issue({ name: "own", keyType: "RSA-2048" })),
    curves.map((ecdhCurve) => [{ ecdhCurve }, "anonymous"]),
  );
});

const clientWith = (keyType, options) => [
  { ...options, ...pairOf(issue({ name: "ann", issuer: root, keyType })) },
  "CN=ann authorized",
];

test("a client's key may be of any usual type", async (t) => {
  await compare(t, asking, [
    ...["P-256", "P-384", "P-521", "RSA-2048", "Ed25519"].map((it) => clientWith(it)),
    clientWith("RSA-2048", { sigalgs: "ecdsa_secp256r1_sha256:rsa_pss_rsae_sha512" }),
  ]);
  // Some builds of Node do not offer Ed448.
  const [rare] = clientWith("Ed448");
  await compare(t, asking, [[rare, await askNode(await startNode(t, asking), rare)]]);
  await compare(t, asking, [clientWith("RSA-PSS")], ["TLSv1.3"]);
  const legacy = [
    clientWith("RSA-2048", { sigalgs: "ECDSA+SHA256:RSA+SHA384" }),
    clientWith("P-384", { sigalgs: "ECDSA+SHA256" }),
  ];
  await compare(t, asking, legacy, ["TLSv1.2"]);
});

test("a client must hold its certificate's key, even where it need not be trusted", async (t) => {
  // OpenSSL pairs a key with a certificate by the public half, and signs with the private half.
  const ann = issue({ name: "ann", issuer: root });
  const export_ = ({ keyPair }) => keyPair.privateKey.export({ type: "sec1", format: "der" });
  const mixed = export_(ann);
  export_(issue({ name: "eve" })).copy(mixed, 7, 7, 39);
  const key = `-----BEGIN EC PRIVATE KEY-----\n${mixed.toString("base64")}\n-----END EC PRIVATE KEY-----`;
  for (const rejectUnauthorized of [true, false])
    await compare(t, { ...asking, rejectUnauthorized }, [[{ cert: ann.cert, key }, REFUSED]]);
});

test("allowPartialTrustChain trusts an intermediate, and not its siblings", async (t) => {
  const [ours, theirs] = ["ours", "theirs"].map((name) =>
    issue({ name, issuer: root, isCa: true }),
  );
  const server = start(t, { ...asking, ca: ours.cert, allowPartialTrustChain: true });
  server.reloadTls(own);
  const ask = (issuer) => {
    const { cert, key } = issue({ name: "ann", issuer });
    return askByHttp1(server, { cert: cert + issuer.cert + root.cert, key });
  };
  assert.deepEqual([await ask(ours), await ask(theirs)], ["CN=ann authorized", REFUSED]);
});

test("ca may have more names than a request for a certificate can hold", async (t) => {
  const many = Array.from({ length: 70 }, (_, index) =>
    issue({ name: `${index}`.padEnd(1000, "x"), keyOwner: "many", isCa: true }),
  );
  const server = start(t, { ...asking, ca: [...many.map(({ cert }) => cert), root.cert] });
  const [client, expected] = clientWith("P-256");
  for (const maxVersion of VERSIONS)
    assert.equal(await askByHttp1(server, { ...client, maxVersion }), expected);
});

test("a forged chain leaves no error behind for Node's own cryptography", async (t) => {
  const server = start(t, { ...asking, rejectUnauthorized: false });
  const forged = pairOf(issue({ name: "ann", issuer: root, isForged: true }));
  assert.equal(await askByHttp1(server, forged), "CN=ann CERT_SIGNATURE_FAILURE");
  assert.throws(
    () => new X509Certificate("none"),
    (error) => error.code === "ERR_OSSL_PEM_NO_START_LINE",
  );
});
