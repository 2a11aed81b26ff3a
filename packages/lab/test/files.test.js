import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { clientsOf, until } from "../../server/test/support/harness.js";
import { runLab, scratchFolder } from "./support.js";

test("a certificate and key that the lab replaces are kept", async (t) => {
  const folder = scratchFolder(t);
  for (const part of ["cert", "key"]) writeFileSync(`${folder}/lab-${part}.pem`, `my ${part}`);
  await runLab(t, [], folder);
  for (const part of ["cert", "key"])
    assert.equal(readFileSync(`${folder}/lab-${part}.old-1.pem`, "utf8"), `my ${part}`);
  assert.equal(statSync(`${folder}/lab-key.pem`).mode & 0o077, 0);
});

test("a lab that is killed during an upload leaves no part of it under its name", async (t) => {
  const lab = await runLab(t);
  const results = `${lab.folder}/results`;
  const { origin, host } = new URL(lab.origins.plain);
  await clientsOf(t, origin).connect(
    `PUT /lab/results/a.csv HTTP/1.1\r\nHost: ${host}\r\nOrigin: ${origin}\r\nContent-Length: 9\r\n\r\nhalf`,
  );
  await until(() => existsSync(results) && readdirSync(results).length > 0);
  lab.child.kill("SIGKILL");
  await lab.exit;
  assert.ok(!existsSync(`${results}/a.csv`));
});
