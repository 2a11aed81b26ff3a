// Finds out what a Request of Node's own class keeps to itself: whether it has a dispatcher, and
// whether its body has a length. Neither test sends anything, or touches the body.

import type { Fetch } from "../web/globals.js";
import { NativeRequest } from "../web/native.js";
import { type RequestFacts, requestFacts } from "../web/native-request.js";
import { withoutGlobalDispatcher } from "./obstacles.js";

/** With these, `fetch` fails by itself just before it would dispatch. */
const UNSENDABLE = {
  cache: "only-if-cached",
  mode: "same-origin",
  method: "POST",
  body: "",
  signal: null,
} as const;

let testsWork: boolean | undefined;

/** Undefined if this Node gives no way to tell. */
export function factsOf(request: NativeRequest, nodeFetch: Fetch): RequestFacts | undefined {
  const known = requestFacts.get(request);
  if (known !== undefined) return known;
  testsWork ??= [undefined, {}].every((dispatcher) => {
    const sample = new NativeRequest("http://localhost/", { dispatcher } as RequestInit);
    return hasDispatcher(sample, nodeFetch) === (dispatcher !== undefined);
  });
  if (!testsWork) return undefined;
  return { hasDispatcher: hasDispatcher(request, nodeFetch), isMeasured: isMeasured(request) };
}

function hasDispatcher(request: NativeRequest, nodeFetch: Fetch): boolean {
  // Before Node 24, a symbol holds it.
  const key = Object.getOwnPropertySymbols(request).find((it) => it.description === "dispatcher");
  if (key !== undefined) return Boolean(Reflect.get(request, key));
  try {
    withoutGlobalDispatcher(() => nodeFetch(request, UNSENDABLE)).catch(() => {});
    return true;
  } catch {
    return false;
  }
}

/** The standard refuses to put a body that is a stream into a no-cors request, before it moves any. */
function isMeasured(request: NativeRequest): boolean {
  const { body } = request;
  if (body === null) return true;
  // A locked body is refused too, but after that check and in other words.
  const reader = body.getReader();
  try {
    return !new NativeRequest(request, { mode: "no-cors", method: "POST", signal: null });
  } catch (error) {
    return !/ReadableStream/.test((error as Error).message);
  } finally {
    reader.releaseLock();
  }
}
