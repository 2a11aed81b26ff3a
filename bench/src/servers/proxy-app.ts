import { UPSTREAM } from "./upstream.js";

export default {
  fetch(request: Request): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    return fetch(new Request(UPSTREAM + pathname + search, request), { redirect: "manual" });
  },
};
