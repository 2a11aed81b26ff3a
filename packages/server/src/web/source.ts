// What the web classes need from whatever carries a request.

/** A string stands for its UTF-8. */
export type Payload = string | Uint8Array;

/** Bytes that come in turn. Each chunk is the caller's own. */
export interface ChunkSource {
  /** Undefined at the end. */
  next(): Promise<Uint8Array | undefined>;
  cancel(reason?: unknown): void;
  /** Called before the first `next` if each chunk will be copied into one body, before the next. */
  willBeCollected?(): void;
  /** True once `next` has given the last chunk. */
  readonly isDrained?: boolean;
  /** All the bytes, in the place of any call of `next`, if they need no wait. */
  takeWhole?(): Payload | undefined;
  /** `listener` is called if the source fails, whether or not a `next` is waiting. */
  whenFailed?(listener: (error: unknown) => void): void;
  /** Called with the stream that is made to read it. */
  onStream?(stream: ReadableStream<Uint8Array>): void;
  /** Present if it is the body of a call that the core made. */
  readonly relay?: Relay;
}

/** Passes an upstream's body on as it came, to the client of a server. */
export interface Relay {
  readonly upstream: FieldSource;
  /** The codings that reading the body would undo. */
  readonly codings: readonly string[];
  /** Uses the body up. It gives the bytes or the call's exchange, or undefined if `canJoin` refuses that. */
  take(canJoin: (call: object) => boolean): Payload | object | undefined;
}

/** A request's header fields, read on demand. No string that it gives may keep a large head alive. */
export interface FieldSource {
  /** Repeated fields come joined. */
  get(lowerName: string): string | null;
  /** A new array of lower-case names and their values, alternating. A name may repeat. */
  list(): string[];
}

/** The header fields of a `fetch` result, as they came. */
export interface UpstreamFields extends Pick<FieldSource, "get"> {
  /** The app gets the body as it came. `get` then hides its Content-Encoding. */
  readonly isUndecoded?: true;
}

export interface RequestSource {
  readonly method: string;
  readonly url: string;
  readonly fields: FieldSource;
  readonly signal: AbortSignal;
  /** Undefined if the handler can read no body. */
  readonly body: Payload | ChunkSource | undefined;
  /** Has `controller` abort when `signal` does, and for the same reason. */
  abortWith(controller: AbortController): void;
  /** Keeps `value` alive for as long as the request is open. */
  retain(value: object): void;
}

export function isPayload(value: unknown): value is Payload {
  return typeof value === "string" || value instanceof Uint8Array;
}
