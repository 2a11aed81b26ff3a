// The syntax of header names and values, and the Fetch standard's checks on them.

const TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const EDGE_WHITESPACE = "\t\n\r ";
const FORBIDDEN = /[\0\n\r\u0100-\uffff]/;

/** Apps use the same few names again and again. The limits are for names that clients choose. */
const knownNames = new Map<string, string>();
const MAX_KNOWN_NAMES = 1000;
const MAX_KNOWN_NAME_LENGTH = 100;

/** Checks a name, and gives it in lower case. */
export function headerName(input: unknown): string {
  return knownNames.get(input as string) ?? learnName(`${input}`);
}

function learnName(text: string): string {
  if (!TOKEN.test(text)) throw new TypeError(`${JSON.stringify(text)} is an invalid header name`);
  // A slice of a longer string would keep all of that alive.
  const key = Buffer.from(text, "latin1").toString("latin1");
  const lower = key.toLowerCase();
  if (knownNames.size >= MAX_KNOWN_NAMES) knownNames.clear();
  if (key.length <= MAX_KNOWN_NAME_LENGTH) knownNames.set(key, lower);
  return lower;
}

export function headerValue(input: unknown): string {
  let text = typeof input === "string" ? input : `${input}`;
  if (text.length === 0) return text;
  if (text.charCodeAt(0) <= 0x20 || text.charCodeAt(text.length - 1) <= 0x20)
    text = trimWhitespace(text);
  if (FORBIDDEN.test(text)) {
    throw new TypeError(
      `${JSON.stringify(text)} is an invalid header value: it has a NUL, CR, LF or a character above U+00FF`,
    );
  }
  return text;
}

export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

/** The items of a comma-separated value that has no quoted strings. Empty ones are kept. */
export function listItems(value: string): string[] {
  return value.split(",").map(trimWhitespace);
}

/** A string's own `trim` also takes 0xA0 and others, which HTTP counts as part of the text. */
export function trimWhitespace(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && EDGE_WHITESPACE.includes(text[start])) start++;
  while (end > start && EDGE_WHITESPACE.includes(text[end - 1])) end--;
  return text.slice(start, end);
}
