// How Headers are iterated: sorted by name, with the values of each name joined.

import { separatorOf } from "../field-names.js";

/** Up to this many fields, moving each into place costs less than a call of `sort`. */
const FEW_FIELDS = 24;

/**
 * Sorts fields by name, and joins the values of each name but Set-Cookie. Both the argument and the
 * result hold lower-case names and their values, alternating.
 */
export function sortAndCombine(fields: string[]): string[] {
  const sorted: string[] = [];
  for (const index of orderOf(fields)) {
    const name = fields[index];
    const isRepeat = sorted.length > 0 && sorted[sorted.length - 2] === name;
    if (isRepeat && name !== "set-cookie")
      sorted[sorted.length - 1] += separatorOf(name) + fields[index + 1];
    else sorted.push(name, fields[index + 1]);
  }
  return sorted;
}

/** Returns the index of each name, in sorted order. Equal names keep their original order. */
function orderOf(fields: string[]): number[] {
  const order: number[] = [];
  const isFew = fields.length <= 2 * FEW_FIELDS;
  for (let index = 0; index < fields.length; index += 2) {
    let place = order.push(index) - 1;
    for (; isFew && place > 0 && fields[order[place - 1]] > fields[index]; place--)
      order[place] = order[place - 1];
    order[place] = index;
  }
  return isFew
    ? order
    : order.sort((a, b) => (fields[a] < fields[b] ? -1 : +(fields[a] > fields[b])));
}

/**
 * An iterator over the names, values or entries of a Headers. It asks for the sorted fields at each
 * step, and so sees changes, as the standard's iterator does.
 */
export class HeadersIterator<Owner, Item> implements IterableIterator<Item> {
  readonly #owner: Owner;
  readonly #fieldsOf: (owner: Owner) => string[];
  readonly #itemAt: (fields: string[], index: number) => Item;
  #index = -2;

  constructor(
    owner: Owner,
    fieldsOf: (owner: Owner) => string[],
    itemAt: (fields: string[], index: number) => Item,
  ) {
    this.#owner = owner;
    this.#fieldsOf = fieldsOf;
    this.#itemAt = itemAt;
  }

  next(): IteratorResult<Item, undefined> {
    const fields = this.#fieldsOf(this.#owner);
    const done = this.#index + 2 >= fields.length;
    if (!done) this.#index += 2;
    const value = done ? undefined : this.#itemAt(fields, this.#index);
    return { value, done } as IteratorResult<Item, undefined>;
  }

  [Symbol.iterator](): this {
    return this;
  }

  static {
    // This gives the class the helpers that every built-in iterator has, such as `toArray`.
    const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
    Object.setPrototypeOf(HeadersIterator.prototype, iteratorPrototype);
  }
}
