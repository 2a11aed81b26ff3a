// The names of HTTP fields, for both the wire and the web classes.

const TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;

/**
 * The same few names come again and again. V8 compares and looks up a string that it has seen
 * before much faster than a new one. The limits are for names that clients choose.
 */
const knownNames = new Map<string, string>();
const MAX_KNOWN_NAMES = 1000;
const MAX_KNOWN_NAME_LENGTH = 100;

export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** Gives a name in lower case, or undefined if it is no token. */
export function checkedName(name: unknown): string | undefined {
  return knownNames.get(name as string) ?? learnName(`${name}`);
}

/** For a name that the core has accepted. HTTP/2's library lets one through that is no token. */
export function lowerCaseName(name: string): string {
  return checkedName(name) ?? name.toLowerCase();
}

/** What joins the values of a repeated field. */
export function separatorOf(lowerName: string): string {
  return lowerName === "cookie" ? "; " : ", ";
}

function learnName(text: string): string | undefined {
  if (!TOKEN.test(text)) return undefined;
  // A slice of a longer string would keep all of that alive.
  const key = Buffer.from(text, "latin1").toString("latin1");
  const lower = key.toLowerCase();
  if (knownNames.size >= MAX_KNOWN_NAMES) knownNames.clear();
  if (key.length <= MAX_KNOWN_NAME_LENGTH) knownNames.set(key, lower);
  return lower;
}
