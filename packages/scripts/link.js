// The published package holds several of the workspace's. So in what it ships, each import of
// another workspace package is replaced by the path that it resolves to.

import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { ROOT } from "./run.js";

/** @param {string} project */
export function linkImports(project) {
  const dist = join(ROOT, project, "dist");
  const { resolve } = createRequire(join(dist, "index.js"));
  const names = readdirSync(dist, { recursive: true, encoding: "utf8" });
  for (const name of names.filter((name) => /\.(js|d\.ts)$/.test(name))) {
    const file = join(dist, name);
    const text = readFileSync(file, "utf8");
    const linked = text.replace(/(?<=from ")handoff-[\w./-]+(?=";$)/gm, (specifier) =>
      relative(realpathSync(dirname(file)), resolve(specifier)).replaceAll(sep, "/"),
    );
    if (linked !== text) writeFileSync(file, linked);
  }
}
