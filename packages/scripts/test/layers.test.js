import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { findCircle, rustImports, typeScriptImports } from "../layers.js";

function circleAmong(t, findImports, files) {
  const root = mkdtempSync(`${tmpdir()}/handoff-layers-`);
  t.after(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${name}`), { recursive: true });
    writeFileSync(`${root}/${name}`, text);
  }
  return findCircle(root, findImports)?.toSorted().join();
}

test("a circle between TypeScript's folders is found, even through a type", (t) => {
  const upper = { "a/x.ts": 'import "../b.js";', "b.ts": 'export * from "./c/d/y.js";' };
  const circle = (text) => circleAmong(t, typeScriptImports, { ...upper, "c/d/y.ts": text });
  assert.match(circle('import type { X } from "../../a/x.js";'), /a,b.*c/);
  assert.equal(circle('import { X } from "../a/x.js";'), undefined);
});

test("a circle between Rust's modules is found, however it is spelt", (t) => {
  const circle = (text) =>
    circleAmong(t, rustImports, { "a.rs": "use crate::b::Y;", "b/y.rs": text });
  for (const text of ["use crate::a::X;", "use crate::{c, a::X};", "super::super::a::x();"]) {
    assert.match(circle(text), /a,b/);
  }
  assert.equal(circle("use super::a::X; // crate::a"), undefined);
});
