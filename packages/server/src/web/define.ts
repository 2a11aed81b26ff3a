// Adds a member in the way that a class declaration does.

/** Sets a property that can be replaced, and that a loop over `target` does not list. */
export function defineMethod(target: object, name: string, value: unknown): void {
  Object.defineProperty(target, name, { value, writable: true, configurable: true });
}
