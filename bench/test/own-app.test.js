// Each target of `--app` serves the whole app, or says that it cannot.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { probeOwnApp } from "../dist/server-benchmark/own-app.js";
import { startServer } from "../dist/server-benchmark/server.js";
import { TARGETS } from "../dist/server-benchmark/targets.js";
import { UNPINNED } from "../dist/shared/layout.js";

const RIGHT = 'new Response("right", { status: 202 })';

const APPS = {
  "routes and no fetch": {
    code: `export default { routes: { "/": () => ${RIGHT} } };`,
    unable: ["node"],
  },
  "an error handler, compiled to CommonJS": {
    extension: "cjs",
    code: `Object.defineProperty(exports, "__esModule", { value: true });
      exports.default = { async fetch() { throw new Error(); }, error: () => ${RIGHT} };`,
  },
  "TLS, a log, metrics and a place of its own": {
    code: `export default {
      tls: { cert: "not here", key: "not here" }, unix: "/no/such/socket", log: "json", metrics: true,
      fetch: ({ url }) => (url.startsWith("https:") ? ${RIGHT} : new Response("wrong")),
    };`,
    notes: [/Only Handoff has .*: metrics, log\./, /a test certificate/],
  },
  "a router that is a Proxy": {
    code: `export default new Proxy({ routes: [], fetch: () => ${RIGHT} }, {
      get: (router, name) => router[name] ?? (() => {}),
    });`,
  },
};

for (const [title, { code, extension = "mjs", unable = [], notes = [] }] of Object.entries(APPS)) {
  test(`an app with ${title}`, async (t) => {
    const folder = mkdtempSync(`${tmpdir()}/handoff-bench-`);
    t.after(() => rmSync(folder, { recursive: true }));
    const file = `${folder}/app.${extension}`;
    writeFileSync(file, code);
    const request = { method: "GET", path: "/", headers: {}, expected: { statuses: [202] } };
    const probed = await probeOwnApp({ file, requests: [request] });
    assert.equal(probed.notes.length, notes.length);
    for (const [index, note] of notes.entries()) assert.match(probed.notes[index], note);

    for (const name of ["inline", "node", "bun"]) {
      const { command } = TARGETS[name].launch(probed.scenario);
      assert.equal(command === undefined, unable.includes(name), name);
      if (command === undefined) continue;
      // A server starts only if it gives the expected status.
      const { child } = await startServer(command, UNPINNED, probed.scenario);
      await child.stop();
    }
  });
}
