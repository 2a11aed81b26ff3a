// The log's way to stdout: each line arrives whole, or is counted as lost.

import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, listening, ROOT, runCli } from "./support/child.js";
import { clientsOf, head, until } from "./support/harness.js";
import { LINUX, outlastEcho, ROOMS, scratchFolder, serveRooms } from "./support/workers.js";

const WORKERS = "--workers=2";
/** The reader of stdout stays away for this long, and a process that is ending must wait for it. */
const READER_AWAY_MS = 200;

function parseLines(stdout) {
  assert.ok(stdout.endsWith("\n"));
  const lines = stdout.slice(0, -1).split("\n");
  return lines.map((line) => JSON.parse(line));
}

function countRequests(stdout, path) {
  return parseLines(stdout).filter((line) => line.path?.startsWith(path)).length;
}

/** Makes `count` requests on one connection, and waits for their answers. */
async function ask(client, path, count) {
  client.write(head(`GET ${path}`).repeat(count));
  for (let index = 0; index < count; index++) await client.response();
}

/** Starts a server with 1,000 requests in its log, which is more than its unread stdout holds. */
async function withBacklog(t, flags = []) {
  const app = await serveRooms(t, ["--log=json", ...flags]);
  app.child.stdout.pause();
  const client = await app.connect();
  await ask(client, `/logged?${"x".repeat(1000)}`, 1000);
  return { ...app, client };
}

function runScript(t, script, ...args) {
  return launch(t, process.execPath, ["--input-type=module", "-e", script, ...args]);
}

