// One request and its response, as the web classes need them, on an exchange with the core.

import type { Payload } from "#pipe";
import type { PeerCertificate } from "../api/production.js";
import type { SocketAddress } from "../api/server.js";
import type { Caller } from "../client/caller.js";
import type { Exchange, ExchangeListener } from "../exchange/exchange.js";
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

/** The Fetch standard gives requests with these methods no body. */
const BODILESS_METHODS = /^(get|head)$/i;

/** The sender of a streamed response's body, as its request's context sees it. */
export interface BodySender {
  /** Called when the exchange has credit again. */
  onDrain(): void;
  /** Called when the exchange has failed before the body's end. */
  cancel(reason: unknown): void;
}

/** How a response has ended or failed. */
export interface Outcome {
  /** The response's status, or undefined if no head was sent. */
  status: number | undefined;
  /** An `AbortReason`, if the core ended the exchange early. */
  abortReason: number | undefined;
}

/** Returns the context of a request that a server received, or of a copy of such a request. */
export function contextOf(request: unknown): RequestContext | undefined {
  const source = sourceOf(request);
  return source instanceof RequestContext ? source : undefined;
}

/**
 * The state of one request to a fetch app, and the calls that send its response. The handler's
 * Request reads from it, and it listens to the request's exchange. If the exchange ends before the
 * response does, the context fails the upload, cancels the response's body and aborts the signal.
 */
export class RequestContext implements RequestSource, ExchangeListener {
  readonly method: string;
  url: string;
  /** The request's body, if the handler can read one. */
  readonly body: Payload | Upload | undefined = undefined;
  /** The body of a GET or HEAD, which only `proxy()` can pass on. */
  readonly hiddenBody: Payload | Upload | undefined = undefined;
  /** The request's body, for as long as more of it is due. */
  upload: Upload | undefined = undefined;
  /** Why the exchange ended before its response did. */
  failure: Error | undefined = undefined;
  /** Whether the handler has accepted a WebSocket, and so owes no Response. */
  upgraded = false;
  /** The cookies that a route's handler has read or set. */
  cookies: CookieMap | undefined = undefined;
  /** The certificate that the client has shown. */
  certificate: PeerCertificate | undefined = undefined;
  /**
   * The server's core, metrics and spans, for the outbound calls that are made for this request.
   */
  caller: Caller | undefined = undefined;
  /** A line for the response's head, by which the log learns the request's trace id. */
  traceIdLine = "";
  /** What the handler has thrown. */
  thrown: unknown = undefined;
  readonly #flags: number;
  readonly #text: string;
  #responseEnded = false;
  /** The sender of the response's body, while the response is being streamed. */
  #download: BodySender | undefined;
  #controllers: AbortController[] | undefined;
  #retained: object[] | undefined;
  #trailers: HeadersInit | undefined;
  /** Whether the response is streamed with a Content-Length, and so can have no trailers. */
  #hasLength = false;
  /** The client's address as trusted proxies give it. It is null if they say that it is unknown. */
  #forwardedFor: SocketAddress | null | undefined;
  #status: number | undefined;
  #onEnd: ((outcome: Outcome) => void) | undefined;
  #onNoFile: (() => void) | undefined;

  /** Takes the parts of a `Request` message. */
  constructor(
    readonly exchange: Exchange,
    flags: number,
    value: number,
    text: string,
    body: Payload,
  ) {
    exchange.listener = this;
    this.#flags = flags;
    this.#text = text;
    this.method = methodOf(text, value);
    this.url = urlOf(text, value);
    if (exchange.isReadable) this.upload = new Upload(exchange, body);
    const source = this.upload ?? (body.length > 0 ? body : undefined);
    if (source === undefined) return;
    if (BODILESS_METHODS.test(this.method)) this.hiddenBody = source;
    else this.body = source;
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

  /** `listener` is called once, when the response has ended or failed. */
  whenEnded(listener: (outcome: Outcome) => void): void {
    const earlier = this.#onEnd;
    this.#onEnd = (outcome) => {
      listener(outcome);
      earlier?.(outcome);
    };
  }

