import { fetchedBodies } from "./fetched.js";
import { Headers } from "./headers.js";
import { Request, toNativeInput } from "./request.js";
import { Response } from "./response.js";

export let fastGlobalsInstalled = false;

/**
 * Replaces the global `Request`, `Response` and `Headers` with lazy versions that pass for them,
 * and lets `fetch` take a lazy request. It affects the whole thread, and every server on it.
 */
export function installFastGlobals(): void {
  if (fastGlobalsInstalled) return;
  fastGlobalsInstalled = true;
  const nativeFetch = globalThis.fetch;
  const fetch: typeof nativeFetch = async (input, init) => {
    const response = await nativeFetch(toNativeInput(input, init), init);
    if (response.body) fetchedBodies.add(response.body);
    return response;
  };
  for (const [name, value] of Object.entries({ Request, Response, Headers, fetch })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}
