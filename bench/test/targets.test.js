import assert from "node:assert/strict";
import { test } from "node:test";
import lab from "../../packages/lab/dist/index.js";
import { createScenario, SCENARIO_NAMES } from "../dist/server-benchmark/scenarios.js";
import { checkAnswer, startServer } from "../dist/server-benchmark/server.js";
import { TARGETS } from "../dist/server-benchmark/targets.js";
import { UNPINNED } from "../dist/shared/layout.js";

const scenarios = SCENARIO_NAMES.map(createScenario);

for (const [name, target] of Object.entries(TARGETS)) {
  // Deno is the only target that the build does not provide.
  const skip = name === "deno" && target.probe().missing;

  test(`${name} gives each scenario's status, body and headers`, { skip }, async (t) => {
    for (const app of ["lab", "hono"]) {
      const served = scenarios.filter((each) => each.app === app && target.command(each));
      if (served.length === 0) continue;
      const { child, origin } = await startServer(target.command(served[0]), UNPINNED, served[0]);
      t.after(() => child.stop());
      for (const scenario of served) await assert.doesNotReject(checkAnswer(origin, scenario));
    }
  });
}

test("a server that leaves out a header is refused", async () => {
  const scenario = { ...createScenario("json"), expectedHeaders: { etag: "abc" } };
  await assert.rejects(startServer(TARGETS.node.command(scenario), UNPINNED, scenario), /etag/);
});

test("the lab lists its routes, and refuses what it cannot serve", async () => {
  const ask = (path, init) => lab.fetch(new Request(`http://localhost${path}`, init));
  assert.match(await ask("/").text(), /^POST +\/bench\/post /m);
  assert.equal(ask("/nowhere").status, 404);
  assert.equal(ask("/bench/post").headers.get("allow"), "POST");
  assert.equal(ask("/bench/compute?steps=99999999999").status, 400);
  assert.equal((await ask("/bench/post", { method: "POST", body: "{" })).status, 400);
});
