// The part of an app's settings that belongs to the core, and so is the same for all of its
// threads.

import { isDeepStrictEqual } from "node:util";
import type { Settings } from "../settings/index.js";

/**
 * Returns the settings without the handlers and all else that only a thread's own JS uses. The
 * result can be posted to another thread.
 */
export function sharedPartOf(settings: Settings): Settings {
  const { websocket } = settings;
  return {
    ...settings,
    fetch: undefined,
    error: undefined,
    routes: [],
    appRoutes: undefined,
    // The main thread writes the log, and so must know the proxies to name the client.
    trustProxy: settings.logFields.includes("client") ? settings.trustProxy : undefined,
    development: false,
    openTelemetry: false,
    websocket: websocket && { ...websocket, handler: {} },
  };
}

/**
 * Returns the names of the options in which two shared parts differ. A change of certificate does
 * not count, since a running core can take a new one.
 */
export function changedOptions(running: Settings, wanted: Settings): string[] {
  const comparedOf = (settings: Settings, name: string): unknown =>
    name === "tls" ? settings.tls !== undefined : Reflect.get(settings, name);
  return Object.keys(wanted).filter(
    (name) => !isDeepStrictEqual(comparedOf(running, name), comparedOf(wanted, name)),
  );
}
