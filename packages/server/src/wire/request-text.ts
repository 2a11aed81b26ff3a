// Reads a `Request` message. Its text is a line of `URL address port slot generation route`, and then the
// request's head as it came. crates/wire/src/text.rs writes it.

import { lowerCaseName, separatorOf } from "../field-names.js";
import { METHODS, Packing } from "./layout.js";

/** V8 copies a shorter slice. A longer one points into its parent, and keeps all of it alive. */
const MIN_POINTING = 13;
/** A slice may keep this much more than itself, which spares small requests the copy. */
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

export interface Sender {
  /** Empty on a Unix socket. */
  address: string;
  port: number;
  /** These two are the connection's id. */
  slot: number;
  generation: number;
}

export function senderOf(text: string): Sender {
  const line = detachedSlice(text, text.indexOf(" ") + 1, text.indexOf("\n"));
  const [address, port, slot, generation] = line.split(" ");
  return { address, port: Number(port), slot: Number(slot), generation: Number(generation) };
}

/** Only for a request that has `Flag.ROUTED`. */
export function routeOf(text: string): number {
  let number = 0;
  let scale = 1;
  for (let index = text.indexOf("\n") - 1; text.charCodeAt(index) !== SPACE; index--) {
    number += scale * (text.charCodeAt(index) - ZERO);
    scale *= 10;
  }
  return number;
}

/** From the request line to the blank one. */
export function headOf(text: string): string {
  return text.slice(text.indexOf("\n") + 1);
}

/** The head's fields, read on demand. */
export class RequestFields {
  readonly #text: string;
  /** Where each field's line starts, and then where the blank one does. */
  readonly #starts: number[] = [];

  constructor(text: string) {
    this.#text = text;
    const blankLine = text.length - 2;
    let start = text.indexOf("\n", text.indexOf("\n") + 1) + 1;
    for (; start < blankLine; start = text.indexOf("\n", start) + 1) this.#starts.push(start);
    this.#starts.push(start);
  }

  /** Repeated fields come joined. */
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

  /** Lower-case names and their values, alternating. A repeated field is listed each time. */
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

/** The core lets no control character through but tabs, and the CR that ends a line. */
function trimmed(text: string, start: number, end: number): string {
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  return detachedSlice(text, start, end);
}

/** A slice that the app can keep without keeping a large head. */
function detachedSlice(text: string, start: number, end: number): string {
  const slice = text.slice(start, end);
  if (slice.length < MIN_POINTING || text.length - slice.length <= TOLERATED) return slice;
  // Slicing a joined string first copies it into a flat one.
  return ` ${slice}`.slice(1);
}
