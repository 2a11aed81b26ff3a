// The preload: `node --import handoff-http/bun app.js`.

import { installBunGlobal } from "./bun-global.js";
import { serve } from "./index.js";

installBunGlobal(serve);
