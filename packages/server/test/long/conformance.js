// Runs h2spec and the Autobahn test suite against every mode.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { describe, test } from "node:test";
import { launch, serveFixture } from "../support/child.js";
import { MODES } from "../support/harness.js";
import { findTool, needs } from "../support/tools.js";

const H2SPEC = needs("h2spec", "run `go install github.com/summerwind/h2spec/cmd/h2spec@latest`");
const AUTOBAHN = needs("wstest", "run `pip install autobahntestsuite` under Python 2.7");

function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-conformance-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** In full, groups 12 and 13 send 216,000 messages. Otherwise each mode takes other cases of them. */
function compressionCases(index) {
  if (process.argv.includes("--full")) return ["12.*", "13.*"];
  return ["12.1", "12.2", "12.3", "12.4", "12.5", ...[1, 2, 3, 4, 5, 6, 7].map((it) => `13.${it}`)]
    .filter((_, group) => group % MODES.length === index)
    .map((group) => `${group}.${3 + (index % 2) * 8}`);
}

describe("conformance", { concurrency: 2 }, () => {
  for (const [index, { name, options }] of MODES.entries()) {
    test(`h2spec (${name})`, H2SPEC, async (t) => {
      const { port } = await serveFixture(t, "everything.mjs", { options, secure: true });
      // Some cases expect a stream to be open still when their next frame arrives.
      const args = ["--host=127.0.0.1", `--port=${port}`, "--tls", "--insecure", "--path=/late"];
      const { stdout } = await launch(t, findTool("h2spec"), args).exit;
      const [summary, passed] = /^\d+ tests, (\d+) passed.*/m.exec(stdout);
      t.diagnostic(summary);
      assert.ok(passed >= 145, stdout.split("Failures:")[1]);
    });

    test(`Autobahn (${name})`, AUTOBAHN, async (t) => {
      const { port } = await serveFixture(t, "everything.mjs", { options });
      const cwd = scratchFolder(t);
      const spec = {
        outdir: "reports",
        servers: [{ agent: "handoff", url: `ws://127.0.0.1:${port}` }],
        // Group 9 measures speed.
        cases: [
          ...[1, 2, 3, 4, 5, 6, 7, 10].map((group) => `${group}.*`),
          ...compressionCases(index),
        ],
      };
      writeFileSync(`${cwd}/spec.json`, JSON.stringify(spec));
      const args = ["--mode=fuzzingclient", "--spec=spec.json"];
      const { code, stderr } = await launch(t, findTool("wstest"), args, { cwd }).exit;
      assert.equal(code, 0, stderr);
      const cases = Object.entries(
        JSON.parse(readFileSync(`${cwd}/reports/index.json`, "utf8")).handoff,
      );
      const beyond = (verdicts) =>
        cases
          .filter(
            ([, { behavior, behaviorClose }]) =>
              ![behavior, behaviorClose].every((verdict) => verdicts.includes(verdict)),
          )
          .map(([id]) => id);
      const failed = beyond(["OK", "INFORMATIONAL", "NON-STRICT"]);
      t.diagnostic(
        `${cases.length} cases, ${failed.length} failed; not strict: ${beyond(["OK", "INFORMATIONAL"])}`,
      );
      assert.ok(cases.length >= 247);
      assert.deepEqual(failed, []);
    });
  }
});
