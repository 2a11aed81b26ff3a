// docs/command-line.md, deployment.md and traces.md of 0.1.0.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { makeCertificate, testCertificate } from "../support/certificates.js";
import { runCli } from "../support/child.js";
import { clientsOf, head, until } from "../support/harness.js";
import { assertHas, beside, command, STAGES, scratchFolder } from "./support.js";

const APP = beside("app.mjs");
const HERE = ["--port", "0", "--host", "127.0.0.1"];
const PEER = /^127\.0\.0\.1:\d+$/;

const eventsIn = (stdout) => (stdout.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));

export function commandLine(handoff) {
  test("flags, signals, the JSON log and the trace", async (t) => {
    const folder = scratchFolder(t);
    const [cert, key, trace] = ["cert.pem", "key.pem", "t.json"].map((name) => `${folder}/${name}`);
    const install = ({ certFile, keyFile }) => {
      copyFileSync(certFile, cert);
      copyFileSync(keyFile, key);
    };
    install(testCertificate());
    const flags = ["--handoff", handoff, "--tls-cert", cert, "--tls-key", key, "--http3"];
    flags.push("--log", "json", "--trace", trace, "--server-timing");
    const beaten = { HANDOFF: "channel", PORT: "2", HOST: "127.0.0.3" };
    const app = await command(t, [APP, ...HERE, ...flags], beaten);
    assert.equal(app.url.hostname, "127.0.0.1");

    const { headers, body } = await app.send("/echo?a=1", { method: "POST", body: "hello" });
    assertHas(headers, { "server-timing": /handler;dur=/, "alt-svc": /^h3=/ });
    const text = await body.text();
    assertHas(JSON.parse(text), { handoff, isNodes: false, body: "hello" });
    assert.equal(await clientsOf(t, app.url, { quic: true }).text("/fixed"), "fixed");

    app.child.kill("SIGUSR2");
    await app.printed(/t\.json/);
    const { traceEvents, otherData } = JSON.parse(readFileSync(trace, "utf8"));
    assertHas(otherData, { format: "handoff-trace", version: 1, handoff, sampled: 1 });
    const spans = traceEvents.filter(({ ph }) => ph === "X");
    assert.deepEqual(spans.map(({ name }) => name).sort(), STAGES.toSorted());
    for (const { args } of spans) assertHas(args, { request: Number, label: "POST /echo" });

    const next = makeCertificate({ isLeaf: true });
    install(next);
    app.child.kill("SIGHUP");
    const ask = () => app.multiplexed({ ca: next.cert }).request("/fixed");
    await until(() => ask().catch(() => false));

    const events = eventsIn((await app.stop("SIGINT")).stdout);
    const first = (name) => events.find(({ event }) => event === name);
    const common = {
      time: /^\d{4}-.*Z$/,
      pid: app.child.pid,
      connection: first("open").connection,
    };
    assertHas(first("open"), { ...common, connection: Number, peer: PEER, handshake: "full" });
    assertHas(first("open"), { alpn: "h2" });
    assertHas(first("request"), {
      ...common,
      protocol: "HTTP/2",
      method: "POST",
      path: "/echo?a=1",
      status: 200,
      bytesReceived: 5,
      bytesSent: text.length,
      ms: Number,
      complete: true,
    });
    assertHas(
      events.find(({ event, connection }) => event === "close" && connection === common.connection),
      { ...common, peer: PEER, alpn: "h2", requests: 1, ms: Number, error: null },
    );
  });

  test("variables, workers and the text log", async (t) => {
    const folder = scratchFolder(t);
    const { certFile, keyFile } = testCertificate();
    const flags = ["--workers", "2", "--log", "text", "--no-fast-globals", "--no-http3"];
    const app = await command(t, [APP, ...flags], {
      TEST_VARIABLES: "1",
      HANDOFF: handoff,
      PORT: "0",
      HOST: "127.0.0.1",
      TLS_CERT: certFile,
      TLS_KEY: keyFile,
      HANDOFF_TRACE: `${folder}/t.json`,
      HANDOFF_IO_URING: "0",
    });
    assert.match(app.output.stdout, new RegExp(`Listening on ${app.url} \\(handoff: ${handoff}`));
    const { headers, body } = await app.send("/a?b");
    const answer = await body.json();
    assertHas(answer, { handoff, isNodes: true });
    assert.equal(headers["alt-svc"], undefined);
    const { stdout } = await app.stop();
    for (const line of [
      "open 127.0.0.1:\\d+ alpn=h2 handshake=full",
      "request HTTP/2 GET /a\\?b 200 in=0 out=\\d+ [\\d.]+ms",
      "close 127.0.0.1:\\d+ alpn=h2 requests=1 [\\d.]+ms",
    ]) {
      assert.match(stdout, new RegExp(`^\\d{4}-\\S+Z ${answer.pid}#\\d+ ${line}`, "m"));
    }
    assert.equal(readdirSync(folder).length, 2);
    assert.ok(readdirSync(folder).includes(`t.${answer.pid}.json`));
  });

  // The rest is slow to repeat, and the same in every mode.
  if (handoff !== "inline") return;

  test("the default mode and host, and the log's count of dropped events", async (t) => {
    const app = await command(t, [beside("examples/hono.mjs"), "--port", "0"]);
    assert.match(app.output.stdout, /^Listening on http:\/\/127\.0\.0\.1:\d+\/ \(handoff: inline/);

    const logging = await command(t, [APP, ...HERE, "--handoff", "ring", "--log", "json"]);
    logging.child.stdout.pause();
    const client = await logging.connect();
    for (let sent = 0; sent < 2500; sent += 100) {
      client.write(head(`GET /fixed?${"x".repeat(8000)}`).repeat(100));
      for (let count = 0; count < 100; count++) await client.readUntil("\r\n\r\nfixed");
    }
    logging.child.stdout.resume();
    await until(async () => (await logging.text()) && logging.output.stdout.includes('"dropped"'));
    const dropped = eventsIn(logging.output.stdout).find(({ event }) => event === "dropped");
    assertHas(dropped, { time: String, pid: Number, events: Number, connection: undefined });
  });

  test("--help, and what ends with one line", async (t) => {
    assertHas(await runCli(t, ["--help"]).exit, { code: 0, stdout: /--handoff MODE/ });
    const { url } = await command(t, [APP, ...HERE]);
    for (const args of [
      [APP, "--no-such-flag"],
      [APP, "--host", "127.0.0.1", "--port", url.port],
      [beside("no-handler.mjs")],
    ]) {
      assertHas(await runCli(t, args).exit, { code: 1, stderr: /^.+\n$/ });
    }
  });
}
