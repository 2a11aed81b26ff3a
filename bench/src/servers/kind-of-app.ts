// Preloaded ahead of the user's app. If the app exports a handler or routes, this prints which
// options it has. An app that listens instead is announced by on-loopback.ts.

import { loadApp, optionsOf } from "./load-app.js";

/** The app must first load as the main module, since some apps listen only in that case. */
const HEAD_START_MS = 300;

setTimeout(async () => {
  const { whole, app } = await loadApp(process.argv[1]);
  const [options, patterns] = [optionsOf(whole), Object.keys(app.routes ?? {})];
  if (options.includes("fetch") || options.includes("routes"))
    console.log(`It exports ${JSON.stringify({ options, patterns })}`);
}, HEAD_START_MS);
