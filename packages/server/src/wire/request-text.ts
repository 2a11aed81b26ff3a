// Reads a `Request` message. Its text is a line of `URL address port slot generation route`, and
// then the request's head as it came. crates/wire/src/text.rs writes it.

import { lowerCaseName, separatorOf } from "../field-names.js";
import { METHODS, Packing } from "./layout.js";

/**
 * V8 copies a slice that is shorter than this. Any other slice points into its parent string, and
 * keeps all of it alive.
 */
const MIN_POINTING = 13;
/**
 * A slice may keep this many characters alive beyond its own, which spares small requests the copy.
 */
const TOLERATED = 256;

const COLON = 0x3a;
const SPACE = 0x20;
const ZERO = 0x30;
const METHOD_MASK = (1 << Packing.URL_LENGTH) - 1;

export function urlOf(text: string, value: number): string {
  return detachedSlice(text, 0, value >>> Packing.URL_LENGTH);
}

export function methodOf(text: string, value: number): string {
  const known = METHODS[value & METHOD_MASK];
  if (known) return known;
  const start = text.indexOf("\n") + 1;
  return detachedSlice(text, start, text.indexOf(" ", start));
}

/** The client and the connection that a request came from. */
export interface Sender {
  /** The client's IP address, or an empty string on a Unix socket. */
  address: string;
  port: number;
  /** `slot` and `generation` together are the connection's id. */
  slot: number;
  generation: number;
}

export function senderOf(text: string): Sender {
  const line = detachedSlice(text, text.indexOf(" ") + 1, text.indexOf("\n"));
  const [address, port, slot, generation] = line.split(" ");
  return { address, port: Number(port), slot: Number(slot), generation: Number(generation) };
}

/** Returns the number of the request's route. The request must have `Flag.ROUTED`. */
export function routeOf(text: string): number {
  let number = 0;
  let scale = 1;
  for (let index = text.indexOf("\n") - 1; text.charCodeAt(index) !== SPACE; index--) {
    number += scale * (text.charCodeAt(index) - ZERO);
    scale *= 10;
  }
  return number;
}

/** Returns the request's head, from the request line to the blank line. */
export function headOf(text: string): string {
  return text.slice(text.indexOf("\n") + 1);
}

/**
 * The header fields of a `Request` message, read from its text on demand. It keeps that text alive.
 */
export class RequestFields {
  readonly #text: string;
  /** The offset of each field's line, and then that of the blank line. */
  readonly #starts: number[] = [];

  constructor(text: string) {
    this.#text = text;
    const blankLine = text.length - 2;
    let start = text.indexOf("\n", text.indexOf("\n") + 1) + 1;
    for (; start < blankLine; start = text.indexOf("\n", start) + 1) this.#starts.push(start);
    this.#starts.push(start);
  }

  /**
   * Returns a field's value, or null if it is absent. The values of a repeated field are joined.
   */
  get(lowerName: string): string | null {
    const text = this.#text;
    const starts = this.#starts;
    let found: string | null = null;
    for (let line = 1; line < starts.length; line++) {
      const start = starts[line - 1];
      const colon = start + lowerName.length;
      const end = starts[line] - 1;
      if (colon < end && text.charCodeAt(colon) === COLON && isNamed(text, start, lowerName)) {
        const value = trimmed(text, colon + 1, end);
        found = found === null ? value : found + separatorOf(lowerName) + value;
      }
    }
    return found;
  }

  /**
   * Returns lower-case names and their values, alternating. A repeated field is listed each time.
   */
  list(): string[] {
    const text = this.#text;
    const starts = this.#starts;
    const fields: string[] = [];
    for (let line = 1; line < starts.length; line++) {
      const colon = text.indexOf(":", starts[line - 1]);
      fields.push(
        lowerCaseName(text.slice(starts[line - 1], colon)),
        trimmed(text, colon + 1, starts[line] - 1),
      );
    }
    return fields;
  }
}

function isNamed(text: string, start: number, lowerName: string): boolean {
  for (let index = 0; index < lowerName.length; index++) {
    const code = text.charCodeAt(start + index);
    const lower = code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
    if (lower !== lowerName.charCodeAt(index)) return false;
  }
  return true;
}

/**
 * Returns a value without the white space around it. Comparing with a space is enough, as the core
 * lets no control character through but tabs and the CR that ends a line.
 */
function trimmed(text: string, start: number, end: number): string {
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  return detachedSlice(text, start, end);
}

/** Returns a slice that the app can keep without keeping a large head alive. */
function detachedSlice(text: string, start: number, end: number): string {
  const slice = text.slice(start, end);
  if (slice.length < MIN_POINTING || text.length - slice.length <= TOLERATED) return slice;
  // Slicing a joined string first copies it into a flat one.
  return ` ${slice}`.slice(1);
}
