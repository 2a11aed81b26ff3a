// Fails if source files import each other in a circle, in any crate or package. The same goes for
// the layers of each, which are the files and folders at its top.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "./run.js";
import { rustImports } from "./rust-imports.js";

/** @typedef {Map<string, Set<string>>} Imports What each file or layer imports. */

/**
 * @param {Map<string, string>} files The text of each file, by its path.
 * @returns {Imports}
 */
function scriptImports(files) {
  const importsOf = (/** @type {[string, string]} */ [file, text]) => {
    const specifiers = text.matchAll(/(?:from|import) ?\(?"(\.[^"]+)"/g);
    const paths = [...specifiers].map(([, specifier]) => normalize(join(dirname(file), specifier)));
    const sources = paths.map((path) => (files.has(path) ? path : path.replace(/js$/, "ts")));
    return /** @type {const} */ ([file, new Set(sources)]);
  };
  return new Map([...files].map(importsOf));
}

/** @param {Imports} imports */
function betweenLayers(imports) {
  const layerOf = (/** @type {string} */ path) => path.split("/")[0];
  /** @type {Imports} */
  const layers = new Map();
  for (const [file, others] of imports) {
    const layer = layerOf(file);
    layers.set(layer, new Set([...(layers.get(layer) ?? []), ...[...others].map(layerOf)]));
  }
  return layers;
}

/**
 * Returns a circle for each import that closes one.
 * @param {Imports} imports
 */
function circlesIn(imports) {
  /** @type {string[][]} */
  const circles = [];
  const done = new Set();
  const visit = (/** @type {string[]} */ path, /** @type {string} */ name) => {
    if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name]);
    else if (!done.has(name)) {
      for (const next of imports.get(name) ?? []) if (next !== name) visit([...path, name], next);
      done.add(name);
    }
  };
  for (const name of imports.keys()) visit([], name);
  return circles;
}

/**
 * Returns the circles among the files under `root`, or if there are none, those among its layers.
 * @param {string} root
 */
export function findCircles(root) {
  const names = readdirSync(root, { recursive: true, encoding: "utf8" }).sort();
  const read = (/** @type {RegExp} */ kind) =>
    new Map(
      names
        .filter((name) => kind.test(name))
        .map((name) => [name, readFileSync(join(root, name), "utf8")]),
    );
  const imports = new Map([...scriptImports(read(/\.c?[jt]s$/)), ...rustImports(read(/\.rs$/))]);
  const circles = circlesIn(imports);
  return circles.length > 0 ? circles : circlesIn(betweenLayers(imports));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const projects = ["crates", "packages", "bench"].flatMap((top) =>
    readdirSync(ROOT + top).map((name) => `${top}/${name}`),
  );
  const sources = [...projects, "bench", "pages"].map((project) => `${project}/src`);
  for (const root of [...sources.filter((path) => existsSync(ROOT + path)), "packages/scripts"]) {
    for (const circle of findCircles(ROOT + root)) {
      console.error(`${root} has an import circle: ${circle.join(" -> ")}`);
      process.exitCode = 1;
    }
  }
}
