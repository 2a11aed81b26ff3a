// Metrics where several processes share the app's port.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { listening } from "./support/child.js";
import { clientsOf, HANDOFFS, head, until } from "./support/harness.js";
import { project } from "./support/project.js";
import { LINUX, scratchFolder, stall } from "./support/workers.js";

/** The long patterns make a worker's figures outgrow the first size of their file. */
const LONG_PATHS = Array.from({ length: 10 }, (_, index) => `/${index}${"x".repeat(4000)}`);
const APP = `const answer = () => new Response(String(process.pid));
  const paths = ["/", ...${JSON.stringify(LONG_PATHS)}];
  export default { routes: Object.fromEntries(paths.map((path) => [path, answer])) };`;
const AT_ROOT = 'requests_total{method="GET",route="/",status="200"}';

async function start(t, flags, env) {
  const app = await listening(project(t, { "app.mjs": APP }).run(["app.mjs", ...flags], env));
  const [, url] = await app.printed(/Metrics at (\S+)/);
  const { raw } = clientsOf(t, app.url);
  return {
    ...app,
    metricsPort: Number(new URL(url).port),
    pidAt: async (path) => Number((await raw(head(`GET ${path}`, "Connection: close"))).body),
    async scrape() {
      const lines = (await (await fetch(url)).text()).matchAll(/^handoff_(.*) (\S+)$/gm);
      return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
    },
  };
}

for (const handoff of HANDOFFS) {
  test(
    `a worker that is killed keeps the counts that were never scraped (${handoff})`,
    LINUX,
    async (t) => {
      const TMPDIR = scratchFolder(t);
      const flags = ["--port=0", "--metrics=0", "--workers=1", `--handoff=${handoff}`];
      const app = await start(t, flags, { TMPDIR });
      for (const path of [...LONG_PATHS, "/", "/"]) await app.pidAt(path);
      // The answer to this request shows that the earlier ones have been counted.
      process.kill(await app.pidAt(LONG_PATHS[0]), "SIGKILL");
      await app.printed(/starting another/);
      const figures = await app.scrape();
      const last = `request_duration_seconds_count{route="${LONG_PATHS.at(-1)}"}`;
      assert.deepEqual([figures[AT_ROOT], figures[last], figures.open_connections], [2, 1, 0]);
      await until(async () => (await app.scrape()).processes === 1);
      assert.deepEqual(readdirSync(TMPDIR), []);
    },
  );
}

test("a worker that is stalled is counted", LINUX, async (t) => {
  const app = await start(t, ["--port=0", "--metrics=0", "--workers=1"]);
  await app.pidAt("/");
  const resume = stall(t, await app.pidAt(LONG_PATHS[0]));
  const figures = await app.scrape();
  resume();
  assert.deepEqual([figures[AT_ROOT], figures.processes], [1, 1]);
  app.child.kill("SIGTERM");
  assert.equal((await app.exit).code, 0);
});

for (const more of [[], ["--workers=1"]]) {
  test(`with --reuse-port, each process has a port for its metrics ${more}`, LINUX, async (t) => {
    const first = await start(t, ["--reuse-port", "--port=0", "--metrics=0", ...more]);
    const same = [`--port=${first.port}`, `--metrics=${first.metricsPort}`, ...more];
    await first.pidAt("/");
    const second = await start(t, ["--reuse-port", ...same]);
    assert.ok(second.metricsPort > first.metricsPort);
    const counts = [await first.scrape(), await second.scrape()].map((it) => it[AT_ROOT]);
    assert.deepEqual(counts, [1, undefined]);
    await assert.rejects(start(t, [...same, "--port=0"]), /metrics: .*EADDRINUSE/);
  });
}

test("an instance that pm2 has numbered keeps its port through a reload", LINUX, async (t) => {
  // A port that the system has just given out is the one most likely to be free.
  const probe = await start(t, ["--port=0", "--metrics=0"]);
  probe.child.kill("SIGTERM");
  await probe.exit;
  const flags = ["--reuse-port", "--port=0", `--metrics=${probe.metricsPort - 3}`];
  for (const _ of ["old", "new"]) {
    const { metricsPort } = await start(t, flags, { NODE_APP_INSTANCE: "3" });
    assert.equal(metricsPort, probe.metricsPort);
  }
});
