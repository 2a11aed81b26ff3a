import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";
import { clientsOf, MODES, until } from "./support/harness.js";
import { findTool, needs } from "./support/tools.js";

const MOST_REQUESTS = 200_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** With the configuration that the docs give. */
async function startNginx(t, upstreamPorts) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-nginx-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const ports = { 3001: upstreamPorts[0], 3002: upstreamPorts[1], 8080: await freePort() };
  const example = readFileSync(`${ROOT}docs/examples/nginx.conf`, "utf8");
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${paths.join(" ")} ${example.replace(/3001|3002|8080/g, (port) => ports[port])} }`,
  );
  launch(t, findTool("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  const proxy = clientsOf(t, `http://127.0.0.1:${ports[8080]}/`);
  await until(() => proxy.text().catch(() => false));
  return proxy;
}

for (const { name, options } of MODES) {
  const title = `two instances behind nginx, restarted in turn, lose no request (${name})`;
  test(title, needs("nginx", "install Debian's nginx-light"), async (t) => {
    const all = [];
    const start = async (port) => {
      const env = { TEST_OPTIONS: JSON.stringify(options) };
      all.push(await listening(runCli(t, [fixture("service.mjs"), `--port=${port}`], env)));
      return all.at(-1);
    };
    const instances = [await start(0), await start(0)];
    const proxy = await startNginx(
      t,
      instances.map(({ port }) => port),
    );

    const sent = [];
    const wrong = [];
    let restarting = true;
    const client = async (_, number) => {
      while (restarting && sent.length < MOST_REQUESTS) {
        const body = `#${sent.length}`;
        sent.push(body);
        const answer = await proxy.text(`/slow?ms=${number * 25}`, { method: "POST", body });
        if (answer !== `done ${body}`) wrong.push(answer);
      }
    };
    const load = Promise.all(Array.from({ length: 16 }, client));
    for (const index of [0, 1, 0]) {
      const { child, exit, port, printed } = instances[index];
      await printed(/(slow began.*){20}/s);
      child.kill("SIGTERM");
      assert.equal((await exit).code, 0);
      instances[index] = await start(port);
    }
    restarting = false;
    await load;
    assert.deepEqual(wrong, []);
    for (const { child } of instances) child.kill("SIGKILL");
    const logs = await Promise.all(all.map(({ exit }) => exit));
    const handled = logs.flatMap(({ stderr }) => stderr.match(/#\d+/g) ?? []);
    assert.deepEqual(handled.sort(), sent.sort());
  });
}
