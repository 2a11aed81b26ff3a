// Asks the running Node's `fetch` what it would send, since its default fields and its blocked
// ports vary from release to release. The question is a call with a dispatcher that sends nothing,
// which Node's `fetch` invokes before it returns.

import type { Fetch } from "../web/globals.js";

const MAX_ORIGINS = 1024;

/** What Node's `fetch` does by itself in a request to one origin, for the core's calls to copy. */
export interface Defaults {
  /** The default fields in Node's order, each with its lower-case name and its line of a head. */
  fields: { name: string; line: string }[];
  /** Whether a URL that ends in a bare question mark is sent with the question mark. */
  keepsEmptyQuery: boolean;
}

/** The major version of the undici in this Node. */
export const UNDICI_VERSION = Number.parseInt(process.versions.undici ?? "", 10);

const known = new Map<string, Defaults | null>();

/** Returns the defaults for `origin`, or null if Node would not call that origin at all. */
export function defaultsFor(nodeFetch: Fetch, origin: string): Defaults | null {
  let defaults = known.get(origin);
  if (defaults === undefined) {
    defaults = ask(nodeFetch, origin);
    if (known.size >= MAX_ORIGINS) known.clear();
    known.set(origin, defaults);
  }
  return defaults;
}

function ask(nodeFetch: Fetch, origin: string): Defaults | null {
  let defaults: Defaults | null = null;
  const dispatch = ({
    headers,
    path,
  }: {
    headers: Record<string, string>;
    path: string;
  }): boolean => {
    const fields = Object.entries(headers).map(([name, value]) => ({
      name,
      line: [name, ": ", value, "\r\n"].join(""),
    }));
    defaults = { fields, keepsEmptyQuery: path.endsWith("?") };
    return true;
  };
  nodeFetch(`${origin}/?`, { dispatcher: { dispatch } } as never).catch(() => {});
  return defaults;
}
