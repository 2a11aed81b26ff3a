/** First in, first out. An array's own `shift` costs its whole length once it is long. */
export class Queue<Item> {
  #newer: Item[] = [];
  /** Reversed, so that taking the next is a pop. */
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
