// A stand-in for a body's ReadableStream. Middleware mostly just passes `response.body` on to a new
// Response, and a real stream would cost more than the rest of the request.

import type { Body } from "./body.js";

export class LazyStream {
  readonly #body: Body;

  constructor(body: Body) {
    this.#body = body;
  }

  /** The body that `value` stands in for, if it is a stand-in. */
  static bodyOf(value: object): Body | undefined {
    return #body in value ? value.#body : undefined;
  }

  static {
    // Node keeps a stream's state under symbols. With those forwarded, the inherited methods and
    // Node's own consumers treat a stand-in as the real stream, which is made at their first touch.
    Object.setPrototypeOf(LazyStream.prototype, ReadableStream.prototype);
    Object.defineProperty(LazyStream.prototype, "constructor", { value: ReadableStream });
    for (const key of Reflect.ownKeys(new ReadableStream())) {
      Object.defineProperty(LazyStream.prototype, key, {
        get(this: LazyStream): unknown {
          return Reflect.get(this.#body.firstStream(), key);
        },
        set(this: LazyStream, value: unknown): void {
          Reflect.set(this.#body.firstStream(), key, value);
        },
      });
    }
  }
}

/** False on a Node whose streams have private fields, where only real streams will do. */
export function standInsWork(): boolean {
  const real = new ReadableStream();
  const standIn = new LazyStream({ firstStream: () => real } as Body);
  try {
    (standIn as unknown as ReadableStream).getReader();
    return real.locked;
  } catch {
    return false;
  }
}
