// Reads the Forwarded field (RFC 7239) from its right end. Whatever is to the left of a trusted
// proxy's element is the client's own text, where an open quote would swallow the rest if the field
// were read from the left.

import libraries from "../libraries.cjs";
import { trimWhitespace } from "../web/header-syntax.js";

/** What one proxy says of the request that it received. */
export interface Hop {
  for?: string;
  proto?: string;
  host?: string;
}

/** Proxies are often set up to leave out the quotes that a port or an IPv6 address needs. */
const BARE_ADDRESS = /^([\w-]+=)([\w.:[\]-]+)$/;

/** Yields each element, starting with the nearest proxy's. A malformed element is undefined. */
export function* forwardedHops(value: string): Iterable<Hop | undefined> {
  for (const element of splitFromRight(value, ",")) yield parseElement(element);
}

/**
 * Parses one element, or returns undefined if it is malformed. A repeated parameter counts as
 * malformed, since that is how a value would break out of a proxy's quotes.
 */
function parseElement(element: string): Hop | undefined {
  const parse = libraries.forwardedParse();
  const hop = new Map<string, string>();
  for (const pair of splitFromRight(element, ";")) {
    if (pair === "") continue;
    try {
      const [parsed] = parse(pair.replace(BARE_ADDRESS, '$1"$2"'));
      for (const [name, value] of Object.entries(parsed)) {
        if (hop.has(name)) return undefined;
        hop.set(name, value);
      }
    } catch {
      return undefined;
    }
  }
  return Object.fromEntries(hop);
}

/** Splits at each `separator` that is outside quotes, and gives the last part first. */
function* splitFromRight(text: string, separator: string): Iterable<string> {
  let end = text.length;
  let isQuoted = false;
  for (let index = end - 1; index >= 0; index--) {
    if (text[index] === '"') {
      // Seen from the right, the first quote is a string's closing one. Any quote inside the string
      // follows a backslash.
      isQuoted = !isQuoted || text[index - 1] === "\\";
    } else if (text[index] === separator && !isQuoted) {
      yield trimWhitespace(text.slice(index + 1, end));
      end = index;
    }
  }
  yield trimWhitespace(text.slice(0, end));
}
