// What the command line does for an app beyond serving it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";
import { clientsOf, until } from "./support/harness.js";
import { project } from "./support/project.js";
import { LINUX } from "./support/workers.js";

const answering = (code) => `export default { fetch: async () => new Response(${code}) };`;

const textOf = async ({ url }) => (await fetch(url)).text();

for (const [APP, parts] of Object.entries({
  hono: "http ws",
  elysia: "http ws",
  h3: "http",
  ws: "ws",
})) {
  test(`${APP} works under --bun`, async (t) => {
    const { cwd } = project(t, { "a.txt": "from a file" });
    const server = await listening(
      runCli(t, [fixture("detecting-bun.mjs"), "--bun", "--port=0"], { APP, FOLDER: cwd }),
    );
    const app = clientsOf(t, server.url);
    if (parts.includes("http"))
      assert.deepEqual(
        [await app.text("/ip"), await app.text("/a.txt")],
        ["127.0.0.1", "from a file"],
      );
    if (!parts.includes("ws")) return;
    const ws = await app.webSocket("/ws");
    ws.send("hi");
    assert.equal(await ws.next(), "echo hi");
    ws.close(4001);
    await server.printed(/closed 4001/);
  });
}

test("what Bun has and the preload lacks is an error that names it, when it is used", async (t) => {
  const { stderr } = await runCli(t, [fixture("detecting-bun.mjs")], { APP: "hono" }).exit;
  assert.match(stderr, /uses the Bun global; add --bun\n$/);
  const script = `const { write, password } = Bun;
    assert.equal(process.versions.bun, undefined);
    assert.equal(Bun.env, process.env);
    assert.throws(() => write("a", "b"), /Bun.write is not available/);
    assert.throws(() => password.hash("a"), /Bun.password.hash is not available/);
    assert.throws(() => new Bun.Glob("*"), /Bun.Glob is not available/);
    assert.throws(() => String(Bun.main), /Bun.main is not available/);`;
  const { code, stderr: problem } = await launch(t, process.execPath, [
    "--import",
    "handoff-http/bun",
    "-e",
    script,
  ]).exit;
  assert.equal(code, 0, problem);
  const { run } = project(t, { "quiet.mjs": "", "imports.mjs": 'import "bun";' });
  assert.match(
    (await run(["quiet.mjs", "--bun"]).exit).stderr,
    /neither called Bun.serve.*import.meta.main/,
  );
  assert.match((await run(["imports.mjs", "--bun"]).exit).stderr, /from "handoff-http"/);
});

// The request is slow, so that it is open at the signal. The hook outlasts the second for which a
// stopped process may linger.
test("afterStop runs after the last request, and its failure is the exit code", async (t) => {
  const { run } = project(t, {
    "app.mjs": `import { setTimeout as sleep } from "node:timers/promises";
      ${answering('(console.log("began"), await sleep(300), console.log("answered"), "ok")')}
      export async function afterStop() {
        await sleep(1200);
        if (process.env.FAIL) throw new Error("no database");
        console.log("closed");
      }`,
  });
  await Promise.all(
    [[[]], [["--workers=1"]], [[], { FAIL: "1" }]].map(async ([flags, env]) => {
      const app = await listening(run(["app.mjs", "--port=0", ...flags], env));
      const answer = textOf(app);
      await app.printed(/began/);
      app.child.kill("SIGTERM");
      const { code, stdout, stderr } = await app.exit;
      assert.deepEqual([await answer, code], ["ok", env ? 1 : 0]);
      assert.match(stdout + stderr, env ? /afterStop failed.*no database/s : /answered\nclosed\n/);
    }),
  );
});

test(
  "instances share a port by --reuse-port, and a second one without it is told so",
  LINUX,
  async (t) => {
    const { run } = project(t, { "app.mjs": answering("") });
    const { port } = await listening(run(["app.mjs", "--port=0", "--reuse-port"]));
    const { stderr } = await run(["app.mjs", `--port=${port}`], { NODE_APP_INSTANCE: "1" }).exit;
    assert.match(stderr, /EADDRINUSE.*--reuse-port/);
    assert.equal((await listening(run(["app.mjs", `--port=${port}`, "--reuse-port"]))).port, port);
  },
);

// The request is slow, so that it is open at the signal.
test("a script that never gets to its end still stops gracefully", async (t) => {
  const { run } = project(t, {
    "app.mjs": `import { setTimeout as sleep } from "node:timers/promises";
      Bun.serve({ fetch: () => (console.log("began"), sleep(300, new Response("ok"))) });
      for (;;) await sleep(1000);`,
  });
  const app = await listening(run(["app.mjs", "--bun", "--port=0"]));
  const answer = textOf(app);
  await app.printed(/began/);
  app.child.kill("SIGTERM");
  assert.deepEqual([await answer, (await app.exit).code], ["ok", 0]);
});

test("--port beats the module's Unix socket", async (t) => {
  const { run } = project(t, {
    "app.mjs": 'export default { unix: "app.sock", fetch: () => new Response("ok") };',
  });
  assert.equal(await textOf(await listening(run(["app.mjs", "--port=0"]))), "ok");
});

