// The preload that defines the `Bun` global, so that a script which calls `Bun.serve` runs on Node.
//
// @example
// // app.mjs, run by `node --import handoff-http/bun app.mjs`
// Bun.serve({ port: 3000, fetch: () => new Response("Hello") });

import { installBunGlobal } from "./bun-global.js";
import { serve } from "./index.js";

installBunGlobal(serve);
