// The TLS settings that hold for a whole process, beside node:https.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import tls from "node:tls";
import { serve } from "handoff-http";
import { testCertificate } from "./support/certificates.js";
import { fixture, launch, listening, runCli } from "./support/child.js";
import { clientsOf, HANDOFFS } from "./support/harness.js";
import {
  askByHttp1,
  askByHttp3,
  dial,
  needsHttp3Client,
  REFUSED,
  tellVerdict,
} from "./support/verdicts.js";
import { scratchFolder } from "./support/workers.js";
import { issue } from "./support/x509.js";

const pairOf = ({ cert, key }) => ({ cert, key });
const own = pairOf(testCertificate());
const rsa = pairOf(issue({ name: "own", keyType: "RSA-2048" }));
const root = issue({ name: "root", isCa: true });
const TLS12 = { maxVersion: "TLSv1.2" };
const [AES128, AES256] = ["TLS_AES_128_GCM_SHA256", "TLS_AES_256_GCM_SHA384"];
const OLD_AES128 = "ECDHE-ECDSA-AES128-GCM-SHA256";
const OLD_CHACHA = "ECDHE-ECDSA-CHACHA20-POLY1305";

/** The version and cipher on which a request was answered. */
function agreement(port, options) {
  const socket = dial({ port }, options);
  socket.write("GET / HTTP/1.0\r\n\r\n");
  return new Promise((resolve) => {
    socket.on("data", () => resolve(`${socket.getProtocol()} ${socket.getCipher().name}`));
    socket.on("close", () => resolve(REFUSED));
  });
}

/** Each has its settings, and then clients with what they are to get. */
const CASES = {
  "--tls-min-v1.3": [{ flags: ["--tls-min-v1.3"] }, [TLS12, REFUSED], [{}, "TLSv1.3"]],
  "--tls-max-v1.2": [
    { flags: ["--tls-max-v1.2"] },
    [{ minVersion: "TLSv1.3" }, REFUSED],
    [{}, "TLSv1.2"],
  ],
  DEFAULT_MIN_VERSION: [{ defaults: { DEFAULT_MIN_VERSION: "TLSv1.3" } }, [TLS12, REFUSED]],
  "--tls-cipher-list, in its order": [
    { flags: [`--tls-cipher-list=${AES128}:${AES256}:ECDHE+CHACHA20:ECDHE+AESGCM:!AES256`] },
    [{ ciphers: `${AES256}:${AES128}` }, AES128],
    [{ ciphers: "TLS_CHACHA20_POLY1305_SHA256" }, REFUSED],
    [{ ...TLS12, ciphers: `${OLD_AES128}:${OLD_CHACHA}` }, OLD_CHACHA],
    [{ ...TLS12, ciphers: "ECDHE-ECDSA-AES256-GCM-SHA384" }, REFUSED],
  ],
  "DEFAULT_CIPHERS, with none for TLS 1.2": [
    { defaults: { DEFAULT_CIPHERS: AES256 } },
    [TLS12, REFUSED],
    [{}, AES256],
  ],
  DEFAULT_ECDH_CURVE: [
    { defaults: { DEFAULT_ECDH_CURVE: "secp521r1" } },
    [{ ecdhCurve: "X25519:P-256:P-384" }, REFUSED],
    [{}, "TLSv1.3"],
  ],
  "a security level": [
    {
      defaults: { DEFAULT_CIPHERS: "DEFAULT:@SECLEVEL=3" },
      options: { ...own, ca: root.cert, requestCert: true },
    },
    [pairOf(issue({ name: "ann", issuer: root })), "TLSv1.3"],
    [pairOf(issue({ name: "ann", issuer: root, keyType: "RSA-2048" })), REFUSED],
  ],
  "--openssl-config": [
    {
      config: "Protocol=-TLSv1.2\nGroups=P-384\nSignatureAlgorithms=rsa_pss_rsae_sha512",
      options: rsa,
    },
    [TLS12, REFUSED],
    [{ ecdhCurve: "X25519" }, REFUSED],
    [{ sigalgs: "rsa_pss_rsae_sha256" }, REFUSED],
    [{}, "TLSv1.3"],
  ],
};

function configFlag(t, lines) {
  const file = `${scratchFolder(t)}/openssl.cnf`;
  writeFileSync(file, `nodejs_conf=a\n[a]\nssl_conf=b\n[b]\nsystem_default=c\n[c]\n${lines}\n`);
  return `--openssl-config=${file}`;
}

