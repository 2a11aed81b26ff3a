// One app runs on Bun and on each mode, and must give the same answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { serve } from "handoff-http";
import app from "./fixtures/bun-cases.mjs";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";
import { MODES } from "./support/harness.js";

async function answers(url) {
  const all = {};
  for (const name of await (await fetch(url)).json()) {
    const init = { method: "POST", body: "sent", headers: { "x-mark": "3" }, redirect: "manual" };
    const response = await fetch(new URL(name, url), init);
    const { status, headers } = response;
    const isJson = headers.get("content-type")?.startsWith("application/json");
    const text = await response.text().catch(() => "broken off");
    const body = isJson && text !== "" ? JSON.parse(text) : text;
    all[name] = { status, mark: headers.get("x-mark"), location: headers.get("location"), body };
  }
  return all;
}

test("an app answers as it does on Bun", async (t) => {
  const env = { DO_NOT_TRACK: "1" };
  const bun = launch(
    t,
    `${ROOT}bench/node_modules/bun/bin/bun.exe`,
    [fixture("bun-cases-on-bun.mjs")],
    {
      env,
    },
  );
  const expected = await answers((await listening(bun)).url);
  assert.deepEqual(
    Object.values(expected).filter(({ status }) => status === 500),
    [],
  );

  for (const { name, options } of MODES) {
    await t.test(name, async (t) => {
      const server = serve({ ...app, ...options, port: 0, hostname: "127.0.0.1" });
      t.after(() => server.stop(true));
      assert.deepEqual(await answers(server.url), expected);
    });
  }

  await t.test("with Node's globals, or else it fails visibly", async (t) => {
    const args = [fixture("bun-cases.mjs"), "--port", "0", "--no-fast-globals"];
    const actual = await answers((await listening(runCli(t, args))).url);
    const silent = Object.keys(actual).filter(
      (name) =>
        actual[name].status !== 500 &&
        actual[name].body !== "broken off" &&
        !isDeepStrictEqual(actual[name], expected[name]),
    );
    // Node's classes make text of these, which leaves no trace. Node 20 still takes shared views.
    const untold = ["array", "jsonHeaders", "jsonQuery", "sharedView", "sharedUpload"];
    assert.deepEqual(
      silent.filter((name) => !untold.includes(name)),
      [],
    );
  });
});

test("a direct stream is an error that names it", () => {
  assert.throws(() => new ReadableStream({ type: "direct" }), /direct/);
});

test("a response's body can be transferred", async () => {
  for (const body of ["text", Buffer.from("text"), new Blob(["text"])]) {
    const response = new Response(body);
    const moved = structuredClone(response.body, { transfer: [response.body] });
    assert.equal(await new Response(moved).text(), "text");
    assert.equal(response.bodyUsed, true);
  }
});
