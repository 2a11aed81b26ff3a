// The packages that a registry gets, made from this checkout's build, as npm installs them.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { glibcVersionsAbove } from "../../scripts/cross.js";
import { packPlatform, packServer } from "../../scripts/pack.js";
import { PLATFORMS } from "../../scripts/platforms.js";
import { launch, listening, ROOT } from "./support/child.js";
import { DEPENDENCIES, startRegistry } from "./support/registry.js";
import { findTool } from "./support/tools.js";
import { scratchFolder } from "./support/workers.js";

const OWN = `${process.platform}-${process.arch}`;
const PLATFORM = PLATFORMS.find(({ name }) => name.startsWith(OWN));
const ADDON_PACKAGE = `handoff-http-${PLATFORM?.name}`;

const FETCH_APP = `import { serve } from "handoff-http";
console.log(serve({ port: 0, hostname: "127.0.0.1", fetch: () => new Response("fetch") }).url.href);`;
const NODE_APP = `const server = require("node:http").createServer((_, response) => response.end(server.handoff));
server.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port + "/"));`;

const BLOCK =
  "const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);";
const RACED_APPS = {
  "hono.cjs": `import { Hono } from "hono"; ${BLOCK}
    const { fetch } = new Hono().get("/", (c) => c.text("ok")).get("/slow", (c) => c.text(block()));
    export default { fetch, routes: { "/health": new Response("ok") } };`,
  "express.cjs": `import express from "express"; ${BLOCK}
    express().get("/", (_, it) => it.send("ok")).get("/slow", (_, it) => it.send(block())).listen(80);`,
};

