// Starts the product as a user does: by the package's name, or by serve.js.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { serve } from "handoff-http";
import { runCli } from "../support/child.js";
import { clientsOf } from "../support/harness.js";

export const STAGES = ["socket", "encode", "to-js", "handler", "to-rust", "write"];

export const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

export function start(t, options) {
  const server = serve({ port: 0, hostname: "127.0.0.1", ...options });
  const clients = clientsOf(t, server.url);
  t.after(() => server.stop(true));
  return { server, ...clients };
}

/** Finds the URL in a banner or in a JSON line. */
export async function command(t, args, env) {
  const running = runCli(t, args, env);
  const [url] = await running.printed(/https?:\/\/[\w.]+:\d+\//);
  const stop = async (signal = "SIGTERM") => {
    running.child.kill(signal);
    const ended = await running.exit;
    assert.equal(ended.code, 0, ended.stderr);
    return ended;
  };
  return { ...running, ...clientsOf(t, url), url: new URL(url), stop };
}

export function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-released-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Later releases may add fields. A type, such as `Number`, or a pattern stands for any match. */
export function assertHas(actual, expected) {
  for (const [name, wanted] of Object.entries(expected)) {
    const [value, what] = [actual?.[name], `${name} of ${JSON.stringify(actual)}`];
    if (wanted instanceof RegExp) assert.match(value, wanted, what);
    else if (typeof wanted === "function") assert.equal(value?.constructor, wanted, what);
    else assert.deepEqual(value, wanted, what);
  }
}
