// Preloaded ahead of an app, and says so if that exports a handler. One that listens instead is
// announced by the other preload.

import { pathToFileURL } from "node:url";

/** It must be loaded as the main module first, since an app may listen only when it is that. */
const HEAD_START_MS = 300;

setTimeout(async () => {
  const { default: app } = await import(pathToFileURL(process.argv[1]).href);
  if (typeof app?.fetch === "function") console.log("It exports fetch");
}, HEAD_START_MS);
