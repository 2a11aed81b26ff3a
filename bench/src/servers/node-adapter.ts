// A fetch app on node:http, the way that Hono's own documentation runs one.

import { serve } from "@hono/node-server";
import { announce, appPath } from "./flags.js";
import { loadApp } from "./load-app.js";

serve({ hostname: "127.0.0.1", port: 0, fetch: (await loadApp(appPath)).fetch }, announce);
