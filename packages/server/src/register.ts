// The preload: `node --import handoff-http/register app.js`.

import type { HandoffOptions, OnHandoff } from "./api/node.js";
import { preload } from "./preload.js";

declare module "http" {
  interface Server extends OnHandoff {}
  interface ServerOptions extends HandoffOptions {}
}

declare module "https" {
  interface Server extends OnHandoff {}
}

preload();
