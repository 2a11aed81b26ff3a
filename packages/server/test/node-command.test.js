// `handoff --node` finds, runs and ends an app as `node` does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listening } from "./support/child.js";
import { HANDOFFS, until } from "./support/harness.js";
import { project } from "./support/project.js";
import { LINUX } from "./support/workers.js";

const POSIX = { ...LINUX, skip: process.platform === "win32" };

/** A request for /slow is answered once the app has heard `signal`, and SIGUSR2 after that. */
const serverThat = (signal, handler) => `
  const server = require("node:http").createServer((request, response) => {
    if (request.url !== "/slow") return response.end(String(process.pid));
    console.log("began");
    process.once("SIGUSR2", () => response.setHeader("connection", "close").end("finished"));
  });
  server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port + "/"));
  ${handler && `process.once("${signal}", () => { console.log("heard"); ${handler} });`}`;

test("a folder, or a name with no extension, runs as under node", async (t) => {
  const says = "console.log(__filename, process.argv[1], require.main === module);";
  const { run, node } = project(t, {
    "package.json": '{ "main": "lib/start" }',
    "lib/start.js": says,
    "build/index.js": says,
    "modern/package.json": '{ "type": "module", "main": "a.js" }',
    "modern/a.js": "console.log(import.meta.url, process.argv[1]);",
    "broken/package.json": '{ "main": "nothing.js" }',
  });
  for (const path of ["build", ".", "lib/start", "modern/"]) {
    const [ours, nodes] = await Promise.all([run(["--node", path]).exit, node([path]).exit]);
    assert.deepEqual(ours, { ...nodes, code: 0 });
  }
  assert.match((await run(["--node", "lib"]).exit).stderr, /^handoff: there is no file "lib".*\n$/);
  assert.match(
    (await run(["--node", "broken"]).exit).stderr,
    /^handoff: .*nothing\.js.*"main".*\n$/,
  );
});

for (const handoff of HANDOFFS) {
  test(`workers exit when the app has closed its server (${handoff})`, POSIX, async (t) => {
    const { run } = project(t, { "app.js": serverThat("SIGTERM", "server.close();") });
    const app = await listening(run(["--node", "app.js", "--workers=2", `--handoff=${handoff}`]));
    await app.printed(/http:.*http:/s);
    await (await fetch(app.url)).text();
    app.child.kill("SIGTERM");
    const { code, stdout, stderr } = await app.exit;
    assert.deepEqual([code, stdout.match(/heard/g).length, stderr], [0, 2, ""]);
  });
}

for (const flags of [[], ["--log=json"]]) {
  test(`Ctrl-C, which signals every process, counts once ${flags}`, POSIX, async (t) => {
    const { run } = project(t, { "app.js": serverThat("SIGINT", "server.close();") });
    const app = await listening(run(["--node", "app.js", "--workers=1", ...flags]));
    const worker = Number(await (await fetch(app.url)).text());
    const response = fetch(`${app.url}slow`);
    await app.printed(/began/);
    process.kill(worker, "SIGINT");
    await app.printed(/heard/);
    for (const signal of ["SIGINT", "SIGUSR2"]) app.child.kill(signal);
    assert.equal(await (await response).text(), "finished");
    assert.equal((await app.exit).code, 0);
  });
}

test("a worker lives while it waits for a port, and ends when it is done", POSIX, async (t) => {
  const { run } = project(t, {
    "app.js": `const listen = (then) => require("node:http").createServer().listen(0, "127.0.0.1", function () { this.close(then); });
      listen(() => listen(() => console.log("twice")));`,
  });
  const { code, stdout } = await run(["--node", "app.js", "--workers=1"]).exit;
  assert.deepEqual([code, stdout], [0, "twice\n"]);
});

test("a stop ends a worker that is stuck, and reports one that fails", POSIX, async (t) => {
  const { run } = project(t, {
    "stuck.js": 'require("node:fs").writeSync(1, "stuck"); for (;;);',
    "fails.js": serverThat("SIGTERM", "process.exit(3);"),
  });
  const [stuck, fails] = ["stuck", "fails"].map((app) => run(["--node", app, "--workers=1"]));
  for (const { child, output } of [stuck, fails]) {
    await until(() => output.stdout !== "");
    child.kill("SIGTERM");
  }
  assert.equal((await stuck.exit).code, 0);
  const { code, stderr } = await fails.exit;
  assert.deepEqual([code, stderr.replace(/\d+/, "N")], [1, "handoff: worker N ended with 3\n"]);
});
