// Loads a package that the app may have installed, and Handoff does not depend on.

import { createRequire } from "node:module";
import { resolve } from "node:path";

// A CommonJS bundle leaves `import.meta.url` undefined.
const OWN_FILE = import.meta.url ?? __filename;
let appFile: string | undefined;

/** Names the app's module, when that is not the process's main script. */
export function noteAppFile(path: string): void {
  appFile = path;
}

/**
 * Loads each copy of a package in turn: the one beside the app, beside Handoff, and in the working
 * folder. In a monorepo these may be different versions.
 */
export function* copiesOf<Module>(name: string): Iterable<Module> {
  for (const from of [
    appFile ?? resolve(process.argv[1] ?? ""),
    OWN_FILE,
    resolve("package.json"),
  ]) {
    try {
      yield createRequire(from)(name);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
}

/** Loads one of Node's modules through `require`, where the hooks of instrumentations see it. */
export function requireBuiltIn(name: string): void {
  createRequire(OWN_FILE)(name);
}
