// The proxy scenario's fetch app, which passes each request to the upstream.

import { UPSTREAM } from "./upstream.js";

export default {
  fetch(request: Request): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    return fetch(new Request(UPSTREAM + pathname + search, request), { redirect: "manual" });
  },
};
