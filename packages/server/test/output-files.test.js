import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";

const SOURCE = 'export default { fetch: () => new Response("mine") }; // "format":"handoff-trace"';

function scratchFolder(t) {
  const folder = fs.mkdtempSync(`${tmpdir()}/handoff-output-`);
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

const tracing = (path) => [fixture("delays.mjs"), "--port=0", "--trace", path];
const ask = async ({ url }, path) => (await fetch(new URL(path, url))).text();

function labelsIn(path) {
  const { traceEvents } = JSON.parse(fs.readFileSync(path, "utf8"));
  return [...new Set(traceEvents.flatMap(({ args }) => args.label ?? []))].join();
}

async function traceOne(t, file, path) {
  const app = await listening(runCli(t, tracing(file)));
  await ask(app, path);
  app.child.kill("SIGINT");
  return app.exit;
}

test("--trace refuses what is not a trace, and leaves it as it was", async (t) => {
  const folder = scratchFolder(t);
  const files = { "app.mjs": SOURCE, "package.json": "{}", "other.json": '{"traceEvents":[]}' };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(`${folder}/${name}`, text);
  fs.symlinkSync("app.mjs", `${folder}/link.json`);
  const refusals = [...Object.keys(files), "link.json", ""].map(async (name) => {
    // With the flag's value forgotten, the app's name is taken for it, and the lab is served.
    const { code, stderr } = await runCli(t, ["--port=0", "--trace", `${folder}/${name}`]).exit;
    assert.equal(code, 1);
    assert.match(stderr, /^handoff: cannot write the trace: .* exists and is not a trace.*\n$/);
  });
  await Promise.all(refusals);
  for (const [name, text] of Object.entries(files))
    assert.equal(fs.readFileSync(`${folder}/${name}`, "utf8"), text);
  assert.equal(fs.readdirSync(folder).length, 4);
});

test("each save keeps the earlier traces, and a link stays a link", async (t) => {
  const folder = scratchFolder(t);
  const link = `${folder}/link.json`;
  fs.symlinkSync("t.json", link);
  await traceOne(t, link, "/one");
  fs.chmodSync(link, 0o600);
  const app = await listening(runCli(t, tracing(link)));
  for (const [index, path] of ["/two", "/three"].entries()) {
    await ask(app, path);
    app.child.kill("SIGUSR2");
    await app.printed(new RegExp(`(Saved the trace.*){${index + 1}}`, "s"));
  }
  app.child.kill("SIGINT");
  await app.exit;
  const names = ["link.json", "t.json", "t.old-1.json", "t.old-2.json"];
  assert.deepEqual(fs.readdirSync(folder).sort(), names);
  assert.deepEqual(
    names.map((name) => labelsIn(`${folder}/${name}`)),
    ["GET /three", "GET /three", "GET /one", "GET /two"],
  );
  assert.ok(fs.lstatSync(link).isSymbolicLink());
  assert.equal(fs.statSync(link).mode & 0o777, 0o600);
});

test("a file that takes the trace's name during the run stays, and so does the trace", async (t) => {
  const folder = scratchFolder(t);
  const app = await listening(runCli(t, tracing(`${folder}/t.json`)));
  await ask(app, "/one");
  fs.writeFileSync(`${folder}/t.json`, SOURCE);
  app.child.kill("SIGINT");
  assert.match((await app.exit).stdout, /Saved the trace to .*t\.new-1\.json/);
  assert.equal(fs.readFileSync(`${folder}/t.json`, "utf8"), SOURCE);
  assert.equal(labelsIn(`${folder}/t.new-1.json`), "GET /one");
});

test("a save that breaks off leaves the earlier trace, from 0.1.0 too, and nothing else", async (t) => {
  const folder = scratchFolder(t);
  const released = `${ROOT}packages/server/test/released/saved-by-0.1.0/trace.json`;
  fs.copyFileSync(released, `${folder}/t.json`);
  // No file may grow past one block, as on a disk that has filled.
  const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, "serve.js"];
  const app = await listening(launch(t, "sh", [...limited, ...tracing(`${folder}/t.json`)]));
  await ask(app, "/one");
  app.child.kill("SIGINT");
  assert.match((await app.exit).stderr, /cannot write the trace: EFBIG/);
  assert.deepEqual(fs.readdirSync(folder), ["t.json"]);
  assert.deepEqual(fs.readFileSync(`${folder}/t.json`), fs.readFileSync(released));
});

test("a named pipe gets the trace, and is not replaced", async (t) => {
  const pipe = `${scratchFolder(t)}/pipe`;
  await launch(t, "mkfifo", [pipe]).exit;
  const reader = launch(t, "cat", [pipe]);
  await traceOne(t, pipe, "/one");
  assert.equal(JSON.parse((await reader.exit).stdout).otherData.requests, 1);
  assert.ok(fs.statSync(pipe).isFIFO());
});