describe("the log", { concurrency: 3 }, () => {
  test("has whole lines from workers, beside the app's own and stderr's", LINUX, async (t) => {
    const command = [process.execPath, `${ROOT}serve.js`, ROOMS, "--port=0", "--log=json", WORKERS];
    const app = await listening(launch(t, "sh", ["-c", 'exec "$@" 2>&1', "sh", ...command]));
    const { stdout } = app.child;
    // The reader is slow, so that the pipe fills and long lines are written in parts.
    stdout.on("data", () => sleep(2, stdout.pause()).then(() => stdout.resume()));
    const { connect } = clientsOf(t, app.url);
    const path = `/logged?print&warn&size=20000&${"x".repeat(50_000)}`;
    await Promise.all(Array.from({ length: 16 }, async () => ask(await connect(), path, 5)));
    app.child.kill("SIGTERM");
    const { code, stdout: text } = await app.exit;
    const own = parseLines(text).filter((line) => line.own).length;
    assert.deepEqual([code, countRequests(text, "/logged"), own], [0, 80, 160]);
  });

  for (const flags of [[], [WORKERS]]) {
    test(`waits at a stop for a reader that comes back ${flags}`, async (t) => {
      const app = await withBacklog(t, flags);
      app.child.kill("SIGTERM");
      // The reader stays away for well over the second for which a stopped process may linger.
      await sleep(2500);
      app.child.stdout.resume();
      const { code, stdout, stderr } = await app.exit;
      assert.deepEqual([code, countRequests(stdout, "/logged"), stderr], [0, 1000, ""]);
    });

    test(`counts what a reader never takes, and exits with 1 ${flags}`, async (t) => {
      const app = await withBacklog(t, flags);
      app.child.kill("SIGTERM");
      // The stop has begun once it closes the idle connection.
      await app.client.rest();
      await outlastEcho();
      app.child.kill("SIGTERM");
      const { code, stdout, stderr } = await app.exit;
      const [, lost] = /^handoff: lost (\d+) log events: stdout was not being read\n$/.exec(stderr);
      // Beside the requests, the log has three events: listening, open and close.
      assert.deepEqual([code, parseLines(stdout).length + Number(lost)], [1, 1003]);
    });

    test(`is written before a signal ends the process ${flags}`, async (t) => {
      const app = await withBacklog(t, flags);
      await ask(app.client, "/", 1);
      // Under --workers, SIGHUP would reload.
      const sent = flags.length > 0 ? "SIGUSR2" : "SIGHUP";
      app.child.kill(sent);
      await sleep(READER_AWAY_MS);
      app.child.stdout.resume();
      const { signal, stdout } = await app.exit;
      assert.deepEqual([signal, countRequests(stdout, "/logged")], [sent, 1000]);
    });

    test(`counts what it could not write to a closed stdout ${flags}`, async (t) => {
      const app = await serveRooms(t, ["--log=text", ...flags]);
      await once(app.child.stdout.destroy(), "close");
      await ask(await app.connect(), "/", 10);
      app.child.kill("SIGTERM");
      const { code, stderr } = await app.exit;
      assert.equal(code, 1);
      assert.match(
        stderr,
        /^handoff: cannot write the log: .*\nhandoff: lost 12 log events: .*\n$/,
      );
    });
  }

  test("gives up by itself on a reader that never comes back", async (t) => {
    const app = await withBacklog(t);
    app.child.kill("SIGTERM");
    const { code, stderr } = await app.exit;
    assert.equal(code, 1);
    assert.match(stderr, /lost \d+ log events/);
  });

  for (const [query, expectedCode] of Object.entries({ exit: 0, throw: 1 })) {
    test(`is written after the app's ${query}, even from within a long line`, async (t) => {
      const app = await serveRooms(t, ["--log=json"]);
      app.child.stdout.pause();
      const client = await app.connect();
      await ask(client, `/logged?${"x".repeat(60_000)}`, 30);
      await ask(client, "/", 1);
      client.write(head(`GET /?${query}`));
      await sleep(READER_AWAY_MS);
      app.child.stdout.resume();
      const { code, stdout } = await app.exit;
      assert.deepEqual([code, countRequests(stdout, "/logged")], [expectedCode, 30]);
    });
  }

  test("in JSON opens with a listening event, though a worker has served", LINUX, async (t) => {
    const { port, child, exit } = await serveRooms(t, []);
    child.kill("SIGTERM");
    await exit;
    const app = runCli(t, [ROOMS, `--port=${port}`, "--workers=3"], {
      TEST_OPTIONS: '{"log":"json"}',
    });
    const url = `http://127.0.0.1:${port}/`;
    await until(() => fetch(url).catch(() => false));
    await app.printed(/"request"/);
    const { time, io, ...first } = JSON.parse(app.output.stdout.split("\n")[0]);
    assert.ok(Date.parse(time) > 0);
    assert.match(io, /^(io_uring|epoll)$/);
    const { pid } = app.child;
    assert.deepEqual(first, { pid, event: "listening", url, handoff: "inline", workers: 3 });
  });

  test("in JSON leaves the lab's advice to stderr", async (t) => {
    const lab = await listening(
      runCli(t, ["--port=0", "--log=json", "--lab-dir", scratchFolder(t)]),
    );
    lab.child.kill("SIGTERM");
    const { stdout, stderr } = await lab.exit;
    assert.deepEqual(
      parseLines(stdout).map(({ event, url }) => `${event} ${new URL(url).protocol}`),
      ["listening http:", "listening https:", "listening https:"],
    );
    assert.match(stderr, /fingerprint/);
  });

  test("in JSON leaves a trace's summary to stderr", async (t) => {
    const app = await serveRooms(t, ["--log=json", `--trace=${scratchFolder(t)}/t.json`]);
    await app.text();
    app.child.kill("SIGTERM");
    const { stdout, stderr } = await app.exit;
    assert.equal(parseLines(stdout)[0].event, "listening");
    assert.match(stderr, /Saved the trace/);
  });

  test("needs no timer, takes no more until stdout has the last, and looks once more at exit", async (t) => {
    const script = String.raw`
      import { AccessLog } from ${JSON.stringify(`${ROOT}packages/server/dist/log/access-log.js`)};
      import { parseEvents } from ${JSON.stringify(`${ROOT}packages/server/dist/log/events.js`)};
      globalThis.setImmediate = globalThis.setTimeout = globalThis.setInterval = () => {};
      const event = (id) => "open\n1000\n" + id + "\n127.0.0.1:1\n\n\0";
      const batches = [[event(1), 5], [event(22), 0], [event(3), 7]];
      const log = new AccessLog("json", () => {
        const [events, dropped] = batches.shift();
        return { events: parseEvents(Buffer.from(events)), dropped };
      });
      log.onEvents();
      log.onEvents();
      console.error(batches.length === 2);`;
    const { stdout, stderr } = await runScript(t, script).exit;
    assert.deepEqual(
      parseLines(stdout).map(({ connection, events }) => connection ?? `dropped ${events}`),
      [1, "dropped 5", 22, 3, "dropped 7"],
    );
    assert.equal(stderr, "true\n");
  });

  test("counts what a full disk refuses", LINUX, async (t) => {
    const script = `
      import { serve } from "handoff-http";
      const fetch = () => new Response();
      const server = serve({ port: 0, hostname: "127.0.0.1", log: "text", fetch });
      await globalThis.fetch(server.url);
      await server.stop();
      process.exit(0);`;
    const command = [process.execPath, "--input-type=module", "-e", script];
    const { code, stderr } = await launch(t, "sh", ["-c", 'exec "$@" >/dev/full', "sh", ...command])
      .exit;
    assert.equal(code, 1);
    assert.match(stderr, /lost 3 log events: ENOSPC/);
  });
});
