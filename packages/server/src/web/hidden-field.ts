// Stands in for a WeakMap whose keys are made for each request. An entry of a WeakMap outlives the
// next young collection, and takes all that it refers to into the old generation.

export interface HiddenField<T> {
  get(object: unknown): T | undefined;
  set(object: object, value: T): void;
}

/** A subclass's private fields go on the object that this is given. */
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
