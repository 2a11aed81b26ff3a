// One request and its response, as the web classes need them, on a stream.

import type { Payload } from "handoff-pipe";
import type { SocketAddress } from "../api/server.js";
import type { Stream, StreamListener } from "../stream/stream.js";
import { sourceOf } from "../web/request.js";
import type { FieldSource, RequestSource } from "../web/source.js";
import { AbortReason, Flag } from "../wire/layout.js";
import { methodOf, RequestFields, senderOf, urlOf } from "../wire/request-text.js";
import { Upload } from "./upload.js";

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

/** What sends a response's body, piece by piece. */
export interface BodySender {
  onDrain(): void;
  cancel(reason: unknown): void;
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
  #controller: AbortController | undefined;
  #retained: object[] | undefined;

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
    if (this.#controller === undefined) {
      this.#controller = new AbortController();
      if (this.failure !== undefined) this.#controller.abort(this.failure);
    }
    return this.#controller.signal;
  }

  get peer(): SocketAddress {
    const { address, port } = senderOf(this.#text);
    return { address, port, family: address.includes(":") ? "IPv6" : "IPv4" };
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
    if (this.upload?.claim()) flags |= Flag.READING;
    if (flags & Flag.END) this.#endResponse();
    this.stream.respond(status, flags, text, body);
  }

  sendLastChunk(chunk: Payload): void {
    this.upload?.claim();
    this.#endResponse();
    this.stream.write(chunk, Flag.END);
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
    this.#fail(new DOMException(ABORT_MESSAGES[reason], "AbortError"));
  }

  #endResponse(): void {
    this.#responseEnded = true;
    this.download = undefined;
  }

  #fail(error: Error): void {
    this.upload?.fail(error);
    this.upload = undefined;
    if (this.#responseEnded || this.failure !== undefined) return;
    this.failure = error;
    this.download?.cancel(error);
    this.#controller?.abort(error);
  }
}
