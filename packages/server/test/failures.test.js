// A panic in the core, or a broken pipe, ends the server where it can be seen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FAILURES } from "./fixtures/failing.mjs";
import { fixture, launch, listening, serveFixture } from "./support/child.js";
import { clientsOf, head, MODES, until } from "./support/harness.js";
import { LINUX } from "./support/workers.js";

const MESSAGE = /the server has stopped, as its (core has panicked|pipe has broken): \w/;

test("the cause waits for a reader of stderr that is behind", async (t) => {
  const server = await serveFixture(t, "failing.mjs", MODES[0]);
  const app = clientsOf(t, server.url);
  server.child.stderr.pause();
  await app.text("/fill-stderr");
  await (await app.connect(head("GET /panic"))).rest();
  // The reader stays behind for a while, and the process must not exit meanwhile.
  await sleep(200);
  server.child.stderr.resume();
  assert.match((await server.exit).stderr.slice(-1000), MESSAGE);
});

for (const [row, { name, options }] of MODES.entries()) {
  const ways = Object.keys(FAILURES);
  for (const way of ways) {
    test(`${way} closes the port, aborts handlers and rejects stop() (${name})`, async (t) => {
      const script = `import { serve } from "handoff-http";
        import app from ${JSON.stringify(fixture("failing.mjs"))};
        const fetch = (request) => {
          request.signal.onabort = () => console.log("aborted");
          return app.fetch(request, server);
        };
        const server = serve({ ...${JSON.stringify(options)}, port: 0, hostname: "127.0.0.1", fetch });
        process.once("uncaughtException", async (error) => {
          console.log(error.code, error === (await server.stop().catch((cause) => cause)));
          console.log(server.stats().openConnections, error.message);
          process.stdin.resume();
        });
        console.log(server.url.href);`;
      const server = await listening(
        launch(t, process.execPath, ["--input-type=module", "-e", script]),
      );
      const app = clientsOf(t, server.url);
      assert.equal(await (await app.connect(head(`GET /${way}`))).rest(), "");
      await server.printed(MESSAGE);
      assert.match(server.output.stdout, /\naborted\nERR_HANDOFF_FAILED true\n0 the server/);
      await assert.rejects(app.connect(), { code: "ECONNREFUSED" });
      server.child.stdin.end();
      assert.equal((await server.exit).code, 0);
    });
  }

  test(`the command line writes its log, and exits with 1 (${name})`, async (t) => {
    const server = await serveFixture(t, "failing.mjs", { options }, ["--log=text"]);
    const app = clientsOf(t, server.url);
    await app.text("/before");
    await app.connect(head(`GET /${ways[row % ways.length]}`));
    const { code, stdout, stderr } = await server.exit;
    assert.equal(code, 1);
    assert.match(stdout, /GET \/before 200/);
    assert.match(stderr, MESSAGE);
  });

  test(`--workers replaces the process (${name})`, LINUX, async (t) => {
    const server = await serveFixture(t, "failing.mjs", { options }, ["--workers=1"]);
    const app = clientsOf(t, server.url);
    const pid = async () => (await app.raw(head("GET /"))).body;
    const first = await pid();
    await app.connect(head(`GET /${ways[(row + 1) % ways.length]}`));
    await server.printed(/ended with code 1; starting another/);
    await until(async () => (await pid().catch(() => first)) !== first);
  });
}
