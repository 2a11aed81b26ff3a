import assert from "node:assert/strict";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { test } from "node:test";
import { clientsOf, until } from "../../server/test/support/harness.js";
import { runLab } from "./support.js";

test("results are taken only from the lab's pages, into its folder, within limits, and never overwritten", async (t) => {
  const lab = await runLab(t);
  const folder = `${lab.folder}/results`;
  const { host: ownHost, port } = new URL(lab.origins.plain);
  const { raw, connect } = clientsOf(t, lab.origins.plain);
  const message = (
    name,
    { host = ownHost, origin = `http://${host}`, body = "a;b", length = body.length } = {},
  ) =>
    `PUT /lab/results/${name} HTTP/1.1\r\nHost: ${host}\r\n${origin && `Origin: ${origin}\r\n`}Content-Length: ${length}\r\n\r\n${body}`;
  const status = async (...args) => (await raw(message(...args))).status;

  mkdirSync(folder);
  symlinkSync(`${lab.folder}/outside.csv`, `${folder}/link.csv`);
  assert.equal(await status("one.csv"), 201);
  assert.equal(await status("one.csv", { body: "other" }), 409);
  assert.equal(await status("link.csv"), 409);
  assert.equal(readFileSync(`${folder}/one.csv`, "utf8"), "a;b");
  for (const name of ["", "a.js", ".a.csv", "..%2Fa.csv", "a/b.csv", `${"a".repeat(200)}.csv`]) {
    assert.equal(await status(name), 400, name);
  }
  for (const from of [
    { origin: "" },
    { origin: "null" },
    { origin: "http://example.test" },
    { host: `example.test:${port}` },
  ]) {
    assert.equal(await status("two.csv", from), 403);
  }
  assert.equal(await status("two.csv", { length: 2 ** 26 + 1 }), 413);

  const leaving = await connect(message("cut.csv", { length: 100 }));
  await until(() => readdirSync(folder).length === 3);
  leaving.destroy();
  await until(() => readdirSync(folder).length === 2);

  writeFileSync(`${folder}/sparse`, "");
  truncateSync(`${folder}/sparse`, 2 ** 30);
  assert.equal(await status("two.csv"), 507);
  assert.deepEqual(readdirSync(folder).sort(), ["link.csv", "one.csv", "sparse"]);
  assert.ok(!readdirSync(lab.folder).includes("outside.csv"));
});
