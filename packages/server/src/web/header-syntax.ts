// The syntax of header names and values, and the Fetch standard's checks on them.

import { checkedName } from "../field-names.js";

const EDGE_WHITESPACE = "\t\n\r ";
const FORBIDDEN = /[\0\n\r\u0100-\uffff]/;

/** Up to this length, a loop is quicker than a call into a regular expression. */
const SHORT_VALUE = 40;

/** Checks a name, and gives it in lower case. */
export function headerName(input: unknown): string {
  const name = checkedName(input);
  if (name === undefined)
    throw new TypeError(`${JSON.stringify(`${input}`)} is an invalid header name`);
  return name;
}

export function headerValue(input: unknown): string {
  let text = typeof input === "string" ? input : `${input}`;
  if (text.length <= SHORT_VALUE && isPlain(text)) return text;
  if (text.charCodeAt(0) <= 0x20 || text.charCodeAt(text.length - 1) <= 0x20)
    text = trimWhitespace(text);
  if (FORBIDDEN.test(text)) {
    throw new TypeError(
      `${JSON.stringify(text)} is an invalid header value: it has a NUL, CR, LF or a character above U+00FF`,
    );
  }
  return text;
}

/** Whether a value is Latin-1, with no control character, and no space at either end. */
function isPlain(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x20 ? code > 0xff : code < 0x20 || index === 0 || index === text.length - 1)
      return false;
  }
  return true;
}

/** Splits a comma-separated value that has no quoted strings. Empty items are kept. */
export function listItems(value: string): string[] {
  return value.split(",").map(trimWhitespace);
}

/**
 * Trims HTTP's whitespace. A string's own `trim` also removes 0xA0 and other characters, which HTTP
 * counts as part of the text.
 */
export function trimWhitespace(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && EDGE_WHITESPACE.includes(text[start])) start++;
  while (end > start && EDGE_WHITESPACE.includes(text[end - 1])) end--;
  return text.slice(start, end);
}