test(".env is loaded only when asked for, however it was saved", async (t) => {
  const { run } = project(t, {
    "app.mjs": answering('["A", "B", "C"].map((name) => process.env[name]).join()'),
    ".env": '\ufeffA=1\r\n\r\n# note\r\nB="2"\r\nC=3\r\nHANDOFF=ring\r\n',
    ".env.local": "B=later",
  });
  const unasked = await listening(run(["app.mjs", "--port=0"]));
  assert.equal(await textOf(unasked), ",,");
  assert.equal(
    unasked.output.stderr,
    "handoff: .env is not loaded unless you add --env-file .env\n" +
      "handoff: .env.local is not loaded unless you add --env-file .env.local\n",
  );
  const flags = ["app.mjs", "--port=0", "--env-file", ".env", "--env-file=.env.local"];
  const asked = await listening(run(flags, { C: "outer", HANDOFF: undefined }));
  assert.deepEqual([await textOf(asked), asked.output.stderr], ["1,later,outer", ""]);
  assert.match(asked.output.stdout, /handoff: ring/);
  assert.match((await run(["app.mjs", "--env-file=none"]).exit).stderr, /none/);
});

const ENV_FILE = [
  "A=1",
  "   ",
  "B=2",
  "\t",
  "  # an indented note, with an = and a lone ' in it",
  "  C = spaced  ",
  "export D=exported # note",
  "E=",
  "F='a # b'",
  'G="line',
  "  ",
  'break"',
  'H="a\\nb"',
  "I=postgres://u:p@h/db?a=b",
  "J=é",
].join("\n");
const PRINTS_ENV =
  'console.log(JSON.stringify([..."ABCDEFGHIJ"].map((name) => process.env[name])));';

test("an env file means what it does to Bun", async (t) => {
  const { cwd, run, write } = project(t, { "a.env": ENV_FILE, "app.cjs": PRINTS_ENV });
  const bun = `${ROOT}bench/node_modules/bun/bin/bun.exe`;
  const options = { cwd, env: { DO_NOT_TRACK: "1" } };
  const { stdout } = await launch(t, bun, ["--no-install", "--env-file=a.env", "app.cjs"], options)
    .exit;
  assert.deepEqual(JSON.parse(stdout).slice(0, 5), ["1", "2", "spaced", "exported", ""]);
  for (const text of [ENV_FILE, `\ufeff${ENV_FILE.replaceAll("\n", "\r\n")}`]) {
    write("a.env", text);
    const ours = await run(["--node", "app.cjs", "--env-file=a.env"], { DOTENV_DEBUG: "1" }).exit;
    assert.deepEqual([ours.stdout, ours.stderr], [stdout, ""]);
  }
});

test("an env file that is not UTF-8 is refused", async (t) => {
  const { run } = project(t, {
    "app.cjs": "",
    "wide.env": Buffer.from("\ufeffA=1\r\n", "utf16le"),
    "latin.env": Buffer.from("# café\nA=1\nB=café\n", "latin1"),
  });
  for (const [name, what] of [
    ["wide.env", "wide.env"],
    ["latin.env", "the value of B in latin.env"],
  ]) {
    const { stderr } = await run(["app.cjs", `--env-file=${name}`]).exit;
    assert.equal(
      stderr,
      `handoff: --env-file: ${what} is not UTF-8; save the file in that encoding\n`,
    );
  }
});

test("a fetch app may be named by its folder", async (t) => {
  const { run } = project(t, {
    "package.json": '{ "main": "src/app.mjs" }',
    "src/app.mjs": answering('"found"'),
  });
  assert.equal(await textOf(await listening(run([".", "--port=0"]))), "found");
});

test("--watch serves the new code", async (t) => {
  const { run, write } = project(t, { "app.mjs": answering('"one"') });
  const app = await listening(run(["app.mjs", "--port=0", "--watch"]));
  try {
    assert.equal(await textOf(app), "one");
    const urls = () => app.output.stdout.match(/http:\S+/g);
    for (let tries = 0; urls().length < 2; tries++) {
      // Node may not be watching yet, so the change is repeated every five seconds.
      if (tries % 100 === 0) write("app.mjs", answering('"two"'));
      await sleep(50);
    }
    await until(async () => (await textOf({ url: urls().at(-1) }).catch(() => {})) === "two");
  } finally {
    app.child.kill("SIGTERM");
    await app.exit;
  }
});

test("a TypeScript app runs where Node strips types, and elsewhere the error says what to do", async (t) => {
  const { run } = project(t, { "app.mts": `const text: string = "typed"; ${answering("text")}` });
  const app = run(["app.mts", "--port=0"]);
  if (Number.parseInt(process.versions.node, 10) < 22)
    return assert.match((await app.exit).stderr, /Node 22.6.*tsx/);
  assert.equal(await textOf(await listening(app)), "typed");
  app.child.kill("SIGTERM");
  assert.equal((await app.exit).code, 0);
});

test("an ES module in a CommonJS package is told how to load", async (t) => {
  const { run } = project(t, {
    "package.json": '{ "type": "commonjs" }',
    "exports.js": answering(""),
    "imports.js": `import "node:fs"; ${answering("")}`,
  });
  for (const name of ["exports.js", "imports.js"]) {
    const { code, stderr } = await run([name, "--port=0"]).exit;
    assert.equal(code, 1);
    assert.match(stderr, /for CommonJS .*; set "type": "module" in package.json, or end .*\n$/);
  }
});

test("an app that was compiled to CommonJS is served", async (t) => {
  const compiled = `Object.defineProperty(exports, "__esModule", { value: true });
    exports.default = { fetch: () => new Response("compiled") };`;
  const { url } = await listening(project(t, { "app.cjs": compiled }).run(["app.cjs", "--port=0"]));
  assert.equal(await clientsOf(t, url).text(), "compiled");
});
