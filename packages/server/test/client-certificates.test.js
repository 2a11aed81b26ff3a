import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { connect } from "node:tls";
import { serve } from "handoff-http";
import { createServer } from "handoff-http/https";
import { makeCertificate, testCertificate } from "./support/certificates.js";
import { listening, runCli } from "./support/child.js";
import { HANDOFFS } from "./support/harness.js";
import { needs } from "./support/tools.js";
import { askNode, startNode } from "./support/verdicts.js";
import { scratchFolder } from "./support/workers.js";

const CURL = needs("curl", "install Debian's curl");
const own = testCertificate();
const ca = makeCertificate({ name: "ca" });
const [ann, bob] = ["ann", "bob"].map((name) =>
  makeCertificate({ name, issuer: ca, isLeaf: true }),
);
const stranger = makeCertificate({ name: "stranger", isLeaf: true });
const locked = (type) =>
  own.privateKey.export({ type, format: "pem", cipher: "aes-128-cbc", passphrase: "open" });

function curl(port, client, ...flags) {
  const identity = client ? ["--cert", client.certFile, "--key", client.keyFile] : [];
  const args = [
    "-s",
    "--noproxy",
    "*",
    "--cacert",
    own.certFile,
    ...identity,
    ...flags,
    `https://127.0.0.1:${port}/`,
  ];
  return new Promise((resolve) =>
    execFile("curl", args, (error, out) => resolve(error ? "refused" : out)),
  );
}

const askAll = (port, ...flags) =>
  Promise.all([ann, bob, stranger, undefined].map((it) => curl(port, it, ...flags)));

function revocationOf(t, client) {
  const cwd = scratchFolder(t);
  writeFileSync(`${cwd}/index`, "");
  writeFileSync(`${cwd}/number`, "01");
  writeFileSync(
    `${cwd}/conf`,
    "[ca]\ndefault_ca=a\n[a]\ndatabase=index\ncrlnumber=number\ndefault_md=sha256\n",
  );
  const common = ["ca", "-config", "conf", "-cert", ca.certFile, "-keyfile", ca.keyFile];
  const run = (...args) => execFileSync("openssl", [...common, ...args], { cwd, stdio: "pipe" });
  run("-revoke", client.certFile);
  return run("-gencrl", "-crldays", "1");
}

function fetch(request, server) {
  const { certificate, authorized, authorizationError } = server.peerCertificate(request) ?? {};
  return new Response(`${certificate?.subject} ${authorized || authorizationError}`);
}

for (const handoff of HANDOFFS) {
  test(
    `each request has its own client's certificate, and a renewal keeps the rules (${handoff})`,
    CURL,
    async (t) => {
      const start = (tls) => {
        const all = {
          cert: own.cert,
          key: locked("pkcs8"),
          passphrase: "open",
          ca: ca.cert,
          requestCert: true,
          ...tls,
        };
        const server = serve({ port: 0, hostname: "127.0.0.1", handoff, tls: all, fetch });
        t.after(() => server.stop(true));
        return server;
      };
      const strict = start();
      for (const flags of [["--http2"], ["--http1.1", "--tls-max", "1.2"]])
        assert.deepEqual(await askAll(strict.port, ...flags), [
          "CN=ann true",
          "CN=bob true",
          "refused",
          "refused",
        ]);
      const crl = revocationOf(t, bob);
      strict.reloadTls({ cert: own.cert, key: own.key, crl });
      assert.deepEqual(await askAll(strict.port), ["CN=ann true", "refused", "refused", "refused"]);
      // Which of its faults is named depends on the version of OpenSSL.
      const lenient = { ca: ca.cert, crl, requestCert: true, rejectUnauthorized: false };
      const node = await startNode(t, { cert: own.cert, key: own.key, ...lenient });
      const strangersVerdict = await askNode(node, { cert: stranger.cert, key: stranger.key });
      assert.match(strangersVerdict, /^CN=stranger [A-Z_]+$/);
      assert.deepEqual(await askAll(start({ crl, rejectUnauthorized: false }).port), [
        "CN=ann true",
        "CN=bob CERT_REVOKED",
        strangersVerdict,
        "undefined undefined",
      ]);
    },
  );

  test(`handoff-http/https has the same (${handoff})`, CURL, async (t) => {
    const options = {
      cert: own.cert,
      key: locked("sec1"),
      passphrase: "open",
      ca: ca.cert,
      requestCert: true,
    };
    const server = createServer(
      { ...options, handoff, rejectUnauthorized: false },
      ({ socket }, response) =>
        response.end(`${socket.getPeerCertificate().subject?.CN} ${socket.authorized}`),
    );
    server.addContext("*.other.test", { cert: stranger.cert, key: stranger.key });
    t.after(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    assert.deepEqual(await askAll(port), [
      "ann true",
      "bob true",
      "stranger false",
      "undefined false",
    ]);
    const socket = connect({
      host: "127.0.0.1",
      port,
      servername: "a.other.test",
      rejectUnauthorized: false,
    });
    await once(socket, "secureConnect");
    assert.deepEqual(
      [socket.getPeerCertificate().subject.CN, server.stats().totalRequests],
      ["stranger", 4],
    );
    socket.destroy();
  });
}

test("a certificate from the command line leaves the app's rules for clients", CURL, async (t) => {
  const folder = scratchFolder(t);
  const tls = JSON.stringify({ ca: ca.cert, requestCert: true });
  writeFileSync(
    `${folder}/app.mjs`,
    `export default { tls: ${tls}, fetch: () => new Response("in") }`,
  );
  writeFileSync(`${folder}/key`, locked("pkcs8"));
  const args = [
    `${folder}/app.mjs`,
    "--port=0",
    "--tls-cert",
    own.certFile,
    "--tls-key",
    `${folder}/key`,
  ];
  const app = await listening(runCli(t, args, { TLS_PASSPHRASE: "open" }));
  app.child.kill("SIGHUP");
  await app.printed(/reloaded/);
  assert.deepEqual(await askAll(app.port), ["in", "in", "refused", "refused"]);
  assert.match(
    (await runCli(t, args, { TLS_PASSPHRASE: "shut" }).exit).stderr,
    /passphrase does not open/,
  );
});

test("rules for clients that could be passed are errors", () => {
  const pair = { cert: own.cert, key: own.key };
  const strict = { ...pair, ca: ca.cert, requestCert: true };
  for (const [tls, message] of [
    [{ ...pair, requestCert: true }, /requestCert needs ca/],
    [{ ...strict, ca: "ca.pem" }, /requestCert needs ca/],
    [{ ...strict, crl: ca.cert }, /crl is not PEM/],
    [[strict, { ...pair, serverName: "a.test" }], /the same requestCert/],
    [[pair, pair], /tls\[1\] needs a serverName/],
    [[pair, { ...pair, key: ann.key, serverName: "a.test" }], /for a.test, the key does not match/],
  ])
    assert.throws(() => serve({ port: 0, hostname: "127.0.0.1", tls, fetch }), message);
});
