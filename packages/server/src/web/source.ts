// What the web classes need from whatever carries a request.

/** Content that is wholly in memory. A string stands for its UTF-8 bytes. */
export type Payload = string | Uint8Array;

/** A body that is read once, one chunk at a time. Each chunk is the caller's own. */
export interface ChunkSource {
  /** Resolves with the next chunk, or with undefined at the end. */
  next(): Promise<Uint8Array | undefined>;
  cancel(reason?: unknown): void;
  /**
   * Called before the first `next` if the reader will copy each chunk into one body before it asks
   * for another. The source may then reuse a chunk's memory.
   */
  willBeCollected?(): void;
  /** Whether `next` has given the last chunk. */
  readonly isDrained?: boolean;
  /** Returns all the bytes if they need no wait. It is called instead of `next`. */
  takeWhole?(): Payload | undefined;
  /** `listener` is called if the source fails, whether or not a `next` is waiting. */
  whenFailed?(listener: (error: unknown) => void): void;
  /** Called with the stream that is made to read this source. */
  onStream?(stream: ReadableStream<Uint8Array>): void;
  /** The way to pass the body on unread. Only the body of a call that the core made has one. */
  readonly relay?: UpstreamBody;
}

/** Passes an upstream's body on as it came, to the client of a server. */
export interface UpstreamBody {
  readonly upstream: FieldSource;
  /** The codings that reading the body would undo. */
  readonly codings: readonly string[];
  /**
   * Uses the body up, and returns its bytes or else the call's exchange. Returns undefined if the
   * body cannot be passed on, as when `canJoin` refuses the exchange.
   */
  take(canJoin: (call: object) => boolean): Payload | object | undefined;
}

/**
 * A message's header fields, read on demand. No string that it returns may keep a large head alive.
 */
export interface FieldSource {
  /** Returns a field's value, or null if it is absent. A repeated field's values are joined. */
  get(lowerName: string): string | null;
  /** Returns a new array of lower-case names and their values, alternating. A name may repeat. */
  list(): string[];
}

/** The header fields of a `fetch` result, as they came. */
export interface UpstreamFields extends Pick<FieldSource, "get"> {
  /** Whether the app gets the body as it came. `get` then hides the Content-Encoding. */
  readonly isUndecoded?: true;
}

/** A request that a server has received, from which the handler's Request and its copies read. */
export interface RequestSource {
  readonly method: string;
  readonly url: string;
  readonly fields: FieldSource;
  readonly signal: AbortSignal;
  /** The request's body, or undefined if the handler can read none. */
  readonly body: Payload | ChunkSource | undefined;
  /** Has `controller` abort when `signal` does, and for the same reason. */
  abortWith(controller: AbortController): void;
  /** Keeps `value` alive for as long as the request is open. */
  retain(value: object): void;
}

export function isPayload(value: unknown): value is Payload {
  return typeof value === "string" || value instanceof Uint8Array;
}
