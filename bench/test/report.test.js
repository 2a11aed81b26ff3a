import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parseOptions } from "../dist/server-benchmark/options.js";
import { planRaces } from "../dist/server-benchmark/plan.js";
import { formatRun } from "../dist/server-benchmark/report.js";
import { readRun } from "../dist/server-benchmark/saved-run.js";
import { summarise } from "../dist/server-benchmark/summary.js";
import { inCheckout } from "../dist/shared/checkout.js";

// Its figures are invented, to make the arithmetic plain. It must stay readable as it is.
const run = readRun(fileURLToPath(new URL("saved-run-v1.json", import.meta.url)));

test("a version 1 file gives its figures, ratios, marks and gaps", () => {
  const report = formatRun(run, "bun").replace(/ +/g, " ");
  for (const expected of [
    "| ring † | 100,000 | 100 | 100 | 100 | 3 | 64 | 5.0 | 2.0 | 3.0 | 50% / 99% |",
    "| ring † | 2.00 (2.00–2.00) | 0.25 (0.25–0.25) |",
    "| Bun | 50,000 | 100 | 100 | 100 | 0 | 32 | 20.0 | 20.0 | 0.0 | 100% / 60% |",
    "Errors of ring: 3 timeout.",
    "Missing: deno",
    "node:http failed in warm-up.",
  ]) {
    assert.ok(report.includes(expected), `${expected}\nis not in\n${report}`);
  }
});

test("the reference run still opens", () => {
  const reference = readRun(inCheckout("traces/reference/server.json"));
  assert.match(formatRun(reference, "bun"), /### plain text: 50 connections/);
});

test("a race that no target or generator can run is named, and not planned", () => {
  const flags = "--scenarios tls,http2,stream --generators native,autocannon";
  const { races, notes } = planRaces(parseOptions(flags.split(" ")), ["ceiling"], [0, 1]);
  assert.deepEqual(
    races.map(({ name, generator }) => `${name} ${generator}`),
    ["tls native", "tls autocannon", "http2 native"],
  );
  assert.deepEqual(notes, ["Left out: autocannon cannot send http2; ceiling cannot run stream."]);
});

test("server CPU that was not measured is not shown as zero", () => {
  const [row] = run.races[0].rows;
  const rounds = row.rounds.map((round) => ({ ...round, serverCpuNs: undefined }));
  assert.deepEqual(summarise({ ...row, rounds }).cpuUs, { total: NaN, js: NaN, rest: NaN });
});

test("layouts follow the number of cores", () => {
  const layouts = (cpus) => {
    const { races } = planRaces(parseOptions([]), ["ring"], cpus);
    return [races[0].entrants[0].layout, races.at(-1).entrants[1].layout];
  };
  assert.deepEqual(layouts([0, 1]), [
    { server: [0], io: [], generator: [1] },
    { server: [0], io: [1], generator: [1] },
  ]);
  assert.deepEqual(layouts([0, 2, 4, 6]), [
    { server: [0, 2], io: [], generator: [4, 6] },
    { server: [0], io: [2], generator: [4, 6] },
  ]);
  assert.deepEqual(layouts([])[0], { server: [], io: [], generator: [] });
});
