// A report's opening is worked out apart from its tables, and must not come to other figures than they do.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inCheckout } from "../dist/shared/checkout.js";
import { startBenchmark } from "./support.js";

const NUMBER = /\d[\d,]*(?:\.\d+)?(?<!,)/g;
/** A measurement has decimals or a unit. A whole number without one is a count, or part of a name. */
const FIGURE =
  /(?<![\w/.,])(\d[\d,]*\.\d+|\d[\d,]*(?= ?(?:µs|ms|×|times|%(?! interval)|[GM]bit\/s|MiB\/s)))/g;

const runs = ["traces/reference", "bench/test/saved-by-0.1.0"].flatMap((folder) =>
  readdirSync(inCheckout(folder))
    .filter((name) => name.endsWith(".json"))
    .map((name) => `${folder}/${name}`),
);

async function reportOf(t, path) {
  const { format } = JSON.parse(readFileSync(inCheckout(path), "utf8"));
  const run = startBenchmark(t, format.split("-")[1], ["--report", inCheckout(path)]);
  const { code, stdout, stderr } = await run.ended;
  assert.equal(code, 0, stderr);
  // The printout lacks the page's long lists of single tests, in which any figure would turn up.
  const [tables, opening] = stdout.split("### In short");
  return { opening, cells: tables.match(/^\|.*/gm).join("\n") };
}

for (const path of runs) {
  test(`every figure in the opening of ${path} is in its tables`, async (t) => {
    const { opening, cells } = await reportOf(t, path);
    const inTables = new Set(cells.match(NUMBER));
    assert.ok(opening.length > 0 && inTables.size > 0);
    assert.deepEqual(
      (opening.match(FIGURE) ?? []).filter((figure) => !inTables.has(figure)),
      [],
      opening,
    );
  });
}

test("a client that another beats on the same cases is not among the quickest", async (t) => {
  const { opening } = await reportOf(t, "traces/reference/clients.json");
  const [, quickest] = /With bodies read, (.*?) (?:was|were) the quickest/.exec(opening);
  assert.ok(!quickest.split(/, | and /).includes("fetch"), quickest);
  assert.match(opening, /\bfetch\b/);
});

test("clients are ranked even when the native one did not run", async (t) => {
  const { opening } = await reportOf(t, "traces/reference/clients-small.json");
  assert.match(opening, /the quickest.*time that fetch takes.* handoff 0\.\d+/);
});

test("a run with no rival to a mode still opens with its ratios", async (t) => {
  const { opening } = await reportOf(t, "traces/reference/tracing.json");
  assert.match(
    opening,
    /In hono at 50 connections, of the rate of inline: inline, traced has 0\.\d+ \(/,
  );
});

test("two protocols never have one name", async (t) => {
  const { opening } = await reportOf(t, "traces/reference/paths.json");
  assert.match(opening, /receiver's clock: .* HTTP\/3 reaches .* HTTP\/3, 64 KiB reaches/);
});

test("a figure has the name of its row", async (t) => {
  const { opening, cells } = await reportOf(t, "traces/reference/workers.json");
  const named = [...opening.matchAll(/([\d.]+) µs by (\w+)/g)];
  assert.equal(named.length, 4);
  for (const [, figure, name] of named)
    assert.match(cells, new RegExp(`\\| ${name} +\\| 1 worker +\\| +${figure} `));
});
