// JS's end of one request and its response.

import type { Payload } from "../pipe/frames.js";
import { AbortReason, Flag, Kind, METHODS } from "../pipe/layout.js";
import type { Pipe } from "../pipe/pipe.js";
import { sourceOf } from "../web/request.js";
import type { FieldSource, RequestSource } from "../web/source.js";
import type { Download } from "./download.js";
import { detachedSlice, HeadFields } from "./head.js";
import { Upload } from "./upload.js";

/** What takes an exchange's further messages: the exchange, or the WebSocket that it became. */
export interface Tenant {
  readonly slot: number;
  readonly generation: number;
  receiveData(body: Payload, last: boolean, value: number): void;
  grant(bytes: number): void;
  abort(error: Error): void;
}

/** Where tenants wait, by slot. */
export interface ExchangeTable {
  readonly pipe: Pipe;
  seat(tenant: Tenant): void;
  forget(tenant: Tenant): void;
}

export interface SocketAddress {
  address: string;
  port: number;
  family: "IPv4" | "IPv6";
}

const ABORT_MESSAGES: Record<number, string> = {
  [AbortReason.Disconnected]: "The connection was closed",
  [AbortReason.BodyTooLarge]: "The request body is larger than maxRequestBodySize",
  [AbortReason.BodyMalformed]: "The request body is malformed",
  [AbortReason.BodyTimedOut]: "The request body stalled for longer than idleTimeout",
  [AbortReason.BodyUnread]: "The request body was not being read when the response ended",
  [AbortReason.InvalidResponse]: "The response has a header that HTTP cannot carry",
};

/** The Fetch standard gives these no body. */
const BODILESS_METHODS = /^(get|head)$/i;

const TIMES = new Float64Array(2);
const TIMES_AS_BYTES = new Uint8Array(TIMES.buffer);

export function abortError(reason: number): Error {
  return new DOMException(ABORT_MESSAGES[reason], "AbortError");
}

/** The exchange that brought a request, or the one that it is a copy of. */
export function exchangeOf(request: unknown): Exchange | undefined {
  const source = sourceOf(request);
  return source instanceof Exchange ? source : undefined;
}

export class Exchange implements Tenant, RequestSource {
  readonly method: string;
  url: string;
  /** The request's body, if the handler can read one. */
  readonly body: Payload | Upload | undefined = undefined;
  /** Set while more of the request's body is due. */
  upload: Upload | undefined = undefined;
  /** Set while the response is being streamed. */
  download: Download | undefined = undefined;
  /** Why the exchange ended before its response did. */
  failure: Error | undefined = undefined;
  /** The handler has accepted a WebSocket, and owes no Response. */
  upgraded = false;
  #responseEnded = false;
  /** Set if the core is timing this request. */
  readonly #seenAt: number | undefined;
  #controller: AbortController | undefined;
  #retained: object[] | undefined;

  constructor(
    readonly table: ExchangeTable,
    readonly slot: number,
    readonly generation: number,
    /** The text of the `Request` message. */
    readonly head: string,
    private readonly flags: number,
    value: number,
    body: Payload,
  ) {
    if (flags & Flag.TIMED) this.#seenAt = table.pipe.calls.now();
    this.method =
      METHODS[value & 0xff] || detachedSlice(head, head.lastIndexOf(" ") + 1, head.length);
    this.url = detachedSlice(head, 0, value >>> 8);
    if (!(flags & Flag.END)) this.upload = new Upload(this, body);
    const source = this.upload ?? (body.length > 0 ? body : undefined);
    if (source !== undefined && !BODILESS_METHODS.test(this.method)) this.body = source;
  }

  get fields(): FieldSource {
    return new HeadFields(this.head);
  }

  get signal(): AbortSignal {
    if (this.#controller === undefined) {
      this.#controller = new AbortController();
      if (this.failure !== undefined) this.#controller.abort(this.failure);
    }
    return this.#controller.signal;
  }

  get peer(): SocketAddress {
    const { head } = this;
    const [, address, port] = detachedSlice(head, head.lastIndexOf("\n") + 1, head.length).split(
      " ",
    );
    return { address, port: Number(port), family: address.includes(":") ? "IPv6" : "IPv4" };
  }

  /** No more messages will come or go. */
  get done(): boolean {
    return this.failure !== undefined || (this.#responseEnded && this.upload === undefined);
  }

  get canUpgrade(): boolean {
    return (this.flags & Flag.UPGRADABLE) !== 0 && !this.done && this.download === undefined;
  }

  /** Answers with 101 and the headers in `text`, and gives its place to `socket`. */
  switchTo(socket: Tenant, text: string): void {
    this.send(Kind.Response, 0, 101, text, "");
    this.upgraded = true;
    this.#responseEnded = true;
    this.table.seat(socket);
  }

  /** Keeps `value` alive for as long as the exchange is. */
  retain(value: object): void {
    this.#retained ??= [];
    this.#retained.push(value);
  }

  send(kind: number, flags: number, value: number, text: string, body: Payload): void {
    if (this.done) return;
    if (this.#seenAt !== undefined && kind === Kind.Response) this.#sendTimes(this.#seenAt);
    this.table.pipe.send(kind, flags, this.slot, this.generation, value, text, body);
    if (flags & Flag.END) {
      this.#responseEnded = true;
      this.download = undefined;
      if (this.done) this.table.forget(this);
    }
  }

  receiveData(chunk: Payload, last: boolean): void {
    this.upload?.push(chunk, last);
    if (!last) return;
    this.upload = undefined;
    if (this.done) this.table.forget(this);
  }

  grant(bytes: number): void {
    this.download?.grant(bytes);
  }

  /** Breaks off the response, in a way that the client can tell from its end. */
  breakOff(error: Error): void {
    this.send(Kind.Abort, 0, 0, "", "");
    this.abort(error);
  }

  abort(error: Error): void {
    if (this.done) return;
    this.table.forget(this);
    this.upload?.fail(error);
    this.upload = undefined;
    if (this.#responseEnded) return;
    this.failure = error;
    this.download?.cancel(error);
    this.#controller?.abort(error);
  }

  #sendTimes(seenAt: number): void {
    const { pipe } = this.table;
    TIMES[0] = seenAt;
    TIMES[1] = pipe.calls.now();
    pipe.send(Kind.Times, 0, this.slot, this.generation, 0, "", TIMES_AS_BYTES);
  }
}
