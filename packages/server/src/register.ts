// The preload: `node --import handoff-http/register app.js`.

import { takeOverNodeServers } from "./take-over.js";

takeOverNodeServers();
