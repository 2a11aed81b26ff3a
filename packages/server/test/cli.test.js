import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { connect } from "node:tls";
import { makeCertificate, testCertificate } from "./support/certificates.js";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";
import { project } from "./support/project.js";

const text = async (url, init) => (await fetch(url, init)).text();

test("with no app it serves the lab, on loopback", async (t) => {
  const { url, output } = await listening(runCli(t, [], { PORT: "0", HANDOFF: "ring" }));
  assert.match(output.stdout, /http:\/\/127\.0\.0\.1:\d+\/.*handoff: ring/);
  assert.equal((await fetch(`${url}bench/plaintext`)).status, 200);
});

test("a flag beats the module, which beats the environment", async (t) => {
  const { run } = project(t, { "bare.mjs": "export default { fetch() {} };" });
  const app = fixture("configured.mjs");
  const env = { HANDOFF: "Channel\r", HOST: "127.0.0.2", PORT: "no port" };
  const banner = async (args, more) =>
    (await listening(run(args, { ...env, ...more }))).output.stdout;
  assert.match(await banner(["bare.mjs"], { PORT: "0" }), /127\.0\.0\.2.*channel/);
  assert.match(await banner([app]), /localhost.*batched/);
  assert.match(await banner([app, "--workers=1"]), /localhost.*batched/);
  assert.match(await banner([app, "--handoff=ring", "--host=127.0.0.1"]), /127\.0\.0\.1.*ring/);
});

test("so it is with a certificate, also after SIGHUP", async (t) => {
  const [own, { cert, certFile, keyFile }] = [makeCertificate({ isLeaf: true }), testCertificate()];
  const { run } = project(t, {
    "app.mjs": `const tls = ${JSON.stringify({ cert: own.cert, key: own.key })};
      for (const _ of [1, 2]) Bun.serve({ port: 0, tls, fetch() {} });
      process.on("SIGHUP", () => setImmediate(() => console.log("heard")));
      console.log("ready");`,
  });
  const env = { TLS_CERT: certFile, TLS_KEY: keyFile };
  for (const [flags, expected] of [
    [[], [own.cert, own.cert]],
    [[`--tls-cert=${certFile}`], [cert, own.cert]],
  ]) {
    const app = run(["app.mjs", "--bun", ...flags], env);
    await app.printed(/ready/);
    app.child.kill("SIGHUP");
    await app.printed(/heard/);
    const served = app.output.stdout.match(/(?<=127\.0\.0\.1:)\d+/g).map(async (port) => {
      const socket = connect({ host: "127.0.0.1", port, rejectUnauthorized: false });
      t.after(() => socket.destroy());
      await once(
        socket.on("error", () => {}),
        "secureConnect",
      );
      return `${socket.getPeerX509Certificate()}`;
    });
    assert.deepEqual(await Promise.all(served), expected);
  }
});

test("the globals are fast before the app loads, unless turned off", async (t) => {
  const app = fixture("configured.mjs");
  assert.equal(await text((await listening(runCli(t, [app]))).url), "fast");
  assert.equal(await text((await listening(runCli(t, [app, "--no-fast-globals"]))).url), "Node's");
});

test("--help names every flag", async (t) => {
  const { code, stdout } = await runCli(t, ["--help"]).exit;
  assert.equal(code, 0);
  for (const flag of [
    "--handoff",
    "--port",
    "--host",
    "--tls-cert",
    "--tls-key",
    "--workers",
    "--log",
    "--no-fast-globals",
  ])
    assert.ok(stdout.includes(flag));
});

test("a mistake gets one clear line and a non-zero exit", async (t) => {
  const app = fixture("configured.mjs");
  const { port } = await listening(runCli(t, [app]));
  const cases = [
    [[app, "--handoff", "pigeon"], /one of channel, batched, ring.*pigeon/],
    [[app, "--port", String(port)], new RegExp(`port ${port}: address already in use`)],
    [[app, "--port", "http"], /port must be/],
    [[fixture("no-handler.mjs")], /has no handler/],
    [[fixture("bun-global.mjs")], /uses the Bun global; add --bun/],
    [["missing.mjs"], /no file "missing.mjs"/],
    [[app, "--tls-cert", "a.pem"], /--tls-key or TLS_KEY is not set/],
    [
      [app, "--tls-cert=a.pem", "--tls-key=b.pem"],
      /cannot read the TLS certificate: ENOENT.*a\.pem/,
    ],
    [[app, "--workers=0"], /--workers must be a whole number from 1/],
    [[app, "--log=xml"], /--log must be one of text, json, off/],
    [["missing.mjs", "--workers=3"], /no file "missing.mjs"/],
    [["--bogus"], /Unknown option '--bogus'/],
    [["a.mjs", "b.mjs"], /expected one app/],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await runCli(t, args).exit;
    assert.equal(code, 1);
    assert.match(stderr, /^handoff: .*\n$/);
    assert.match(stderr, message);
  }
});

test("an unbuilt checkout says in one line what to run", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/handoff-`);
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["serve.js", "package.json"]) copyFileSync(ROOT + name, `${folder}/${name}`);
  const { code, stderr } = await launch(t, process.execPath, [`${folder}/serve.js`]).exit;
  assert.equal(code, 1);
  assert.match(stderr, /^.*pnpm build.*\n$/);
});

test("the default is inline, and ring on a runtime where asking for inline is an error", async (t) => {
  const args = [`${ROOT}serve.js`, fixture("delays.mjs"), "--port", "0"];
  const onNode = await listening(launch(t, process.execPath, args));
  assert.match(onNode.output.stdout, /handoff: inline/);

  const bun = `${ROOT}bench/node_modules/bun/bin/bun.exe`;
  const options = { env: { DO_NOT_TRACK: "1" } };
  const onBun = await listening(launch(t, bun, ["--no-install", ...args], options));
  assert.match(onBun.output.stdout, /handoff: ring/);
  assert.equal((await fetch(onBun.url)).status, 200);
  const refused = await launch(t, bun, ["--no-install", ...args, "--handoff=inline"], options).exit;
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, /inline handoff needs Node's own event loop/);
});
