// The preload that puts every node:http and node:https server of an unchanged app on the core.
//
// @example
// // app.mjs, run by `node --import handoff-http/register app.mjs`
// import { createServer } from "node:http";
//
// createServer((request, response) => response.end("Hello")).listen(3000);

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
