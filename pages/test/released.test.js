// Each saved-by folder holds what that release's pages exported, and what they left in Chromium's
// localStorage. Users have such results, so these are never edited or made again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadPage } from "../../bench/dist/shared/tab.js";
import { chooseFile, inEveryBrowser, labFor, savedBy, textOf } from "./support.js";

const read = (name, release = "0.1.0") =>
  readFileSync(new URL(`saved-by-${release}/${name}`, import.meta.url), "utf8");

/** Cells of the tables that 0.1.0 drew from these results. */
const FIGURES = {
  transfer: ["0.328", "0.915", "18.0", "failed", "unsupported", "0.116", "0.248", "38.4"],
  ndt7: ["1.16", "0.00700", "0.0994", "2.88", "0.0110"],
  "round-trip": ["8,600", "22,504", "9,176", "8,155", "308", "713", "279"],
  workers: ["87.5", "250"],
};

function define(_, open) {
  for (const [name, figures] of Object.entries(FIGURES)) {
    test(`${name}: from localStorage, JSON and CSV`, async (t) => {
      const { results } = JSON.parse(read(`${name}-results.json`));
      const page = await open(t, `${(await labFor(t)).origins.plain}/${name}`);
      const reloadWith = async (items) => {
        await page.evaluate((all) => {
          localStorage.clear();
          for (const [key, value] of Object.entries(all)) localStorage.setItem(key, value);
        }, items);
        await loadPage(page, page.url());
      };
      const assertWhole = async () => {
        const exported = JSON.parse((await savedBy(page, "#export-json")).text).results;
        assert.deepEqual(new Set(exported), new Set(results));
        const cells = await page.$$eval("#view td", (all) => all.map((td) => td.textContent));
        for (const figure of figures) assert.ok(cells.includes(figure), `${figure} in ${cells}`);
      };

      await reloadWith(JSON.parse(read("local-storage.json")));
      await assertWhole();
      assert.equal(await page.$eval("#device", ({ value }) => value), results[0].device);
      for (const file of [`${name}-results.json`, `${name}-results.csv`]) {
        await reloadWith({});
        await chooseFile(page, "#results [type=file]", { name: file, text: read(file) });
        assert.match(
          await textOf(page, "#notice"),
          new RegExp(`Imported ${new Set(results.map(({ id, testId }) => testId ?? id)).size} `),
        );
        await assertWhole();
      }
    });
  }
}

inEveryBrowser("results of 0.1.0", define, ["chromium"]);

inEveryBrowser(
  "results of fe43ca0",
  (_, open) => {
    test("transfer: the same rows, and a verdict that says what it pools", async (t) => {
      const page = await open(t, `${(await labFor(t)).origins.plain}/transfer`);
      const text = read("transfer-results.csv", "fe43ca0");
      await chooseFile(page, "#results [type=file]", { name: "results.csv", text });
      const rows = await page.$$eval("#view tbody tr", (all) =>
        all.map(({ children }) => [...children].map((cell) => cell.textContent).join(" | ")),
      );
      assert.deepEqual(rows, read("transfer-tables.txt", "fe43ca0").trim().split("\n"));
      assert.match(
        await textOf(page, "#view details"),
        /pools every such result that an earlier release saved/,
      );
    });
  },
  ["chromium"],
);