  get head(): string {
    return headOf(this.#text);
  }

  get httpVersion(): string | undefined {
    return / HTTP\/([\d.]+)\r?\n/.exec(this.head)?.[1];
  }

  get sender(): Sender {
    return senderOf(this.#text);
  }

  /** The address of the connection's other end, or null on a Unix socket. */
  get peer(): SocketAddress | null {
    const { address, port } = this.sender;
    return address ? { address, port, family: address.includes(":") ? "IPv6" : "IPv4" } : null;
  }

  get client(): SocketAddress | null {
    const client = this.#forwardedFor;
    return client === undefined ? this.peer : client && { ...client };
  }

  set client(forwardedFor: SocketAddress | null) {
    this.#forwardedFor = forwardedFor;
  }

  get sendsTrailers(): boolean {
    return this.#trailers !== undefined && this.method !== "HEAD";
  }

  /**
   * Sets the fields to send after the body. A call that is too late is logged rather than thrown:
   * it mostly comes from the body's own stream, where an exception would cut the body off.
   */
  setTrailers(fields: HeadersInit): void {
    if (!this.#responseEnded && !this.#hasLength) this.#trailers = fields;
    else if (this.method !== "HEAD") console.error(new Error(LATE_TRAILERS));
  }

  /** Drops the cookies and trailers, for a response that must not fail again. */
  forgetAdditions(): void {
    this.cookies = this.#trailers = undefined;
  }

  /** Sends the response's body piece by piece from now on. */
  beginDownload(download: BodySender, hasLength: boolean): void {
    this.#download = download;
    this.#hasLength = hasLength;
  }

  /** Returns the Set-Cookie lines for the text of a `Response` message. */
  cookieText(): string {
    const cookies = this.cookies?.toSetCookieHeaders();
    return cookies === undefined ? "" : cookies.map((it) => `set-cookie:${it}\n`).join("");
  }

  /** Returns the text of a `Trailers` message, which is empty if there is nothing to send. */
  trailerText(): string {
    if (!this.sendsTrailers) return "";
    return [...new Headers(this.#trailers)].map(([name, value]) => `${name}:${value}\n`).join("");
  }

  get canRespond(): boolean {
    return this.exchange.isWritable && this.#download === undefined && !this.upgraded;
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
    this.#status = status;
    if (flags & Flag.END) this.#endResponse();
    this.exchange.respond(status, flags, text, body);
  }

  /**
   * Has the core complete the response, as for `Flag.FILE` and `Flag.FIXED`. The core may change
   * the status. `onNoFile` is called if the file is missing, and must respond again.
   */
  sendOrder(
    status: number,
    flags: number,
    text: string,
    order: Payload,
    onNoFile?: () => void,
  ): void {
    if (this.#responseEnded) return;
    if (this.upload?.claim()) flags |= Flag.READING;
    this.#onNoFile = onNoFile;
    // The listeners of `whenEnded` are not told until the core's receipt comes.
    this.#responseEnded = true;
    this.exchange.respond(status, flags | Flag.END | Flag.RECEIPT, text, order);
  }

  canJoin(call: object): boolean {
    return this.exchange.canJoin(call as Exchange);
  }

  /** Has the core send the body of `call` as the response's. */
  sendJoined(status: number, flags: number, text: string, call: object): void {
    this.exchange.join(call as Exchange);
    // Only a listener of `whenEnded` needs the core's receipt.
    if (this.#onEnd === undefined || status === 101)
      this.sendHead(status, flags | Flag.END, text, "");
    else this.sendOrder(status, flags, text, "");
  }

  onNoFile(): void {
    this.#responseEnded = false;
    this.#onNoFile?.();
  }

  /** `status` is 0 if the client left before the core had a head for it. */
  onWritten(status: number): void {
    this.#status = status || undefined;
    this.#reportEnd();
  }

  sendLastChunk(chunk: Payload): void {
    this.upload?.claim();
    this.#endResponse();
    this.exchange.write(chunk, Flag.END);
  }

  sendTrailers(text: string): void {
    this.upload?.claim();
    this.#endResponse();
    this.exchange.endWithTrailers(text);
  }

  /** Accepts a WebSocket with a 101. The exchange's messages then go to `listener`. */
  switchProtocols(text: string, listener: ExchangeListener): void {
    this.exchange.switchProtocols(text + this.cookieText(), listener);
    this.upgraded = true;
    this.#status = 101;
    this.#reportEnd();
  }

  /** Breaks off the response, in a way that the client can tell from a normal end. */
  breakOff(error: Error): void {
    this.exchange.abort();
    this.#fail(error);
    this.#reportEnd();
  }

  onData(chunk: Payload, _value: number, isLast: boolean): boolean {
    this.upload?.push(chunk, isLast);
    if (isLast) this.upload = undefined;
    return isLast;
  }

  onDrain(): void {
    this.#download?.onDrain();
  }

  onAbort(reason: number): void {
    this.#fail(new DOMException(ABORT_MESSAGES[reason], "AbortError"));
    this.#reportEnd(reason);
  }

  #endResponse(): void {
    this.#responseEnded = true;
    this.#download = undefined;
    this.#reportEnd();
  }

  #reportEnd(abortReason?: number): void {
    const onEnd = this.#onEnd;
    this.#onEnd = undefined;
    onEnd?.({ status: this.#status, abortReason });
  }

  #fail(error: Error): void {
    this.upload?.fail(error);
    this.upload = undefined;
    if (this.#responseEnded || this.failure !== undefined) return;
    this.failure = error;
    this.#download?.cancel(error);
    for (const controller of this.#controllers ?? []) controller.abort(error);
  }
}
