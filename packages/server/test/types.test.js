// The declarations that the package ships, as a strict project compiles against them.

import assert from "node:assert/strict";
import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./support/child.js";
import { project } from "./support/project.js";

const NODE_TYPES = {
  20: `${ROOT}node_modules/@types/node`,
  26: `${ROOT}packages/server/node_modules/@types/node26`,
};

const PROGRAM = `import "handoff-http/bun";
import "handoff-http/register";
import { createServer as createOnNode } from "node:http";
import { defineApp, type ServeOptions, serve } from "handoff-http";
import http, { createServer, type IncomingMessage } from "handoff-http/http";
import * as https from "handoff-http/https";
serve({ routes: { "/:id": (request) => new Response(request.params.id) } });
const mode: string | undefined = createOnNode({ handoff: "ring" }).handoff;
createOnNode().listen(mode).stats().fallbacks.upgrade.toFixed();
defineApp({ routes: { "/:id": { GET: ({ params }) => new Response(params.id.trim()) } } });
// @ts-expect-error The path has no such parameter.
defineApp({ routes: { "/:id": ({ params }) => new Response(params.name) } });
// @ts-expect-error Nor has it here.
({ routes: { "/:id": ({ params }) => new Response(params.name) } }) satisfies ServeOptions<undefined, "/:id">;
const count: number = createServer({ handoff: "ring" }, (_: IncomingMessage) => {}).stats().totalRequests;
// @ts-expect-error The types would be worthless if they took this.
http.createServer({ handoff: "pigeon" });
https.createServer({ cert: "", key: "" }).listen(count).handoff?.toUpperCase();
`;

for (const [version, folder] of Object.entries(NODE_TYPES)) {
  test(`every entry point compiles with @types/node ${version}, imported or required`, async (t) => {
    const { cwd, node } = project(t, { "a.mts": PROGRAM, "b.cts": PROGRAM });
    mkdirSync(`${cwd}/types`);
    symlinkSync(realpathSync(folder), `${cwd}/types/node`);
    const { code, stdout } = await node([
      `${ROOT}node_modules/typescript/bin/tsc`,
      ..."--strict --noEmit --listFiles --module node16 --lib es2023".split(" "),
      ..."--typeRoots types --types node a.mts b.cts".split(" "),
    ]).exit;
    assert.equal(code, 0, stdout.replace(/^\/.*\n/gm, ""));
    assert.deepEqual([...new Set(stdout.match(/(?<=@types\+node@)\d+/g))], [version]);
    // The inside of node:http changes with Node, and so would break with some version of its types.
    assert.doesNotMatch(stdout, /server\/dist\/node\//);
  });
}
