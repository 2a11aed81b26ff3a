// The library is a guest in its app's process.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "handoff-http";
import { launch } from "./support/child.js";
import { LINUX } from "./support/workers.js";

const fetch = () => new Response();

test("it serves nothing of the lab, sets no V8 flag and forces no collection", LINUX, async (t) => {
  const script = `import { readFileSync } from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    import v8 from "node:v8";
    v8.setFlagsFromString = globalThis.gc = () => process.exit(3);
    syncBuiltinESMExports();
    const { serve } = await import("handoff-http");
    const count = async (request) => new Response(\`\${(await request.arrayBuffer()).byteLength}\`);
    const server = serve({ port: 0, hostname: "127.0.0.1", fetch: count });
    const answer = await fetch(server.url, { method: "PUT", body: new Uint8Array(30_000_000) });
    const labs = await fetch(new URL("/native/api/1", server.url));
    const addons = new Set(readFileSync("/proc/self/maps", "utf8").match(/\\/.*\\.node$/gm));
    console.log(JSON.stringify([await answer.text(), await labs.text(), ...addons]));
    await server.stop(true);`;
  const { code, stdout } = await launch(t, process.execPath, ["--input-type=module", "-e", script])
    .exit;
  assert.equal(code, 0);
  const [length, atLabsPath, ...addons] = JSON.parse(stdout);
  assert.deepEqual([length, atLabsPath, addons.length], ["30000000", "0", 1]);
});

test("it leaves stdin alone, so that the app can still wait on it", async (t) => {
  const script = `import { readFileSync } from "node:fs";
    import "handoff-http";
    console.log("reading");
    console.log(readFileSync(0, "utf8"));`;
  const app = launch(t, process.execPath, ["--input-type=module", "-e", script]);
  await app.printed(/reading/);
  // The input comes late, so that a read of a non-blocking stdin would fail with EAGAIN.
  await sleep(100);
  app.child.stdin.end("typed");
  assert.equal((await app.exit).stdout, "reading\ntyped\n");
});

test("a hostname that cannot resolve has node:net's error code", async () => {
  // No resolver is asked about a name with an empty label.
  const hostname = "no..such";
  const [{ code }] = await once(createServer().listen(0, hostname), "error");
  assert.throws(() => serve({ port: 0, hostname, fetch }), { code, message: /no\.\.such/ });
});

test(":: takes IPv4 too, whatever the system's default", LINUX, async (t) => {
  const script = `import { serve } from "handoff-http";
    const server = serve({ port: 0, hostname: "::", fetch: () => new Response("both") });
    console.log(await (await fetch(\`http://127.0.0.1:\${server.port}\`)).text());
    await server.stop(true);`;
  // The script gets a network of its own, with only loopback.
  const setUp = 'ip link set lo up && echo 1 >/proc/sys/net/ipv6/bindv6only || exit 77; exec "$@"';
  const command = [process.execPath, "--input-type=module", "-e", script];
  const { code, stdout, stderr } = await launch(t, "unshare", [
    "-rn",
    "sh",
    "-c",
    setUp,
    "sh",
    ...command,
  ]).exit;
  if (code === 77 || stderr.startsWith("unshare:"))
    return t.skip("needs `ip`, IPv6 and network namespaces");
  assert.equal(stdout, "both\n");
});
