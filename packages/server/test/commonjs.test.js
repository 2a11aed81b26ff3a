// The package under `require`: in Node, with and without its loading of ES modules, and in Jest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { testCertificate } from "./support/certificates.js";
import { listening, ROOT } from "./support/child.js";
import { HANDOFFS } from "./support/harness.js";
import { project } from "./support/project.js";

const JEST = `${ROOT}packages/server/node_modules/jest/bin/jest.js`;
const ESBUILD = JSON.stringify(`${ROOT}node_modules/esbuild`);

/** As tsx does, this compiles every ES module that is required, and so makes a copy of it. */
const COMPILING_LOADER = `const { transformSync } = require(${ESBUILD});
  const nodesOwn = require.extensions[".js"];
  require.extensions[".js"] = (module, path) => {
    if (!/dist.*\\.m?js$/.test(path)) return nodesOwn(module, path);
    const options = { format: "cjs", define: { "import.meta.url": "undefined" } };
    module._compile(transformSync(require("fs").readFileSync(path, "utf8"), options).code, path);
  };`;

const LOADERS = {
  "Node's loader": [],
  "a Node that cannot require an ES module": ["--no-experimental-require-module"],
  "a loader that compiles ES modules": ["--require", "./loader.cjs"],
};

const ONE_COPY = `const assert = require("node:assert/strict");
  const names = ["handoff-http", "handoff-http/http", "handoff-http/https"];
  const imports = () => Promise.all(names.map((name) => import(name)));
  (async () => {
    if (process.argv[2] === "import") await imports();
    const required = names.map((name) => require(name));
    for (const [index, imported] of (await imports()).entries()) {
      const keys = Object.keys(imported).filter((key) => key !== "__esModule");
      assert.ok(keys.includes("serve") || keys.includes("createServer"));
      for (const key of keys) assert.equal(required[index][key], imported[key], key);
    }
    require("handoff-http/bun");
    await import("handoff-http/register");
    if (!process.execArgv.includes("./loader.cjs")) assert.equal(Bun.serve, required[0].serve);
    console.log(require("node:http").createServer({ handoff: "ring" }).handoff);
  })();`;

for (const [loader, flags] of Object.entries(LOADERS)) {
  test(`import and require give one copy, under ${loader}`, async (t) => {
    const { node } = project(t, { "loader.cjs": COMPILING_LOADER, "main.cjs": ONE_COPY });
    for (const first of ["import", "require"]) {
      const { stdout, stderr } = await node([...flags, "main.cjs", first]).exit;
      assert.equal(stdout, "ring\n", stderr);
    }
  });

  test(`the command knows the file() of an app that requires it, under ${loader}`, async (t) => {
    const { node } = project(t, {
      "loader.cjs": COMPILING_LOADER,
      "a.txt": "from a file",
      "app.cjs": 'module.exports = { routes: { "/": require("handoff-http").file("a.txt") } };',
    });
    const { url } = await listening(node([...flags, `${ROOT}serve.js`, "app.cjs", "--port=0"]));
    assert.equal(await (await fetch(url)).text(), "from a file");
  });
}

const { cert, key } = testCertificate();
const JEST_TESTS = {
  "fetch.test.js": `const { serve, file, CookieMap } = require("handoff-http");
    test.each(${JSON.stringify(HANDOFFS)})("serve() in %s", async (handoff) => {
      const server = serve({
        handoff,
        port: 0,
        hostname: "127.0.0.1",
        metrics: { port: 0 },
        routes: {
          "/file": file(__filename),
          "/echo": async (request) => new Response(await request.arrayBuffer()),
          "/proxy": (request) => fetch(new URL("/fixed", request.url)),
          "/fixed": new Response("fixed"),
        },
      });
      const text = async (path, init) => (await fetch(new URL(path, server.url), init)).text();
      expect(await text("/echo", { method: "POST", body: "hello" })).toBe("hello");
      expect(await text("/file")).toContain("CookieMap");
      expect(await text("/proxy")).toBe("fixed");
      expect(new CookieMap("a=1").get("a")).toBe("1");
      await server.stop(true);
    });`,
  "bun.test.js": `require("handoff-http/bun");
    test("Bun.serve", async () => {
      const server = Bun.serve({ port: 0, hostname: "127.0.0.1", fetch: () => Response.json(1) });
      expect(await (await fetch(server.url)).json()).toBe(1);
      await server.stop(true);
    });`,
  "node.test.js": `const { once } = require("node:events");
    const { text } = require("node:stream/consumers");
    const tls = ${JSON.stringify({ cert, key })};
    const modules = ["handoff-http/http", "handoff-http/https", "node:http"];
    const cases = modules.flatMap((name) => ${JSON.stringify(HANDOFFS)}.map((mode) => [name, mode]));
    test.each(cases)("%s in %s", async (name, handoff) => {
      if (name === "node:http") require("handoff-http/register");
      const { createServer, get } = require(name);
      const server = createServer({ ...tls, handoff }, (_, response) => response.end(server.handoff));
      await once(server.listen(0, "127.0.0.1"), "listening");
      const request = get({ host: "127.0.0.1", port: server.address().port, ca: tls.cert, agent: false });
      expect(await text((await once(request, "response"))[0])).toBe(handoff);
      await once(server.close(), "close");
    });`,
};

test("Jest's CommonJS tests", async (t) => {
  const config = { jest: { transform: {}, cacheDirectory: "<rootDir>/cache", watchman: false } };
  const { node } = project(t, { ...JEST_TESTS, "package.json": JSON.stringify(config) });
  // Jest looks for open handles before it exits, so a handle cannot hang this test.
  const flags = ["--detectOpenHandles", "--forceExit", "--json"];
  const { stdout, stderr } = await node([JEST, ...flags]).exit;
  const { numPassedTests, success, openHandles } = JSON.parse(stdout);

  await t.test("require each entry point, and serve by it", () => {
    assert.deepEqual([success, numPassedTests], [true, 1 + 4 * HANDOFFS.length], stderr);
  });
  await t.test("leave no open handle", () => assert.equal(openHandles.length, 0, stderr));
});
