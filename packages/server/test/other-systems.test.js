// What macOS and Windows lack is an error that says so. The process only claims to be on them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, runCli } from "./support/child.js";

const REFUSALS = [
  ["win32", ["--handoff=inline"], /the inline handoff does not work on Windows; use ring/],
  ["win32", ["--unix=app.sock"], /unix does not work on Windows; listen on a port/],
  ["win32", ["--reuse-port"], /reusePort does not work on Windows/],
  ["darwin", ["--reuse-port"], /reusePort does not work on macOS/],
  ["darwin", ["--workers=2"], /--workers without --node does not work on macOS/],
];

function runOn(t, platform, args) {
  const claim = `Object.defineProperty(process, "platform", { value: "${platform}" })`;
  const preloads = [
    fixture("on-loopback.mjs"),
    // The addon has been loaded by then.
    `data:text/javascript,${encodeURIComponent(claim)}`,
  ];
  const NODE_OPTIONS = preloads.map((it) => `--import ${it}`).join(" ");
  return runCli(t, [fixture("service.mjs"), ...args], { NODE_OPTIONS });
}

for (const [platform, args, message] of REFUSALS) {
  test(`${args} on ${platform}`, async (t) => {
    const { code, stderr } = await runOn(t, platform, args).exit;
    assert.equal(code, 1);
    assert.match(stderr, message);
  });
}

test("the default mode on Windows is ring", async (t) => {
  const [, mode] = await runOn(t, "win32", []).printed(/Listening on .*(inline|ring)/);
  assert.equal(mode, "ring");
});