for (const [name, [settings, ...clients]] of Object.entries(CASES)) {
  test(`${name} counts as it does for node:https`, async (t) => {
    const { defaults = {}, options = own, config } = settings;
    const flags = config ? [configFlag(t, config)] : (settings.flags ?? []);
    const env = {
      TEST_DEFAULTS: JSON.stringify(defaults),
      TEST_TLS: JSON.stringify(options),
      TEST_HANDOFFS: JSON.stringify(HANDOFFS),
    };
    const app = launch(t, process.execPath, [...flags, fixture("tls-defaults.mjs")], { env });
    const [, ports] = await app.printed(/ports (.*)\./);
    for (const [index, [client, expected]] of clients.entries()) {
      for (const [place, port] of ports.split(" ").entries()) {
        const agreed = await agreement(Number(port), client);
        const server = HANDOFFS[place - 1] ?? "Node";
        assert.ok(agreed.includes(expected), `client ${index} got ${agreed} from ${server}`);
      }
    }
  });
}

test("the command's workers keep to Node's flags", async (t) => {
  const { certFile, keyFile } = testCertificate();
  const env = { TLS_CERT: certFile, TLS_KEY: keyFile, NODE_OPTIONS: "--tls-min-v1.3" };
  const args = [fixture("service.mjs"), "--port=0", "--workers=2"];
  const { port } = await listening(runCli(t, args, env));
  assert.equal(await agreement(port, TLS12), REFUSED);
  assert.match(await agreement(port, {}), /TLSv1.3/);
});

function withDefaults(defaults, act) {
  const before = Object.keys(defaults).map((name) => [name, tls[name]]);
  Object.assign(tls, defaults);
  try {
    return act();
  } finally {
    Object.assign(tls, Object.fromEntries(before));
  }
}

function start(t, defaults, options) {
  const all = { port: 0, hostname: "127.0.0.1", tls: own, fetch: tellVerdict, ...options };
  const server = withDefaults(defaults, () => serve(all));
  t.after(() => server.stop(true));
  return server;
}

test("HTTP/3 keeps to the cipher list", needsHttp3Client(), async (t) => {
  const ask = (DEFAULT_CIPHERS, cipher) => {
    const server = start(t, { DEFAULT_CIPHERS }, { http3: true });
    return askByHttp3(t, server, {
      ciphers: `NORMAL:-VERS-ALL:+VERS-TLS1.3:-CIPHER-ALL:+${cipher}`,
    });
  };
  assert.equal(await ask(AES128, "AES-128-GCM"), "anonymous");
  assert.equal(await ask(AES128, "AES-256-GCM"), REFUSED);
});

test("a renewal reads the settings again, and is refused if they rule HTTP/3 out", async (t) => {
  const server = start(t, {}, { http3: true });
  const renew = (defaults) => withDefaults(defaults, () => server.reloadTls(own));
  assert.throws(() => renew({ DEFAULT_MAX_VERSION: "TLSv1.2" }), /http3 needs TLS 1.3/);
  assert.equal(await clientsOf(t, server.url, { quic: true }).text(), "<anonymous>");
  assert.equal(await askByHttp1(server, TLS12), "anonymous");
  renew({ DEFAULT_MIN_VERSION: "TLSv1.3" });
  assert.equal(await askByHttp1(server, TLS12), REFUSED);
});

test("settings that cannot be met are errors that say why", (t) => {
  const TLS12_ONLY = { DEFAULT_MAX_VERSION: "TLSv1.2" };
  for (const [defaults, message, options] of [
    [{ ...TLS12_ONLY, DEFAULT_MIN_VERSION: "TLSv1.3" }, /no handshake at all \(TLSv1.3 to TLSv1.2/],
    [{ ...TLS12_ONLY, DEFAULT_CIPHERS: "AES128-SHA" }, /no allowed cipher is .*AES128-SHA/],
    [{ ...TLS12_ONLY, DEFAULT_CIPHERS: OLD_AES128 }, /for this RSA key/, { tls: rsa }],
    [{ DEFAULT_ECDH_CURVE: "X448" }, /no allowed curve is .*X448/],
    [{ DEFAULT_CIPHERS: "nonsense" }, /no cipher match/],
    [{ DEFAULT_MIN_VERSION: "1.3" }, /not a valid minimum TLS protocol version/],
    [{ DEFAULT_CIPHERS: "DEFAULT:@SECLEVEL=3" }, /security level.*key too small/, { tls: rsa }],
    [TLS12_ONLY, /http3 needs TLS 1.3/, { http3: true }],
    [{ DEFAULT_CIPHERS: AES256 }, /http3 needs .*AES_128_GCM/, { http3: true }],
  ])
    assert.throws(() => start(t, defaults, options), { code: "ERR_HANDOFF_TLS", message });
});

test("FIPS mode is an error", async (t) => {
  // Node can turn the mode on even where OpenSSL has no FIPS provider.
  const script = `
    const { serve } = await import("handoff-http");
    (await import("node:crypto")).setFips(true);
    serve({ port: 0, hostname: "127.0.0.1", tls: ${JSON.stringify(own)}, fetch() {} }).stop();`;
  const { stderr } = await launch(t, process.execPath, ["--input-type=module", "-e", script]).exit;
  assert.match(stderr, /tls: Node is in FIPS mode/);
});
