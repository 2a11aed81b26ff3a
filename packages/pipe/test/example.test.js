import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { ROOT } from "../../server/test/support/child.js";

test("the example builds outside the checkout, from a git dependency and a tarball", (t) => {
  const folder = mkdtempSync(`${tmpdir()}/handoff-example-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const [repository, project] = [`${folder}/repository`, `${folder}/shout`];
  const run = (cwd, command, ...args) =>
    execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

  // A repository of its own, so that what is not committed yet is tested too.
  for (const path of ["Cargo.toml", "crates", "bench/load", "docs/examples/addon"])
    cpSync(ROOT + path, `${repository}/${path}`, { recursive: true });
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "test");

  cpSync(`${ROOT}docs/examples/addon`, project, { recursive: true });
  cpSync(`${ROOT}Cargo.lock`, `${project}/Cargo.lock`);
  const manifest = readFileSync(`${project}/Cargo.toml`, "utf8");
  const fromGit = manifest.replace(/path = "[^"]*"/, `git = "file://${repository}"`);
  writeFileSync(`${project}/Cargo.toml`, fromGit);
  const target = `${ROOT}target/example`;
  run(project, "cargo", "build", "--config=profile.dev.debug=false", "--target-dir", target);
  const library = process.platform === "darwin" ? "dylib" : "so";
  cpSync(`${target}/debug/libshout.${library}`, `${project}/shout.node`);

  writeFileSync(`${project}/package.json`, "{}");
  const tarball = run(project, "npm", "pack", "--silent", `${ROOT}packages/pipe`).trim();
  run(project, "npm", "install", "--offline", "--no-audit", `./${tarball}`);
  assert.equal(run(project, process.execPath, "main.mjs"), "HELLO\nFROM\nRUST\n");
});

test("the docs show the example as it is", () => {
  const docs = readFileSync(`${ROOT}docs/guides/addons.md`, "utf8");
  for (const file of ["src/lib.rs", "main.mjs"])
    assert.ok(docs.includes(readFileSync(`${ROOT}docs/examples/addon/${file}`, "utf8")), file);
});
