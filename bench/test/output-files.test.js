import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { inCheckout } from "../dist/shared/checkout.js";

const MIN_POOLED_BYTES = {
  server: "--targets inline --scenarios plaintext --rounds 1 --seconds 0.05 --warmup 0",
  clients: "--clients native --protocols plain --concurrency 1,2 --requests 20 --rounds 1",
};

const released = (name) => inCheckout(`bench/test/saved-by-0.1.0/${name}.json`);

function inScratchFolder(t, name) {
  const cwd = fs.mkdtempSync(`${tmpdir()}/handoff-bench-`);
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  const entry = inCheckout(`bench/dist/${name}-benchmark.js`);
  return {
    run: (flags) =>
      spawnSync(process.execPath, [entry, ...flags.split(" ")], {
        cwd,
        encoding: "utf8",
        env: { ...process.env, INIT_CWD: cwd },
      }),
    write: (file, text) => fs.writeFileSync(`${cwd}/${file}`, text),
    read: (file) => fs.readFileSync(`${cwd}/${file}`, "utf8"),
    list: () => fs.readdirSync(cwd).sort(),
  };
}

for (const [name, flags] of Object.entries(MIN_POOLED_BYTES)) {
  test(`bench:${name} refuses a file of another kind before it measures`, (t) => {
    const { run, write, read, list } = inScratchFolder(t, name);
    const mine = { "app.mjs": "export default {};", "index.html": "<!doctype html><title>Mine" };
    for (const [file, text] of Object.entries(mine)) write(file, text);
    const slips = [
      "--out app.mjs",
      "--out index.json",
      ...(name === "server" ? ["--svg app.mjs"] : []),
    ];
    for (const slip of slips) {
      const { status, stdout, stderr } = run(`${flags} ${slip}`);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, /^.*(app\.mjs|index\.html) exists and is not .*\n$/);
    }
    assert.deepEqual(Object.fromEntries(list().map((file) => [file, read(file)])), mine);
  });

  test(`bench:${name} keeps the run and the report that it replaces, and no step of its own`, (t) => {
    const { run, write, read, list } = inScratchFolder(t, name);
    const earlier = fs.readFileSync(released(name), "utf8");
    write("run.json", earlier);
    const rebuild = `--report run.json${name === "server" ? " --svg run.svg" : ""}`;
    for (const _ of ["once", "again"]) assert.equal(run(rebuild).status, 0);
    const report = read("run.html");
    const { status, stderr } = run(`${flags} --out run.json`);
    assert.equal(status, 0, stderr);
    assert.deepEqual(
      list().filter((file) => file !== "run.svg"),
      ["run.html", "run.json", "run.old-1.html", "run.old-1.json"],
    );
    assert.deepEqual([read("run.old-1.json"), read("run.old-1.html")], [earlier, report]);
    assert.equal(JSON.parse(read("run.json")).complete, true);
  });
}
