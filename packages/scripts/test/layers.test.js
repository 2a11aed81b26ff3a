import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { findCircles } from "../layers.js";

function circleAmong(t, files) {
  const root = mkdtempSync(`${tmpdir()}/handoff-layers-`);
  t.after(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${name}`), { recursive: true });
    writeFileSync(`${root}/${name}`, text);
  }
  return findCircles(root)[0]?.slice(1).toSorted().join();
}

test("a circle between TypeScript's files or folders is found, even through a type", (t) => {
  const upper = { "a/x.ts": 'import "../b.js";', "b.ts": 'export * from "./c/d/y.js";' };
  const circle = (text) => circleAmong(t, { ...upper, "a/z.ts": "", "c/d/y.ts": text });
  assert.equal(circle('import type { X } from "../../a/x.js";'), "a/x.ts,b.ts,c/d/y.ts");
  assert.equal(circle('import { Z } from "../../a/z.js";'), "a,b.ts,c");
  assert.equal(circle('import { X } from "../a/x.js";'), undefined);
});

test("a circle between Rust's files is found, however it is spelt", (t) => {
  const others = {
    "lib.rs": "mod a; mod b; pub use a::X;",
    "a.rs": "use crate::b::Y; pub struct X(Y);",
    "b/mod.rs": "mod y; pub use y::Y;",
  };
  const circle = (text) => circleAmong(t, { ...others, "b/y.rs": `pub struct Y; ${text}` });
  for (const text of [
    "use crate::a::X; fn f(_: X) {}",
    "use crate::{c, a::{self, X as Z}}; fn f(_: Z) {}",
    "use crate::a::*; fn f(_: X) {}",
    "fn f(_: super::super::a::X) {}",
    "fn f(_: crate::X) {}",
  ])
    assert.equal(circle(text), "a.rs,b/y.rs", text);
  assert.equal(circle('const S: &str = "crate::a::X"; // crate::a::X'), undefined);
});

test("a Rust module that uses a child which uses it is a circle", (t) => {
  const child = { "lib.rs": "mod a;", "a/y.rs": "use super::X; pub struct Y(X);" };
  const circle = (text) => circleAmong(t, { ...child, "a/mod.rs": `mod y; pub use y::Y; ${text}` });
  assert.equal(circle("pub struct X(Box<Y>);"), "a/mod.rs,a/y.rs");
  assert.equal(circle("pub struct X;"), undefined);
});
