import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, listening, runCli } from "./support/child.js";
import { MODES } from "./support/harness.js";
import { NGINX, startNginx } from "./support/nginx.js";

const MAX_REQUESTS = 200_000;

for (const { name, options } of MODES) {
  const title = `two instances behind nginx, restarted in turn, lose no request (${name})`;
  test(title, NGINX, async (t) => {
    const all = [];
    const start = async (port) => {
      const env = { TEST_OPTIONS: JSON.stringify(options) };
      all.push(await listening(runCli(t, [fixture("service.mjs"), `--port=${port}`], env)));
      return all.at(-1);
    };
    const instances = [await start(0), await start(0)];
    const proxy = await startNginx(
      t,
      instances.map(({ port }) => `127.0.0.1:${port}`),
    );

    const sent = [];
    const wrong = [];
    let restarting = true;
    const client = async (_, number) => {
      while (restarting && sent.length < MAX_REQUESTS) {
        const body = `#${sent.length}`;
        sent.push(body);
        const response = await proxy.send({ method: "POST", body }, `/slow?ms=${number * 25}`);
        const answer = await response.body.text();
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
