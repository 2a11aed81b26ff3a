// Keeps results in localStorage. Each has its own key, so two tabs never overwrite each other, and
// one that cannot be read spoils no other.

import { type Result, type ResultKind, VERSION } from "./result-fields.js";

/** The saved results of one page. A result that the browser will not store is kept in memory. */
export class Store<T extends Result> {
  readonly #kind: ResultKind<T>;
  readonly #prefix: string;
  /** The results that the browser would not store, which last only as long as the page. */
  readonly unsaved = new Map<string, T>();

  constructor(kind: ResultKind<T>) {
    this.#kind = kind;
    this.#prefix = `handoff:${VERSION}:${kind.name}:`;
  }

  /** Returns every readable result, oldest first. */
  all(): T[] {
    const stored = this.#keys().flatMap((key) => this.#read(key) ?? []);
    const kept = stored.filter(({ id }) => !this.unsaved.has(id));
    return [...kept, ...this.unsaved.values()].sort(
      (a, b) => Date.parse(a.time) - Date.parse(b.time),
    );
  }

  put(result: T): void {
    try {
      localStorage.setItem(this.#prefix + result.id, JSON.stringify(result));
      this.unsaved.delete(result.id);
    } catch {
      this.unsaved.set(result.id, result);
    }
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    storage()?.removeItem(this.#prefix + id);
  }

  owns(key: string): boolean {
    return key.startsWith(this.#prefix);
  }

  #keys(): string[] {
    return Object.keys(storage() ?? {}).filter((key) => this.owns(key));
  }

  #read(key: string): T | undefined {
    try {
      return this.#kind.schema.parse(JSON.parse(localStorage[key])) as T;
    } catch {
      return undefined;
    }
  }
}

/** Returns undefined where the user has turned storage off. */
function storage(): Storage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}
