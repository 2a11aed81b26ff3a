// Finds which files of a crate each of its files depends on.
//
// A name counts for the file that defines it, however many re-exports lie between. So a `mod.rs`
// that only declares and re-exports its children depends on none of them.

/**
 * One source file of a crate, with its place in the module tree and the names that it imports.
 * @typedef {object} Module
 * @property {string} file
 * @property {Module | undefined} parent
 * @property {Map<string, Module[]>} children A child may have a file for each system.
 * @property {Map<string, string[]>} uses The path that each imported name stands for.
 * @property {string[][]} globs The paths whose names are all imported.
 * @property {string} code The text without comments, strings, tests, `use` and `mod`.
 */

const COMMENTS_AND_STRINGS = /\/\/[^\n]*|'"'|path = "[^"]*"|"(?:[^"\\]|\\.)*"/gs;
const TESTS = /#\[cfg\([^\]]*\btest\b[^\]]*\)\]\s*mod tests(?:;| \{.*)/s;
const USE = /\buse ([\w{][^;]*);/g;
const MOD = /((?:#\[[^\]]*\]\s*)*)(?:pub(?:\([^)]*\))? )?mod (\w+);/g;

/**
 * Spells out the braces of a `use` tree.
 * @param {string} tree
 * @returns {string[]}
 */
function expand(tree) {
  const inner = /([\w:]*)\{([^{}]*)\}/.exec(tree);
  if (inner === null) return tree.split(",").flatMap((path) => path.trim() || []);
  const paths = expand(inner[2]).map((path) => (inner[1] + path).replace(/::self$/, ""));
  return expand(tree.replace(inner[0], paths.join(",")));
}

/**
 * @param {Map<string, string>} files
 * @param {string} file
 * @param {Module} [parent]
 * @returns {Module}
 */
function readModule(files, file, parent) {
  const keepPaths = (/** @type {string} */ found) => (found.startsWith("path") ? found : "");
  const text = (files.get(file) ?? "").replace(COMMENTS_AND_STRINGS, keepPaths).replace(TESTS, "");
  const code = text.replace(USE, "").replace(MOD, "");
  /** @type {Module} */
  const module = { file, parent, children: new Map(), uses: new Map(), globs: [], code };
  for (const spelt of [...text.matchAll(USE)].flatMap(([, tree]) => expand(tree))) {
    const [original, alias] = spelt.split(" as ");
    const path = original.split("::");
    if (path.at(-1) === "*") module.globs.push(path.slice(0, -1));
    else module.uses.set(alias ?? path[path.length - 1], path);
  }
  const folder = file.replace(/(?:^|(?<=\/))(?:mod|lib|main)\.rs$/, "").replace(/\.rs$/, "/");
  for (const [, attributes, name] of text.matchAll(MOD)) {
    const named = [...attributes.matchAll(/path = "([^"]*)"/g)].map(([, path]) => path);
    const paths = [`${name}.rs`, `${name}/mod.rs`, ...named].map((path) => folder + path);
    const found = paths.filter((path) => files.has(path));
    module.children.set(
      name,
      found.map((path) => readModule(files, path, module)),
    );
  }
  return module;
}

/**
 * Returns the modules that `path` names, or that define the item which it names.
 * @param {Module} module
 * @param {string[]} path
 * @returns {Module[]}
 */
function resolve(module, path) {
  const [name, ...rest] = path;
  if (name === undefined) return [module];
  if (name === "self") return resolve(module, rest);
  if (name === "crate") return resolve(module.parent ?? module, module.parent ? path : rest);
  if (name === "super") return module.parent ? resolve(module.parent, rest) : [];
  const children = module.children.get(name);
  if (children !== undefined) return children.flatMap((child) => resolve(child, rest));
  const imported = module.uses.get(name);
  // A path that starts with its own last name is another crate's.
  if (imported !== undefined)
    return imported[0] === name ? [] : resolve(module, [...imported, ...rest]);
  const definition = RegExp(`\\b(?:struct|enum|trait|type|fn|const|static) ${name}\\b`);
  if (definition.test(module.code)) return [module];
  return module.globs.flatMap((glob) =>
    glob[0] === name ? [] : resolve(module, [...glob, ...path]),
  );
}

/**
 * @param {Map<string, string>} files The text of each file, by its path within the crate's `src`.
 * @returns {Map<string, Set<string>>}
 */
export function rustImports(files) {
  const roots = ["lib.rs", "main.rs"].filter((file) => files.has(file));
  const modules = roots.map((file) => readModule(files, file));
  for (const module of modules) modules.push(...[...module.children.values()].flat());
  const importsOf = (/** @type {Module} */ module) => {
    const paths = [...new Set(module.code.match(/(?<![\w.]|::)\w+(?:::\w+)*/g))];
    // A lone word that names a module is a variable or a field.
    const isItem = (/** @type {string[]} */ [name, next]) =>
      next !== undefined || !(module.children.has(name) || /^(crate|super|self)$/.test(name));
    const found = paths
      .map((path) => path.split("::"))
      .filter(isItem)
      .flatMap((path) => resolve(module, path));
    return /** @type {const} */ ([module.file, new Set(found.map(({ file }) => file))]);
  };
  return new Map(modules.map(importsOf));
}
