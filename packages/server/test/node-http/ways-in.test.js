// The preload, the command and the stand-in modules, and what only a whole process shows.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { createServer } from "handoff-http/http";
import { testCertificate } from "../support/certificates.js";
import { launch, listening, runCli } from "../support/child.js";
import { HANDOFFS, head, settled, until } from "../support/harness.js";
import { RawClient } from "../support/raw-client.js";
import { scratchFolder } from "../support/workers.js";

const BODY = `const server = createServer((request, response) => {
    response.end(JSON.stringify([server.handoff, server.stats().totalRequests, process.pid, Request.name]));
    if (request.url === "/exit") process.exit();
  }).listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port + "/"));`;
const APPS = {
  "app.cjs": `const { createServer } = require("http"); if (require.main === module) { ${BODY} }`,
  "app.mjs": `import { createServer } from "node:http"; ${BODY}`,
};

function write(t, name, text = APPS[name]) {
  const path = `${scratchFolder(t)}/${name}`;
  writeFileSync(path, text);
  return path;
}

const ask = async ({ url }, path = "") => (await fetch(url + path)).json();

for (const [flags, app, env] of [
  [["--import", "handoff-http/register"], "app.mjs", { HANDOFF: "channel" }],
  [["--import", "handoff-http/register"], "app.cjs", { HANDOFF: "batched" }],
  [["--require", "handoff-http/register"], "app.mjs", { HANDOFF: "ring" }],
  [[], "app.cjs", { HANDOFF: "inline", NODE_OPTIONS: "--import handoff-http/register" }],
]) {
  test(`the preload takes ${app} to ${env.HANDOFF}, and an exit loses no answer`, async (t) => {
    const server = await listening(launch(t, process.execPath, [...flags, write(t, app)], { env }));
    assert.deepEqual((await ask(server, "exit")).slice(0, 2), [env.HANDOFF, 1]);
    assert.equal((await server.exit).stderr, "");
  });
}

for (const mode of HANDOFFS) {
  test(`--node logs and traces (${mode})`, async (t) => {
    const trace = `${scratchFolder(t)}/trace.json`;
    const flags = ["--handoff", mode, "--log=json", "--trace", trace];
    const server = await listening(runCli(t, ["--node", write(t, "app.cjs"), ...flags]));
    const answer = await ask(server, "a?b");
    assert.deepEqual([answer[0], answer[3]], [mode, Request.name]);
    const [line] = await server.printed(/^.*"event":"request".*$/m);
    const { path, status, bytesSent, complete } = JSON.parse(line);
    assert.deepEqual(
      [path, status, bytesSent, complete],
      ["/a?b", 200, JSON.stringify(answer).length, true],
    );
    server.child.kill("SIGTERM");
    assert.equal((await server.exit).code, 143);
    assert.match(readFileSync(trace, "utf8"), /GET \/a"/);
  });

  test(`a slow reader holds back its writer, and finish means written (${mode})`, async (t) => {
    let [written, hasFinished] = [0, false];
    const server = createServer({ handoff: mode }, async (_, response) => {
      for (const chunk = Buffer.alloc(10_000); written < 40e6; written += chunk.length)
        if (!response.write(chunk)) await once(response, "drain");
      response.end(() => {
        hasFinished = true;
      });
    });
    const path = `${scratchFolder(t)}/socket`;
    await once(server.listen(path), "listening");
    t.after(() => server.close().closeAllConnections());
    const socket = connect(path).pause();
    socket.write("GET / HTTP/1.0\r\n\r\n");
    await until(() => written > 0);
    await settled(() => written);
    assert.ok(written < 4e6 && !hasFinished, `${written}`);
    let received = 0;
    for await (const chunk of socket) received += chunk.length;
    assert.ok(hasFinished && received > 40e6 && received < 40e6 + 200, `${received}`);
  });

  test(`an upload that nobody reads is held back (${mode})`, async (t) => {
    const server = createServer({ handoff: mode }).listen(0, "127.0.0.1");
    t.after(() => server.close().closeAllConnections());
    await once(server, "listening");
    const client = await RawClient.connect(server.address().port);
    t.after(() => client.destroy());
    client.write(head("PUT /", "Content-Length: 40000000") + "x".repeat(40e6));
    const [request] = await once(server, "request");
    await settled(() => request.socket.bytesRead);
    assert.ok(request.socket.bytesRead < 1e6, `${request.socket.bytesRead}`);
    let received = 0;
    for await (const chunk of request) received += chunk.length;
    assert.equal(received, 40e6);
  });
}

test("--node --workers shares the app's port, and replaces a worker", async (t) => {
  const server = await listening(runCli(t, ["--node", write(t, "app.mjs"), "--workers=2"]));
  const ids = new Set();
  const meet = (count) =>
    until(async () => {
      const client = await RawClient.connect(server.port);
      client.write(head("GET /", "Connection: close"));
      return ids.add(JSON.parse((await client.response()).body)[2]).size === count;
    });
  await meet(2);
  process.kill([...ids][0], "SIGKILL");
  await server.printed(/starting another/);
  await meet(3);
  server.child.kill("SIGTERM");
  assert.equal((await server.exit).code, 0);
});

test("--node refuses the flags that it would ignore", async (t) => {
  const { code, stderr } = await runCli(t, ["--node", "app.js", "--port=1"]).exit;
  assert.deepEqual([code, stderr.includes("--port does not apply with --node")], [1, true]);
});

test("under the preload, a server that keeps Node's TLS says so once", async (t) => {
  const { cert, key } = testCertificate();
  const script = `const options = ${JSON.stringify({ cert: `${cert}`, key: `${key}`, ciphers: "HIGH" })};
    const server = require("https").createServer(options).listen(0, "127.0.0.1", () => server.close());
    console.log(server.handoff);`;
  const args = ["--import", "handoff-http/register", write(t, "app.cjs", script)];
  const { stdout, stderr } = await launch(t, process.execPath, args).exit;
  assert.deepEqual([stdout, stderr.match(/the option ciphers/g).length], ["undefined\n", 1]);
});
