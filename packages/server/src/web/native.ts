// Node's own classes, captured before anything here can replace them.

export const NativeHeaders: typeof Headers = globalThis.Headers;
export const NativeRequest: typeof Request = globalThis.Request;
export const NativeResponse: typeof Response = globalThis.Response;
/** An instance of Node's own `Headers`, or of a class that passes for it. */
export type NativeHeaders = globalThis.Headers;
/** An instance of Node's own `Request`, or of a class that passes for it. */
export type NativeRequest = globalThis.Request;
/** An instance of Node's own `Response`, or of a class that passes for it. */
export type NativeResponse = globalThis.Response;

/** Any value from which Node's `Headers` can be constructed. */
export type HeadersInit = ConstructorParameters<typeof NativeHeaders>[0];
/** Any value that Node's `Response` takes as its body. */
export type BodyInit = ConstructorParameters<typeof NativeResponse>[0];

interface Class {
  prototype: object;
}

const ordinaryInstanceOf = Function.prototype[Symbol.hasInstance];

/**
 * Makes `instanceof` hold both ways between a class of ours and Node's. For a subclass of ours,
 * `instanceof` works as usual.
 */
export function passFor(ours: Class, native: Class): void {
  Object.setPrototypeOf(ours.prototype, native.prototype);
  Object.defineProperty(ours, Symbol.hasInstance, {
    value(this: Class, value: unknown): boolean {
      return ordinaryInstanceOf.call(this === ours ? native : this, value);
    },
  });
}

/**
 * Supplies the members of Node's class that ours leaves out, since inherited ones would throw. The
 * missing getters never vary, so they read from `sample`. Methods run on the instance's `twin`,
 * which is of Node's class.
 */
export function borrowTheRest<T extends object>(
  ours: { prototype: T },
  native: Class,
  sample: () => object,
  twin: (instance: T) => object,
): void {
  const members = Object.getOwnPropertyDescriptors(native.prototype);
  let kept: object | undefined;
  const sampled = (): object => {
    kept ??= sample();
    return kept;
  };
  for (const [name, member] of Object.entries(members)) {
    const own = Object.getOwnPropertyDescriptor(ours.prototype, name);
    const { get, value, enumerable } = member;
    if (own) {
      Object.defineProperty(ours.prototype, name, { enumerable });
    } else if (get) {
      Object.defineProperty(ours.prototype, name, { ...member, get: () => get.call(sampled()) });
    } else if (typeof value === "function") {
      Object.defineProperty(ours.prototype, name, {
        ...member,
        value(this: T, ...args: unknown[]): unknown {
          return value.apply(twin(this), args);
        },
      });
    }
  }
}
