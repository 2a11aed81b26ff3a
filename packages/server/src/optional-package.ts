// Loads a package that the app may have installed, and Handoff does not depend on.

import { createRequire } from "node:module";
import { resolve } from "node:path";

/**
 * Loads a package from beside Handoff, or else from the working folder. Returns undefined if
 * neither has it.
 */
export function loadIfInstalled<Module>(name: string): Module | undefined {
  // A CommonJS bundle leaves `import.meta.url` undefined.
  for (const from of [import.meta.url ?? __filename, resolve("package.json")]) {
    try {
      return createRequire(from)(name);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  return undefined;
}
