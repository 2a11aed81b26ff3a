// Finds out what Node's own classes keep private: whether a Request has a dispatcher, whether its
// body has a length, and how the names in a Headers were spelled. No probe sends anything, or reads
// a body.

import { inspect } from "node:util";
import type { Fetch } from "../web/globals.js";
import { type NativeHeaders, NativeRequest } from "../web/native.js";
import { type RequestFacts, requestFacts } from "../web/native-request.js";
import { withoutGlobalDispatcher } from "./obstacles.js";

/** With these options, `fetch` fails by itself just before it would dispatch. */
const UNSENDABLE = {
  cache: "only-if-cached",
  mode: "same-origin",
  method: "POST",
  body: "",
  signal: null,
} as const;

let testsWork: boolean | undefined;

/** Returns what Node keeps private about `request`, or undefined if this Node hides it too well. */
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
  // Before Node 24, a Request holds its dispatcher under a symbol.
  const key = Object.getOwnPropertySymbols(request).find((it) => it.description === "dispatcher");
  if (key !== undefined) return Boolean(Reflect.get(request, key));
  try {
    withoutGlobalDispatcher(() => nodeFetch(request, UNSENDABLE)).catch(() => {});
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns whether Node knows the length of the request's body. The test is to copy it into a
 * no-cors request, which the standard refuses for a stream before it moves the body.
 */
function isMeasured(request: NativeRequest): boolean {
  const { body } = request;
  if (body === null) return true;
  // The lock keeps the body from moving. A locked body is refused too, but after the check for a
  // stream and with another message.
  const reader = body.getReader();
  try {
    return !new NativeRequest(request, { mode: "no-cors", method: "POST", signal: null });
  } catch (error) {
    return !/ReadableStream/.test((error as Error).message);
  } finally {
    reader.releaseLock();
  }
}

/**
 * Returns the field names as the app wrote them. Only the inspected form of a Headers shows those,
 * so it is printed with every value cut to nothing.
 */
export function spellingsOf(headers: NativeHeaders): string[] {
  const names: string[] = [];
  const stylize = (token: string): string => {
    if (token !== "''") names.push(token.startsWith("'") ? token.slice(1, -1) : token);
    return "";
  };
  Reflect.get(headers, inspect.custom)?.call(headers, 1, { stylize, maxStringLength: 0 });
  return names;
}