test("the prebuilt packages", {
  timeout: 300_000,
  skip: !PLATFORM && `none is for ${OWN}`,
}, async (t) => {
  const [tarballs, cwd, elsewhere] = [1, 2, 3].map(() => scratchFolder(t));
  packServer(tarballs);
  const addon = `${ROOT}packages/server/dist/handoff.${OWN}.node`;
  packPlatform(PLATFORM, { addon, generator: `${ROOT}bench/dist/handoff-load` }, tarballs);
  const registry = await startRegistry(t, tarballs);
  fs.mkdirSync(`${cwd}/bin`);
  fs.symlinkSync(process.execPath, `${cwd}/bin/node`);
  const env = { PATH: `${cwd}/bin`, npm_config_cache: `${cwd}/cache` };
  const node = (...args) => launch(t, process.execPath, args, { cwd, env });
  const answer = async (...args) => (await fetch((await listening(node(...args))).url)).text();
  const complaint = async (...args) => {
    const { code, stderr } = await node(...args).exit;
    assert.equal(code, 1);
    return stderr;
  };
  const bundle = (format, outfile, external) => {
    const options = { bundle: true, platform: "node", logLevel: "silent" };
    return build({ ...options, entryPoints: [`${cwd}/fetch.mjs`], format, outfile, external });
  };
  fs.writeFileSync(`${cwd}/package.json`, "{}");
  fs.writeFileSync(`${cwd}/fetch.mjs`, FETCH_APP);
  fs.writeFileSync(`${cwd}/node.cjs`, NODE_APP);

  await t.test("install with no compiler, shell or script, and nothing else", async () => {
    const flags = [`--registry=${registry}`, "--no-audit", "--no-update-notifier"];
    const { code, stderr } = await node(findTool("npm"), "install", ...flags, "handoff-http").exit;
    assert.equal(code, 0, stderr);
    const installed = fs.readdirSync(`${cwd}/node_modules`).filter((name) => name[0] !== ".");
    assert.deepEqual(installed, ["handoff-http", ADDON_PACKAGE, ...DEPENDENCIES].sort());
    const files = fs.readdirSync(`${cwd}/node_modules/handoff-http`, { recursive: true });
    assert.deepEqual(
      files.filter((name) => name.endsWith(".node")),
      [],
    );
    const licences = fs.readFileSync(`${cwd}/node_modules/${ADDON_PACKAGE}/licences.txt`, "utf8");
    assert.match(licences, /rustls \d/);
  });

  await t.test("serve a fetch app, a node:http app and the lab", async () => {
    assert.equal(await answer("fetch.mjs"), "fetch");
    assert.equal(await answer("--import", "handoff-http/register", "node.cjs"), "inline");
    assert.match(await answer("node_modules/handoff-http/serve.js", "--port=0"), /<h1>/);
  });

  await t.test("`handoff bench` recommends a way to run a Hono and an Express app", async () => {
    for (const [name, code] of Object.entries(RACED_APPS)) {
      const stdin = { contents: code, resolveDir: `${ROOT}packages/server` };
      await build({
        stdin,
        bundle: true,
        platform: "node",
        outfile: `${cwd}/${name}`,
        logLevel: "silent",
      });
      const flags = "--path=/ --path=/slow --processes=1 --seconds=0.05 --warmup=0".split(" ");
      const run = await node("node_modules/handoff-http/serve.js", "bench", name, ...flags).exit;
      assert.equal(run.code, 0, run.stderr);
      assert.match(run.stderr, /^The app's handlers will really run/);
      assert.ok(
        run.stdout.split("\n").every((line) => line.length <= 100),
        run.stdout,
      );
      const said = run.stdout.replaceAll("\n  ", " ");
      assert.match(said, /^- Run it (in the default mode|with --)/);
      assert.match(said, /times that of (Node's own server|node:cluster)/);
      assert.match(said, /Left out: bun is not installed[\s\S]*Nothing was pinned/);
      const [quick, slow] = said.match(/(?<=takes )[\d.]+(?= ms)/g).map(Number);
      assert.ok(quick < slow && slow >= 5, said);
      assert.match(fs.readFileSync(`${cwd}/${/report is in (.*)/.exec(said)[1]}`, "utf8"), /<svg/);
    }
    const { stdout } = await node("node_modules/handoff-http/serve.js", "--version").exit;
    assert.equal(stdout, `${JSON.parse(fs.readFileSync(`${ROOT}package.json`)).version}\n`);
  });

  for (const [format, file] of Object.entries({ cjs: "bundle.cjs", esm: "bundle.mjs" })) {
    await t.test(
      `a ${format} bundle finds the addon, or names the flag that it needs`,
      async () => {
        await bundle(format, `${cwd}/out/${file}`);
        assert.equal(await answer(`out/${file}`), "fetch");
        fs.copyFileSync(`${cwd}/out/${file}`, `${elsewhere}/${file}`);
        assert.match(await complaint(`${elsewhere}/${file}`), /bundled.* --external:handoff-http/);
      },
    );
  }

  await t.test("a damaged or missing addon is named, before the app listens", async () => {
    const folder = `${cwd}/node_modules/${ADDON_PACKAGE}`;
    fs.rmSync(`${folder}/handoff.node`);
    fs.writeFileSync(`${folder}/handoff.node`, "no library");
    assert.match(await complaint("fetch.mjs"), RegExp(`${ADDON_PACKAGE} does not load .*git URL`));
    fs.rmSync(folder, { recursive: true });
    const missing = RegExp(`no addon for ${OWN}: run \`npm install ${ADDON_PACKAGE}\``);
    assert.match(await complaint("--import", "handoff-http/register", "node.cjs"), missing);
  });

  await t.test("the loader and the workflow know every platform", async () => {
    const workflow = fs.readFileSync(`${ROOT}.github/workflows/packages.yml`, "utf8");
    const complaintOn = (platform, arch) => {
      const [os, cpu] = [platform, arch].map((value) => JSON.stringify({ value }));
      const script = `import("handoff-http").then(({ file }) => file("a.txt").type);
        Object.defineProperties(process, { platform: ${os}, arch: ${cpu} });`;
      return complaint("-e", script);
    };
    const complaints = await Promise.all(PLATFORMS.map((it) => complaintOn(...it.name.split("-"))));
    for (const [index, { name, target }] of PLATFORMS.entries()) {
      assert.match(workflow, RegExp(`platform: ${name},[^}]* target: ${target}\\b`));
      assert.match(complaints[index], RegExp(`npm install .*handoff-http-${name}`));
    }
    assert.match(await complaintOn("freebsd", "x64"), /freebsd-x64: none is prebuilt.*git URL/);
  });
});

test("a glibc that is too new is found by its number", () => {
  const library = Buffer.from("GLIBC_2.2.5\0GLIBC_2.3\0GLIBC_2.28\0GLIBC_2.34\0GLIBC_2.34\0");
  assert.deepEqual(glibcVersionsAbove("2.28", library), ["2.34"]);
});
