// A queue that stays fast when it is long, where an array's `shift` costs the array's whole length.

/** A first-in, first-out queue whose operations take amortised constant time. */
export class Queue<Item> {
  #newer: Item[] = [];
  /** The oldest items in reverse order, so that taking the next one is a pop. */
  #older: Item[] = [];

  get length(): number {
    return this.#newer.length + this.#older.length;
  }

  push(item: Item): void {
    this.#newer.push(item);
  }

  peek(): Item | undefined {
    return this.#older.length > 0 ? this.#older[this.#older.length - 1] : this.#newer[0];
  }

  shift(): Item | undefined {
    if (this.#older.length === 0) [this.#older, this.#newer] = [this.#newer.reverse(), this.#older];
    return this.#older.pop();
  }
}
