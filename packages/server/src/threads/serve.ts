// The library's way to serve an app from several threads.

import { fileURLToPath } from "node:url";
import type { ThreadedServer, ThreadOptions } from "../api/threads.js";
import { invalidOption } from "../errors.js";
import { HandoffServer } from "../server.js";
import { mustBe } from "../settings/checks.js";
import { settleThreads } from "./options.js";

/**
 * Serves the default export of the module `app` from several threads, each of which loads it. A
 * request goes to a thread that is free. Resolves when all threads are ready, and rejects if one
 * fails to start.
 *
 * @example
 * const server = await serveThreads(new URL("./app.mjs", import.meta.url), { threads: 4 });
 * console.log(`Listening on ${server.url}`);
 */
export async function serveThreads(
  app: string | URL,
  options: ThreadOptions = {},
): Promise<ThreadedServer> {
  if (typeof app !== "string" && !(app instanceof URL))
    throw mustBe("serveThreads()'s app", "the path or the URL of a module", app);
  const { threads, sticky, stuckTimeout, ...flags } = options;
  const settings = settleThreads(threads, sticky, stuckTimeout);
  const unshared = Object.keys(flags).find((name) => !canBeCloned(Reflect.get(flags, name)));
  if (unshared !== undefined)
    throw invalidOption(
      `${unshared} cannot be passed to a thread, so the app's module must have it`,
    );
  const path = `${app}`.startsWith("file:") ? fileURLToPath(app) : `${app}`;
  // These are the defaults of `serve`.
  const variables = { hostname: "0.0.0.0", port: process.env.PORT || undefined };
  // The pool is loaded only now, since most programs that import the package never use it.
  const { causeOf, ThreadPool } = await import("./pool.js");
  const pool = new ThreadPool({
    ...settings,
    program: { path, flags, variables },
    open: ({ settings }, internals) => new HandoffServer(settings, internals),
  });
  const server = await pool.start();
  const { url, port, hostname, handoff, metricsUrl } = server;
  return {
    ...{ url, port, hostname, handoff, metricsUrl, threads: settings.count },
    publish: server.publish.bind(server),
    subscriberCount: server.subscriberCount.bind(server),
    reloadTls: server.reloadTls.bind(server),
    stats: server.stats.bind(server),
    async replaceThreads(): Promise<void> {
      await pool.replaceThreads().catch((error) => Promise.reject(causeOf(error)));
    },
    stop: (closeActiveConnections) => pool.stop(Boolean(closeActiveConnections)),
    [Symbol.asyncDispose]: () => pool.stop(true),
  };
}

/**
 * Returns whether a value survives being posted to a thread. A clone of an instance, such as a
 * `file()`, would quietly be a plain object.
 */
function canBeCloned(value: unknown): boolean {
  if (Object(value) !== value || ArrayBuffer.isView(value) || value instanceof ArrayBuffer)
    return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value as object).every(canBeCloned);
}
