import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseResults, resultsToCsv } from "../dist/shared/saved-results.js";
import { TRANSFER } from "../dist/transfer/result.js";

const json = readFileSync(new URL("saved-by-0.1.0/transfer-results.json", import.meta.url), "utf8");
const results = parseResults(TRANSFER, "a.json", json).map(({ reason, ...result }) => ({
  ...result,
  device: "a phone",
}));
const csv = resultsToCsv(TRANSFER, results);
const parse = (text) => parseResults(TRANSFER, "A.CSV", text);

test("a CSV that a spreadsheet has saved again gives the same results", () => {
  const european = csv.replaceAll(",", ";").replace(/(?<=;\d+)\.(?=\d)/g, ",");
  assert.notEqual(european, csv.replaceAll(",", ";"));
  for (const text of [csv, european, european.replaceAll(";", "\t")]) {
    assert.deepEqual(parse(text), results);
    assert.deepEqual(parse(text.replace(/(?<=\d)T(?=\d)/g, " ")), results);
    assert.deepEqual(parse(text.replace(/(?<=\d)T(\d.*?)Z/g, " $1")), results);
  }
});

test("a file that cannot be read says why, in plain words and with the cell's text", () => {
  assert.throws(
    () => parseResults(TRANSFER, "a.json", json.slice(0, -40)),
    /^Error: it is cut off/,
  );
  assert.throws(() => parse(csv.slice(0, -40)), /may be cut off/);
  assert.throws(() => parse(csv.replace(`,${results[0].bytes},`, ',"1,024",')), /bytes is "1,024"/);
  assert.throws(
    () => parse(csv.replace(results[0].time, "3/4/26")),
    /result 1, time is "3\/4\/26"/,
  );
});
