// One request and its response, as the web classes need them, on a stream.

import type { Payload } from "handoff-pipe";
import type { PeerCertificate } from "../api/production.js";
import type { SocketAddress } from "../api/server.js";
import type { Stream, StreamListener } from "../stream/stream.js";
import type { CookieMap } from "../web/cookies.js";
import { Headers } from "../web/headers.js";
import type { HeadersInit } from "../web/native.js";
import { sourceOf } from "../web/request.js";
import type { FieldSource, RequestSource } from "../web/source.js";
import { AbortReason, Flag } from "../wire/layout.js";
import {
  headOf,
  methodOf,
  RequestFields,
  type Sender,
  senderOf,
  urlOf,
} from "../wire/request-text.js";
import { Upload } from "./upload.js";

const ABORT_MESSAGES: Record<number, string> = {
  [AbortReason.Disconnected]: "The connection was closed",
  [AbortReason.BodyTooLarge]: "The request body is larger than maxRequestBodySize",
  [AbortReason.BodyMalformed]: "The request body is malformed",
  [AbortReason.BodyTimedOut]: "The request body stalled for longer than idleTimeout",
  [AbortReason.BodyUnread]: "The request body was not being read when the response ended",
  [AbortReason.InvalidResponse]: "The response has a header that HTTP cannot carry",
  [AbortReason.Overloaded]: "The server holds too much for bodies that are not being read",
};

const LATE_TRAILERS =
  "trailers() came too late, as the response has ended or has a Content-Length: call it before the handler returns, and fill in its fields later";

/** The Fetch standard gives these no body. */
const BODILESS_METHODS = /^(get|head)$/i;

/** What sends a response's body, piece by piece. */
export interface BodySender {
  onDrain(): void;
  cancel(reason: unknown): void;
}

/** What few requests have, kept apart so that the others do not pay for it. */
interface Extras {
  cookies?: CookieMap;
  trailers?: HeadersInit;
  /** The response is being streamed with a Content-Length, and so can have no trailers. */
  hasLength?: boolean;
  certificate?: PeerCertificate;
  /** As trusted proxies give it. Null if they say that it is unknown. */
  client?: SocketAddress | null;
  /** Called once, when the response has ended or failed. It may read the next three. */
  onEnd?: () => void;
  status?: number;
  thrown?: unknown;
  /** An `AbortReason`, if the core ended the exchange early. */
  abortReason?: number;
}

/** The exchange that brought a request, or the one that it is a copy of. */
export function exchangeOf(request: unknown): Exchange | undefined {
  const source = sourceOf(request);
  return source instanceof Exchange ? source : undefined;
}

export class Exchange implements RequestSource, StreamListener {
  readonly method: string;
  url: string;
  /** The request's body, if the handler can read one. */
  readonly body: Payload | Upload | undefined = undefined;
  /** Set while more of the request's body is due. */
  upload: Upload | undefined = undefined;
  /** Set while the response is being streamed. */
  download: BodySender | undefined = undefined;
  /** Why the exchange ended before its response did. */
  failure: Error | undefined = undefined;
  /** The handler has accepted a WebSocket, and owes no Response. */
  upgraded = false;
  readonly #flags: number;
  readonly #text: string;
  #responseEnded = false;
  #controllers: AbortController[] | undefined;
  #retained: object[] | undefined;
  #extras: Extras | undefined;

  /** From a `Request` message. */
  constructor(
    readonly stream: Stream,
    flags: number,
    value: number,
    text: string,
    body: Payload,
  ) {
    stream.listener = this;
    this.#flags = flags;
    this.#text = text;
    this.method = methodOf(text, value);
    this.url = urlOf(text, value);
    if (stream.isReadable) this.upload = new Upload(stream, body);
    const source = this.upload ?? (body.length > 0 ? body : undefined);
    if (source !== undefined && !BODILESS_METHODS.test(this.method)) this.body = source;
  }

