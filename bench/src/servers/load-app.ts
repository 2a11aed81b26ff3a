// Loads a fetch app's module, and picks out the options that Handoff and its peers share.

import { pathToFileURL } from "node:url";

/** An app's `fetch`. The arguments after the request depend on the runtime. */
export type FetchHandler = (request: Request, ...rest: unknown[]) => Response | Promise<Response>;

/** The options that mean the same to Bun as to Handoff, apart from where to listen. */
export interface App {
  fetch: FetchHandler;
  error?(error: unknown): Response | Promise<Response>;
  routes?: object;
  websocket?: object;
  maxRequestBodySize?: number;
  idleTimeout?: number;
}

const SHARED = ["fetch", "error", "routes", "websocket", "maxRequestBodySize", "idleTimeout"];

/** `whole` is the module's default export, and `app` holds those of its options that Bun takes. */
export async function loadApp(path: string): Promise<{ whole: object; app: App }> {
  const { default: exported } = await import(pathToFileURL(path).href);
  // If a bundler or tsc has made the module CommonJS, Node's default export is all of its exports.
  const whole = Object(exported?.__esModule === true ? exported.default : exported);
  const app = Object.fromEntries(
    SHARED.filter((name) => isOption(whole, name)).map((name) => [name, whole[name]]),
  );
  return { whole, app: app as unknown as App };
}

/** Returns the names of the options that an app has turned on. */
export function optionsOf(whole: object): string[] {
  const names = new Set([...SHARED, ...Object.keys(whole)]);
  return [...names].filter((name) => isOption(whole, name) && Reflect.get(whole, name));
}

/**
 * Tells a real option from a method, a logger or a list of routes that a framework's instance has
 * under the same name.
 */
function isOption(whole: object, name: string): boolean {
  const value = Reflect.get(whole, name);
  // A router that is a Proxy answers every name with a function.
  if (typeof value === "function") return name === "fetch" || (name === "error" && name in whole);
  if (Array.isArray(value)) return name !== "routes";
  if (typeof value !== "object" || value === null) return value !== undefined;
  return SHARED.includes(name) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
