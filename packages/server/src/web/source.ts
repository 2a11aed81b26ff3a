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
}

/** A request's header fields, read on demand. No string that it gives may keep a large head alive. */
export interface FieldSource {
  /** Repeated fields come joined. */
  get(lowerName: string): string | null;
  /** A new array of lower-case names and their values, alternating. A name may repeat. */
  list(): string[];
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
