// The names of HTTP fields, for both the wire and the web classes.

const TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;

/**
 * A cache from field names to their lower-case forms. The same few names recur, and V8 compares and
 * looks up a string that it has seen before much faster than a new one. The cache is bounded
 * because clients choose the names.
 */
const knownNames = new Map<string, string>();
const MAX_KNOWN_NAMES = 1000;
const MAX_KNOWN_NAME_LENGTH = 100;

export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** Returns `name` in lower case, or undefined if it is not an HTTP token. */
export function checkedName(name: unknown): string | undefined {
  return knownNames.get(name as string) ?? learnName(`${name}`);
}

/**
 * Returns the lower-case form of a name that the core has accepted. Such a name may not be a token,
 * since the HTTP/2 library lets some others through.
 */
export function lowerCaseName(name: string): string {
  return checkedName(name) ?? name.toLowerCase();
}

/** Returns the separator that joins the values of a repeated field. */
export function separatorOf(lowerName: string): string {
  return lowerName === "cookie" ? "; " : ", ";
}

function learnName(text: string): string | undefined {
  if (!TOKEN.test(text)) return undefined;
  // The name is copied, because a slice would keep the whole of its parent string alive.
  const key = Buffer.from(text, "latin1").toString("latin1");
  const lower = key.toLowerCase();
  if (knownNames.size >= MAX_KNOWN_NAMES) knownNames.clear();
  if (key.length <= MAX_KNOWN_NAME_LENGTH) knownNames.set(key, lower);
  return lower;
}
