// The preload that makes Handoff's outbound `fetch` the global one.
//
// @example
// // app.mjs, run by `node --import handoff-http/fetch app.mjs`
// const response = await fetch("http://localhost:4000/users");

import { installFetch } from "./client/fetch.js";

installFetch();
