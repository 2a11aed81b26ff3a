// The user's handler without their other options, as every peer gets it. With `routes`, Handoff
// might answer without JS where the others run it.

import { loadApp } from "./load-app.js";

export default { fetch: (await loadApp(process.env.BENCH_APP ?? ""))?.fetch };
