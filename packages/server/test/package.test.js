import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { launch, listening, ROOT } from "./support/child.js";
import { DEPENDENCIES, startRegistry } from "./support/registry.js";
import { findTool } from "./support/tools.js";

const APP = `import { type ServerWebSocket, serve } from "handoff-http";
const server = serve({
  port: 0,
  hostname: "127.0.0.1",
  fetch: (request, server) =>
    server.upgrade(request, { data: { name: "a" } }) ? undefined : new Response("library"),
  websocket: { message: (ws: ServerWebSocket<{ name: string }>) => ws.send(ws.data.name) },
});
// @ts-expect-error The types would be worthless if they took this.
const count: string = server.stats().totalRequests;
console.log(server.url.href, count);
`;

test("the tarball installs outside the checkout, with no Rust", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/handoff-package-`);
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(`${folder}/bin`);
  symlinkSync(process.execPath, `${folder}/bin/node`);
  symlinkSync("/bin/sh", `${folder}/bin/sh`);
  const env = {
    PATH: `${folder}/bin`,
    // The checkout is built, and other tests are using that build.
    HANDOFF_INSTALLING: "1",
    npm_config_registry: await startRegistry(t),
    npm_config_cache: `${folder}/cache`,
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  const start = (command, args, cwd = folder) => launch(t, command, args, { cwd, env });
  const run = async (...command) => {
    const { code, stdout, stderr } = await start(...command).exit;
    assert.equal(code, 0, stdout + stderr);
  };
  const answer = async (...command) =>
    (await fetch((await listening(start(...command))).url)).text();

  await run(findTool("npm"), ["pack", "--pack-destination", folder], ROOT);
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  const tool = (name) => realpathSync(`${ROOT}node_modules/${name}`);
  await run(process.execPath, [tool("publint/src/cli.js"), "--strict", tarball]);
  const attw = [tool("@arethetypeswrong/cli/dist/index.js"), "--no-definitely-typed", tarball];
  await run(process.execPath, attw);
  await run(findTool("npm"), ["install", `./${tarball}`]);
  const installed = readdirSync(`${folder}/node_modules`).filter((name) => !name.startsWith("."));
  assert.deepEqual(installed, ["handoff-http", ...DEPENDENCIES].sort());

  await run(process.execPath, ["-e", 'assert(require("handoff-http").serve instanceof Function)']);

  const handoff = `${folder}/node_modules/.bin/handoff`;
  writeFileSync(`${folder}/app.mjs`, 'export default { fetch: () => new Response("command") };');
  assert.equal(await answer(handoff, ["app.mjs", "--port=0"]), "command");
  const lab = await listening(start(handoff, ["--port=0"]));
  const paths = new Set(["/", "/transfer", "/ndt7", "/round-trip", "/workers"]);
  for (const path of paths) {
    const response = await fetch(new URL(path, lab.url));
    assert.equal(response.status, 200, path);
    const links = (await response.text()).matchAll(/["'`]((?:\/assets|\.)\/[\w./-]+)["'`]/g);
    for (const [, link] of links) paths.add(new URL(link, response.url).pathname);
  }
  assert.ok([...paths].filter((path) => /worker.*\.js$/.test(path)).length >= 4, [...paths].join());

  writeFileSync(`${folder}/typed.ts`, APP);
  const types = ["--typeRoots", `${ROOT}node_modules/@types`, "--types", "node"];
  const tsc = [`${ROOT}node_modules/typescript/bin/tsc`, "--strict", "--module", "nodenext"];
  await run(process.execPath, [...tsc, ...types, "typed.ts"]);
  assert.equal(await answer(process.execPath, ["typed.js"]), "library");

  await t.test("the Docker guide's steps keep the user's files, and install the app", async () => {
    const guide = readFileSync(`${ROOT}docs/guides/process-managers.md`, "utf8");
    const steps = /^## Docker\s+```sh\n(.*?)^docker /ms.exec(guide)[1];
    const follow = () => spawnSync("sh", ["-c", steps], { cwd: folder, input: "" });
    const read = (name) => readFileSync(`${folder}/${name}`, "utf8");
    writeFileSync(`${folder}/.dockerignore`, "secrets");
    follow();
    const dockerfile = read("Dockerfile");
    assert.deepEqual(read(".dockerignore").split("\n", 2), ["secrets", "node_modules"]);
    writeFileSync(`${folder}/Dockerfile`, "my own");
    follow();
    assert.equal(read("Dockerfile"), "my own");

    const [, files, install] = /^COPY (.*) \.\/\nRUN npm (.*)$/m.exec(dockerfile);
    execFileSync("sh", ["-c", `mkdir image && cp ${files} app.mjs image`], { cwd: folder });
    // An image has no cache, from which npm could take a tarball that was not copied.
    const image = `${folder}/image`;
    await run(findTool("npm"), [...install.split(" "), `--cache=${image}/cache`], image);
    const [, script, app] = JSON.parse(/^CMD (.*)/m.exec(dockerfile)[1]);
    assert.equal(await answer(process.execPath, [script, app, "--port=0"], image), "command");
  });
});
