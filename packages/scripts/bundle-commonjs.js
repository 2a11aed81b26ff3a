// Adds the files that the package's `exports` name, by which `require` works in every loader.
//
// A process can come to hold two copies of the server: the ES modules, and the CommonJS bundle or
// what tsx has compiled for a `require`. Those would not know each other's files, responses or
// servers. So the first copy to load is noted in shared.cjs, and every entry point hands that out.
//
// NAME.lazy.mjs  is for loaders that can `require` an ES module. It loads only its own entry point.
// NAME.cjs       is for a `require` in the others: Jest's, and Node's before 20.19 and 22.12.
// NAME.mjs       is for their `import`. It loads every entry point, as a later `require` could not.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./run.js";

const DIST = join(ROOT, "packages/server/dist");
/** entries.ts exports each of these as a namespace. */
const MODULES = ["index", "http", "https"];
/** entries.ts exports each of these as a function, since loading one has an effect. */
const PRELOADS = ["bun", "fetch", "register"];

const IMPORT_SHARED = 'import shared from "./shared.cjs";';
const SHARE_ENTRIES = "for (const name of Object.keys(entries)) shared[name] ??= entries[name];";
const IMPORT_ENTRIES = `import * as entries from "./entries.js";
${IMPORT_SHARED}
${SHARE_ENTRIES}`;
const REQUIRE_ENTRIES = `"use strict";
const shared = require("./shared.cjs");
const entries = shared.register ? {} : require("./entries.cjs");
${SHARE_ENTRIES}`;

/**
 * @param {string} name
 * @param {string[]} lines
 */
function write(name, ...lines) {
  writeFileSync(join(DIST, name), `${lines.join("\n")}\n`);
}

/**
 * Returns the statements that export what module `name` does, as an ES module must name each.
 * @param {string} name
 */
function exportsOf(name) {
  const path = join(DIST, `${name}.js`);
  const { metafile } = buildSync({
    entryPoints: [path],
    format: "esm",
    metafile: true,
    write: false,
  });
  const [{ exports }] = Object.values(metafile.outputs);
  return [
    ...(readFileSync(path, "utf8").match(/^export \* from "node:.*/gm) ?? []),
    ...exports.map(
      (it) => `export ${it === "default" ? it : `const ${it} =`} shared.${name}.${it};`,
    ),
  ];
}

/**
 * Copies the declarations as .d.cts files, since TypeScript lets CommonJS import only declarations
 * that are CommonJS too.
 * @param {string[]} names
 */
function copyDeclarations(names) {
  const modules = new Set(names.map((name) => join(DIST, name)));
  for (const module of modules) {
    const text = readFileSync(`${module}.d.ts`, "utf8").replace(
      /"(\.[\w./-]+)\.js"/g,
      (_, path) => {
        modules.add(join(dirname(module), path));
        return `"${path}.cjs"`;
      },
    );
    writeFileSync(`${module}.d.cts`, text);
  }
}

const { dependencies, peerDependencies } = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8"));
// The bundle goes beside addon.js, since the addon is looked for there.
buildSync({
  entryPoints: [join(DIST, "entries.js")],
  outfile: join(DIST, "entries.cjs"),
  absWorkingDir: ROOT,
  bundle: true,
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  platform: "node",
  format: "cjs",
  define: { "import.meta.url": "undefined" },
});
write("shared.cjs", "module.exports = {};");
for (const name of MODULES) {
  const exports = exportsOf(name);
  write(
    `${name}.cjs`,
    REQUIRE_ENTRIES,
    `Object.defineProperty(exports, "__esModule", { value: true });`,
    `Object.assign(exports, shared.${name});`,
    // Tools that read the file without running it look for this assignment.
    ...(exports.some((it) => it.startsWith("export default"))
      ? [`exports.default = shared.${name}.default;`]
      : []),
  );
  const importOwn = `import * as own from "./${name}.js";`;
  write(`${name}.lazy.mjs`, importOwn, IMPORT_SHARED, `shared.${name} ??= own;`, ...exports);
  write(`${name}.mjs`, IMPORT_ENTRIES, ...exports);
}
for (const name of PRELOADS) {
  write(`${name}.cjs`, REQUIRE_ENTRIES, `shared.${name}();`);
  write(`${name}.mjs`, IMPORT_ENTRIES, `shared.${name}();`);
}
copyDeclarations([...MODULES, ...PRELOADS]);
