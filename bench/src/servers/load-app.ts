import { pathToFileURL } from "node:url";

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

/** `whole` is the module's default export, and `app` has what Bun takes of that. */
export async function loadApp(path: string): Promise<{ whole: object; app: App }> {
  const { default: exported } = await import(pathToFileURL(path).href);
  // A bundler or tsc has made CommonJS of it, whose exports are Node's default export.
  const whole = Object(exported?.__esModule === true ? exported.default : exported);
  const app = Object.fromEntries(
    SHARED.filter((name) => isOption(whole, name)).map((name) => [name, whole[name]]),
  );
  return { whole, app: app as unknown as App };
}

/** The names of the options that an app has turned on. */
export function optionsOf(whole: object): string[] {
  const names = new Set([...SHARED, ...Object.keys(whole)]);
  return [...names].filter((name) => isOption(whole, name) && Reflect.get(whole, name));
}

/** A framework's instance may have a method, a logger or a list of routes under an option's name. */
function isOption(whole: object, name: string): boolean {
  const value = Reflect.get(whole, name);
  // A router that is a Proxy answers every name with a function.
  if (typeof value === "function") return name === "fetch" || (name === "error" && name in whole);
  if (Array.isArray(value)) return name !== "routes";
  if (typeof value !== "object" || value === null) return value !== undefined;
  return SHARED.includes(name) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
