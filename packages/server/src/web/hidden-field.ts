// Stands in for a WeakMap whose keys are made for each request. An entry of a WeakMap outlives the
// next young collection, and takes all that it refers to into the old generation.

/** A value that is attached to objects as a private field, and so lives as long as each object. */
export interface HiddenField<T> {
  get(object: unknown): T | undefined;
  set(object: object, value: T): void;
}

/** A base class that has a subclass's private fields added to `target` instead of a new object. */
class Host {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: see above
    return target;
  }
}

export function hiddenField<T>(): HiddenField<T> {
  return class Field extends Host {
    #value: T | undefined;

    static get(object: unknown): T | undefined {
      return typeof object === "object" && object !== null && #value in object
        ? object.#value
        : undefined;
    }

    static set(object: object, value: T): void {
      (#value in object ? object : new Field(object)).#value = value;
    }
  };
}
