// The preload: `node --import handoff-http/fetch app.js`.

import { installFetch } from "./client/fetch.js";

installFetch();
