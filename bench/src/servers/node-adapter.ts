// A fetch app on node:http, the way that Hono's own documentation runs one.

import { createServer } from "node:https";
import { serve } from "@hono/node-server";
import { announce, appPath, tls } from "./flags.js";
import { type FetchHandler, loadApp } from "./load-app.js";

const { fetch, error } = (await loadApp(appPath)).app;

/** It makes no promise for a handler that makes none, which the adapter answers sooner. */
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
