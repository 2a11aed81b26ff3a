// saved-by-0.1.0 holds a real run of each benchmark, and the tables that 0.1.0 printed for it.
// Users have such files, so these are never edited or made again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { workerSchema } from "handoff-pages/workers/result";
import { parseHTML } from "linkedom";
import { z } from "zod";
import { readRun } from "../dist/server-benchmark/saved-run.js";
import { headSchema } from "../dist/shared/benchmark.js";
import { readSaved } from "../dist/shared/saved-file.js";
import { startBenchmark } from "./support.js";

const saved = (name) => fileURLToPath(new URL(`saved-by-0.1.0/${name}`, import.meta.url));

async function read(name, path) {
  if (name === "server") return readRun(path);
  const data =
    name === "workers"
      ? z.object({ results: z.array(workerSchema) })
      : (await import(`../dist/${name}-benchmark/saved-run.js`)).dataSchema;
  const format = `handoff-${name}-benchmark`;
  return { format, version: 1, ...readSaved(path, format, 1, headSchema.extend({ data })) };
}

const rowsOf = (markdown) => (markdown.match(/^\|.*/gm) ?? []).map((row) => row.split(/ *\| */));
const isFigure = (cell) => /^(tie )?\d/.test(cell);

/** Without what the report makes of it, such as "tie" or the limit's name. */
const figureIn = (cell) => /\d.*?(?=( (browser|JS route|core|wire).*)?$)/.exec(cell)?.[0];

/** Columns may be added and labels reworded, but each row's figures must stay together. */
function assertShown(figures, rows) {
  const isShown = rows.some((row) =>
    figures.every((it) => row.map(figureIn).includes(figureIn(it))),
  );
  assert.ok(isShown, `no row has ${figures.join(" | ")}`);
}

for (const name of ["server", "browser", "workers", "paths", "clients"]) {
  const path = saved(`${name}.json`);

  test(`every field of a bench:${name} run of 0.1.0 is read`, async () => {
    assert.deepEqual(await read(name, path), JSON.parse(readFileSync(path, "utf8")));
  });

  test(`the report of a bench:${name} run of 0.1.0 has its figures`, async (t) => {
    const run = startBenchmark(t, name, ["--report", path]);
    const { code, stdout, stderr } = await run.ended;
    assert.equal(code, 0, stderr);
    const inHtml = [...parseHTML(run.html()).document.querySelectorAll("tr")].map((row) =>
      [...row.children].map((cell) => cell.textContent),
    );
    const released = rowsOf(readFileSync(saved(`${name}-tables.txt`), "utf8"))
      .map((row) => row.filter(isFigure))
      .filter((figures) => figures.length > 0);
    assert.ok(released.length >= 3);
    for (const figures of released) {
      assertShown(figures, rowsOf(stdout));
      assertShown(figures, inHtml);
    }
  });
}
