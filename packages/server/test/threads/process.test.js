// An app in threads sees the process that it would see with one, and the library has the same.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { serveThreads } from "handoff-http";
import { launch, listening, ROOT, runCli } from "../support/child.js";
import { clientsOf, until } from "../support/harness.js";
import { fromEachSeat, seatsOf, serveThreaded, stageFor, THREADED } from "../support/threads.js";
import { scratchFolder } from "../support/workers.js";

const linesOf = ({ stdout }) => stdout.trim().split("\n").slice(1).sort();

test("a stop lets requests finish, and each thread hears the signal and runs afterStop", async (t) => {
  const release = { listens: ["SIGTERM", "SIGQUIT"], exitCode: 4 };
  const app = await serveThreaded(t, ["--threads=2"], { release });
  app.child.kill("SIGQUIT");
  await until(() => app.output.stdout.match(/SIGQUIT/g)?.length === 2);
  const open = app.ask("/?wait=a");
  await app.begun("a");
  app.child.kill("SIGTERM");
  await until(() => app.output.stdout.match(/SIGTERM/g)?.length === 2);
  assert.doesNotMatch(app.output.stdout, /afterStop/);
  app.unblock("a");
  assert.equal((await open).status, 200);
  const result = await app.exit;
  const expected = ["SIGQUIT", "SIGTERM", "afterStop v1", "exit 4"].flatMap((it) => [
    `${it} 1`,
    `${it} 2`,
  ]);
  assert.deepEqual(
    [result.code, linesOf(result), result.stderr.match(/handoff/)],
    [4, expected, null],
  );
});

test("a second signal ends a process whose thread is stuck", async (t) => {
  const app = await serveThreaded(t, ["--threads=2"]);
  const stuck = app.ask("/?block=never").catch(() => ({ status: "cut" }));
  await app.begun("never");
  const signals = setInterval(() => app.child.kill("SIGTERM"), 200);
  t.after(() => clearInterval(signals));
  assert.deepEqual([(await stuck).status, (await app.exit).code], ["cut", 1]);
});

test("process.exit ends the process with its code, and nothing that was printed is lost", async (t) => {
  const app = await serveThreaded(t, ["--threads=2"], { release: { listens: [] } });
  app.ask("/?print=first&block=a&print=last&exit=3").catch(() => {});
  await app.printed(/first/);
  app.unblock("a");
  const result = await app.exit;
  assert.deepEqual([result.code, linesOf(result)], [3, ["exit 3 1", "exit 3 2", "first", "last"]]);
});

test("server.stop() in one thread stops the server, and the process then ends by itself", async (t) => {
  const app = await serveThreaded(t, ["--threads=2"]);
  assert.equal((await app.ask("/?stop")).status, 200);
  assert.deepEqual(await app.exit.then(({ code, stderr }) => [code, stderr]), [0, ""]);
});

test("Bun.serve works, and the app sees the command's arguments", async (t) => {
  const path = `${scratchFolder(t)}/app.mjs`;
  writeFileSync(
    path,
    `const server = Bun.serve({ fetch: () => Response.json([server.port, process.argv.slice(2)]) });`,
  );
  const args = [path, "--bun", "--port=0", "--threads=auto"];
  const app = await listening(runCli(t, args));
  assert.deepEqual(await clientsOf(t, app.url).json(), [app.port, args]);
  assert.ok(Number(/with (\d+) thread/.exec(app.output.stdout)[1]) <= availableParallelism());
});

test("--watch restarts when a file changes that only the threads have loaded", async (t) => {
  const folder = scratchFolder(t);
  writeFileSync(`${folder}/word.mjs`, `export default "old";`);
  writeFileSync(
    `${folder}/app.mjs`,
    `import word from "./word.mjs"; console.log("loaded " + word); export default { fetch() {} };`,
  );
  const run = runCli(t, [`${folder}/app.mjs`, "--port=0", "--threads=2", "--watch"]);
  try {
    await run.printed(/Listening/);
    // The watcher may start a moment after the app.
    const saves = setInterval(
      () => writeFileSync(`${folder}/word.mjs`, `export default "new";`),
      1000,
    );
    await run.printed(/loaded new/).finally(() => clearInterval(saves));
  } finally {
    run.child.kill("SIGTERM");
    await run.exit;
  }
});

test("the library serves a module from threads, replaces them, and stops", async (t) => {
  const { folder, deploy } = stageFor(t);
  process.env.TEST_FOLDER = folder;
  const server = await serveThreads(THREADED, { threads: 2, port: 0, hostname: "127.0.0.1" });
  t.after(() => server.stop(true));
  const app = clientsOf(t, server.url);
  assert.deepEqual([server.threads, server.handoff], [2, "ring"]);
  assert.deepEqual(seatsOf(await fromEachSeat(2, app.json)), [1, 2]);
  const ws = await app.webSocket("/room");
  await ws.next();
  assert.deepEqual(
    [server.subscriberCount("/room"), server.publish("/room", "hi"), await ws.next()],
    [1, 2, "hi"],
  );

  deploy({ throws: true });
  await assert.rejects(server.replaceThreads(), /the release is broken/);
  deploy({ version: "v2" });
  await server.replaceThreads();
  assert.deepEqual([(await app.json()).version, (await ws.closed)[0]], ["v2", 1001]);
  await server.stop();
  await assert.rejects(fetch(server.url));

  deploy({ throws: true });
  await assert.rejects(serveThreads(THREADED, { threads: 1, port: 0 }), /the release is broken/);
  await assert.rejects(
    serveThreads(THREADED, { fetch() {} }),
    /fetch cannot be passed to a thread/,
  );
  await assert.rejects(serveThreads({ fetch() {} }), /must be the path or the URL of a module/);
});

test("a script that has stopped its threads ends, from CommonJS too", async (t) => {
  const { folder } = stageFor(t);
  const script = `require("handoff-http").serveThreads(process.argv[1], { threads: 2, port: 0 })
    .then(async (server) => { await fetch(server.url); await server.stop(); console.log("stopped"); })`;
  const flags = process.features.require_module ? ["--no-experimental-require-module"] : [];
  const options = { cwd: ROOT, env: { TEST_FOLDER: folder } };
  const run = launch(t, process.execPath, [...flags, "-e", script, THREADED], options);
  const { code, stdout, stderr } = await run.exit;
  assert.deepEqual(
    [code, /^(afterStop.*\n){2}stopped\n$/.test(stdout)],
    [0, true],
    stdout + stderr,
  );
});
