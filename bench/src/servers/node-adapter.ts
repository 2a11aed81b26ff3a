// Serves a fetch app on node:http, in the way that Hono's own documentation does.

import { createServer } from "node:https";
import { serve } from "@hono/node-server";
import { announce, appPath, tls } from "./flags.js";
import { type FetchHandler, loadApp } from "./load-app.js";

const { fetch, error } = (await loadApp(appPath)).app;

/** Adds no promise to a synchronous handler, since the adapter answers such a handler sooner. */
function withErrorHandler(onError: NonNullable<typeof error>): FetchHandler {
  return (request, bindings) => {
    try {
      const response = fetch(request, bindings);
      return response instanceof Promise ? response.catch(onError) : response;
    } catch (thrown) {
      return onError(thrown);
    }
  };
}

serve(
  {
    hostname: "127.0.0.1",
    port: 0,
    fetch: error === undefined ? fetch : withErrorHandler(error),
    ...(tls && { createServer, serverOptions: tls }),
  },
  announce,
);
