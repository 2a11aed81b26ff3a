// Reads the text of a `Request` message: the URL, a `name:value` line for each field, and the peer.

import type { FieldSource } from "../web/source.js";

/** V8 copies a shorter slice. A longer one points into its parent, and keeps all of it alive. */
const SHORTEST_POINTING = 13;
/** A slice may keep this much more than itself, which spares small requests the copy. */
const TOLERATED = 256;

/** A slice that the app can keep without keeping a large head. */
export function detachedSlice(head: string, start: number, end: number): string {
  const slice = head.slice(start, end);
  if (slice.length < SHORTEST_POINTING || head.length - slice.length <= TOLERATED) return slice;
  // Slicing a joined string first copies it into a flat one.
  return ` ${slice}`.slice(1);
}

export class HeadFields implements FieldSource {
  constructor(private readonly head: string) {}

  get(lowerName: string): string | null {
    const { head } = this;
    for (let at = head.indexOf(lowerName); at >= 0; at = head.indexOf(lowerName, at + 1)) {
      const colon = at + lowerName.length;
      if (at === 0 || head.charCodeAt(at - 1) !== 0x0a || head.charCodeAt(colon) !== 0x3a) continue;
      const end = head.indexOf("\n", colon);
      return end < 0 ? null : detachedSlice(head, colon + 1, end);
    }
    return null;
  }

  list(): string[] {
    const { head } = this;
    const fields: string[] = [];
    let start = head.indexOf("\n") + 1;
    for (let end = head.indexOf("\n", start); end >= 0; end = head.indexOf("\n", start)) {
      const colon = head.indexOf(":", start);
      fields.push(detachedSlice(head, start, colon), detachedSlice(head, colon + 1, end));
      start = end + 1;
    }
    return fields;
  }
}
