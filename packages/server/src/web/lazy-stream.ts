// A stand-in for a body's ReadableStream. Middleware mostly just passes `response.body` on to a new
// Response, and a real stream would cost more than the rest of the request.

// This is a default import, since Bun lacks `transferableAbortSignal` and a named import would fail
// there.
import util from "node:util";

/** What a stand-in needs of its body. */
interface Streamable {
  firstStream(): ReadableStream;
}

/** The property by which Node knows an AbortSignal. */
const ABORTED = Object.getOwnPropertySymbols(new AbortController().signal).find(
  ({ description }) => description === "kAborted",
);

/**
 * A base class that makes its instances transferable. `postMessage` transfers only objects that
 * Node has marked, and the one public function that marks any is meant for signals. The transfer
 * itself then runs ReadableStream's inherited methods.
 */
class Transferable {
  constructor() {
    // biome-ignore lint/correctness/noConstructorReturn: Node 20 marks another object, not `this`.
    return util.transferableAbortSignal(this as unknown as AbortSignal);
  }
}

/**
 * An object that passes for a ReadableStream. It has its body make the real stream at the first
 * use, and forwards everything to that stream from then on.
 */
export class LazyStream extends Transferable {
  readonly #body: Streamable;

  constructor(body: Streamable) {
    super();
    this.#body = body;
  }

  /** The body that `value` stands in for, if it is a stand-in. */
  static bodyOf(value: object): Streamable | undefined {
    return #body in value ? value.#body : undefined;
  }

  static {
    // Node keeps a stream's state under symbols. With those forwarded, the inherited methods and
    // Node's own consumers treat a stand-in as the real stream, which is made at their first touch.
    Object.setPrototypeOf(LazyStream.prototype, ReadableStream.prototype);
    Object.defineProperty(LazyStream.prototype, "constructor", { value: ReadableStream });
    if (ABORTED) Object.defineProperty(LazyStream.prototype, ABORTED, { value: false });
    // The real stream of a fetched body overrides these methods, to track the streams made from it.
    for (const name of ["tee", "pipeThrough"] as const) {
      function value(this: LazyStream, ...args: unknown[]): unknown {
        const real = this.#body.firstStream();
        return Reflect.apply(real[name], real, args);
      }
      Object.defineProperty(LazyStream.prototype, name, {
        value,
        writable: true,
        configurable: true,
      });
    }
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

/**
 * Returns false on a Node whose streams or signals have private fields, where only real streams
 * will do.
 */
export function standInsWork(): boolean {
  const real = new ReadableStream();
  try {
    const standIn = new LazyStream({ firstStream: () => real });
    (standIn as unknown as ReadableStream).getReader();
    return real.locked;
  } catch {
    return false;
  }
}
