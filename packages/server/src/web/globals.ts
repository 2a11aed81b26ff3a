import { leaveNodeResponsesAlone } from "./fetch-record.js";
import { withNodeBody, withNodeHeaders } from "./forwarding.js";
import { Headers } from "./headers.js";
import { NativeRequest, NativeResponse } from "./native.js";
import { hasStreamBody, Request, toNativeInput } from "./request.js";
import { adoptFetched, Response } from "./response.js";

export let fastGlobalsInstalled = false;

/**
 * Replaces the global `Request`, `Response` and `Headers` with lazy versions that pass for them,
 * and lets `fetch` take a lazy request. It affects the whole thread, and every server on it.
 */
export function installFastGlobals(): void {
  if (fastGlobalsInstalled) return;
  fastGlobalsInstalled = true;
  leaveNodeResponsesAlone();
  const nativeFetch = globalThis.fetch;
  const fetch: typeof nativeFetch = async (input, init) => {
    const withBody = withNodeBody(init);
    const inherited = input instanceof NativeRequest ? input.headers : undefined;
    const nodeInit = withNodeHeaders(withBody, inherited, hasStreamBody(input, withBody));
    const response = await nativeFetch(toNativeInput(input, nodeInit), nodeInit);
    // A `fetch` that was mocked before this one wrapped it can give anything.
    if (response?.constructor !== NativeResponse) return response;
    return adoptFetched(response) as unknown as NativeResponse;
  };
  for (const [name, value] of Object.entries({ Request, Response, Headers, fetch })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}