  get fields(): FieldSource {
    return new RequestFields(this.#text);
  }

  get signal(): AbortSignal {
    return (this.#controllers?.[0] ?? this.abortWith(new AbortController())).signal;
  }

  abortWith(controller: AbortController): AbortController {
    if (this.#controllers === undefined) this.#controllers = [controller];
    else this.#controllers.push(controller);
    if (this.failure !== undefined) controller.abort(this.failure);
    return controller;
  }

  get extras(): Extras {
    this.#extras ??= {};
    return this.#extras;
  }

  get head(): string {
    return headOf(this.#text);
  }

  get sender(): Sender {
    return senderOf(this.#text);
  }

  /** Null on a Unix socket. */
  get peer(): SocketAddress | null {
    const { address, port } = this.sender;
    return address ? { address, port, family: address.includes(":") ? "IPv6" : "IPv4" } : null;
  }

  get client(): SocketAddress | null {
    const client = this.#extras?.client;
    return client === undefined ? this.peer : client && { ...client };
  }

  get sendsTrailers(): boolean {
    return this.#extras?.trailers !== undefined && this.method !== "HEAD";
  }

  /**
   * A call that is too late is logged. It mostly comes from the body's own stream, where an
   * exception would cut the body off.
   */
  setTrailers(fields: HeadersInit): void {
    if (!this.#responseEnded && !this.extras.hasLength) this.extras.trailers = fields;
    else if (this.method !== "HEAD") console.error(new Error(LATE_TRAILERS));
  }

  /** These two give the text of a message. */
  cookieText(): string {
    const cookies = this.#extras?.cookies?.toSetCookieHeaders();
    return cookies === undefined ? "" : cookies.map((it) => `set-cookie:${it}\n`).join("");
  }

  trailerText(): string {
    if (!this.sendsTrailers) return "";
    return [...new Headers(this.extras.trailers)]
      .map(([name, value]) => `${name}:${value}\n`)
      .join("");
  }

  get canRespond(): boolean {
    return this.stream.isWritable && this.download === undefined && !this.upgraded;
  }

  get canUpgrade(): boolean {
    return (this.#flags & Flag.UPGRADABLE) !== 0 && this.canRespond;
  }

  /** Keeps `value` alive for as long as the exchange is. */
  retain(value: object): void {
    this.#retained ??= [];
    this.#retained.push(value);
  }

  sendHead(status: number, flags: number, text: string, body: Payload): void {
    if (this.#responseEnded) return;
    if (this.upload?.claim()) flags |= Flag.READING;
    if (this.#extras !== undefined) this.#extras.status = status;
    if (flags & Flag.END) this.#endResponse();
    this.stream.respond(status, flags, text, body);
  }

  /** Has the core complete the response, as `Flag.FILE` and `Flag.FIXED` do, which may change its status. */
  sendOrder(status: number, flags: number, text: string, order: Uint8Array): void {
    const onEnd = this.#extras?.onEnd;
    if (onEnd === undefined) {
      this.sendHead(status, flags | Flag.END, text, order);
      return;
    }
    // The report of the end waits for the core's receipt.
    this.extras.onEnd = undefined;
    this.sendHead(status, flags | Flag.END | Flag.RECEIPT, text, order);
    Object.assign(this.extras, { onEnd, status: undefined });
  }

  /** `status` is 0 if the client left before the core had a head for it. */
  onWritten(status: number): void {
    this.extras.status = status || undefined;
    this.#reportEnd();
  }

  sendLastChunk(chunk: Payload): void {
    this.upload?.claim();
    this.#endResponse();
    this.stream.write(chunk, Flag.END);
  }

  sendTrailers(text: string): void {
    this.upload?.claim();
    this.#endResponse();
    this.stream.endWithTrailers(text);
  }

  /** Its messages then go to `listener`. */
  switchProtocols(text: string, listener: StreamListener): void {
    this.stream.switchProtocols(text + this.cookieText(), listener);
    this.upgraded = true;
    if (this.#extras !== undefined) this.#extras.status = 101;
    this.#reportEnd();
  }

  /** Breaks off the response, in a way that the client can tell from its end. */
  breakOff(error: Error): void {
    this.stream.abort();
    this.#fail(error);
  }

  onData(chunk: Payload, _value: number, isLast: boolean): boolean {
    this.upload?.push(chunk, isLast);
    if (isLast) this.upload = undefined;
    return isLast;
  }

  onDrain(): void {
    this.download?.onDrain();
  }

  onAbort(reason: number): void {
    if (this.#extras !== undefined) this.#extras.abortReason = reason;
    this.#fail(new DOMException(ABORT_MESSAGES[reason], "AbortError"));
    this.#reportEnd();
  }

  #endResponse(): void {
    this.#responseEnded = true;
    this.download = undefined;
    this.#reportEnd();
  }

  #reportEnd(): void {
    const onEnd = this.#extras?.onEnd;
    if (onEnd === undefined) return;
    this.extras.onEnd = undefined;
    onEnd();
  }

  #fail(error: Error): void {
    this.upload?.fail(error);
    this.upload = undefined;
    if (this.#responseEnded || this.failure !== undefined) return;
    this.failure = error;
    this.download?.cancel(error);
    for (const controller of this.#controllers ?? []) controller.abort(error);
    this.#reportEnd();
  }
}
