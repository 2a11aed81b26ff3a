// Preloaded ahead of an app. If that exports a handler or routes, this prints which options it has.
// An app that listens instead is announced by the other preload.

import { loadApp, optionsOf } from "./load-app.js";

/** It must be loaded as the main module first, since an app may listen only when it is that. */
const HEAD_START_MS = 300;

setTimeout(async () => {
  const { whole, app } = await loadApp(process.argv[1]);
  const [options, patterns] = [optionsOf(whole), Object.keys(app.routes ?? {})];
  if (options.includes("fetch") || options.includes("routes"))
    console.log(`It exports ${JSON.stringify({ options, patterns })}`);
}, HEAD_START_MS);
