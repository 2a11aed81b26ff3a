// Every entry point of the package in one module, for loaders that cannot `require` an ES module.
// packages/scripts/bundle-commonjs.js says how they use it.

import { installBunGlobal } from "./bun-global.js";
import * as index from "./index.js";

export * as http from "./http.js";
export * as https from "./https.js";
export { preload as register } from "./preload.js";
export { index };

export const fetch = index.installFetch;

export function bun(): void {
  installBunGlobal(index.serve);
}
