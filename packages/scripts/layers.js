// Fails if the core's top-level modules, or the server's folders, import each other in a circle.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "./run.js";

/** @typedef {(file: string, text: string) => string[]} FindImports Gives paths within the root. */

/** @type {FindImports} */
export function typeScriptImports(file, text) {
  const specifiers = text.matchAll(/(?:from|import) ?\(?"(\.[^"]+)"/g);
  return [...specifiers].map(([, specifier]) => normalize(join(dirname(file), specifier)));
}

/** @type {FindImports} */
export function rustImports(file, text) {
  const depth = file.replace(/\/mod\.rs$/, "").split("/").length;
  const code = text.replace(/\/\/.*/g, "").replace(/#\[cfg\(test\)\]\nmod tests \{.*/s, "");
  const toRoot = new RegExp(`(?:crate::|(?<!::)(?:super::){${depth}})(\\w+|\\{[^;]*;)`, "g");
  return [...code.matchAll(toRoot)].flatMap(([, names]) => names.match(/\w+/g) ?? []);
}

/**
 * A layer is a file or folder directly in `root`. Gives the first circle among them, if any.
 * @param {string} root
 * @param {FindImports} findImports
 * @returns {string[] | undefined}
 */
export function findCircle(root, findImports) {
  const layerOf = (/** @type {string} */ path) => path.split(/[/.]/)[0];
  /** @type {Map<string, Set<string>>} */
  const imports = new Map();
  for (const file of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    if (!/\.(rs|ts)$/.test(file)) continue;
    const layer = layerOf(file);
    const found = findImports(file, readFileSync(join(root, file), "utf8")).map(layerOf);
    const others = [...(imports.get(layer) ?? []), ...found].filter((other) => other !== layer);
    imports.set(layer, new Set(others));
  }
  /** @type {(path: string[], next: Iterable<string>) => string[] | undefined} */
  const search = (path, next) => {
    for (const layer of next) {
      if (path.includes(layer)) return [...path.slice(path.indexOf(layer)), layer];
      const circle = search([...path, layer], imports.get(layer) ?? []);
      if (circle) return circle;
    }
  };
  return search([], imports.keys());
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const roots = { "crates/core/src": rustImports, "packages/server/src": typeScriptImports };
  for (const [root, findImports] of Object.entries(roots)) {
    const circle = findCircle(ROOT + root, findImports);
    if (circle === undefined) continue;
    console.error(`${root} has an import circle: ${circle.join(" -> ")}`);
    process.exitCode = 1;
  }
}
