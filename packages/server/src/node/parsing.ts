// Follows node:http's parser on one connection, and spares it the ordinary requests.
//
// A chunk of whole plain requests goes straight to the callbacks that the parser would have
// called, if the parser is between requests. Every other chunk goes to the parser. All that
// follows, from `IncomingMessage` to the order of events, is Node's own code either way.

import { AsyncResource } from "node:async_hooks";
import { type IncomingHttpHeaders, IncomingMessage, maxHeaderSize } from "node:http";
import type { NodeServerStats } from "../api/node.js";
import { runTicks } from "./callbacks.js";
import { type Chunk, type Consumer, toBuffer } from "./inflow.js";
import type { HttpSocket, NetServer, ParsedRequest, Parser } from "./internals.js";
import { type PlainRequest, PlainRequestReader } from "./plain-request.js";

type RequestCounts = Pick<NodeServerStats, "totalRequests" | "fallbacks">;
type Fallback = keyof NodeServerStats["fallbacks"];

/** Hears of a connection's requests, for a log or a trace. */
export interface RequestObserver {
  /** Called for each request. It must call `serve`, which gives the request to the server. */
  onRequest<Result>(request: ParsedRequest, serve: () => Result): Result;
  onBody(length: number): void;
}

/** Where the parser stands. Node times a new connection as if a request had begun. */
type State = "new" | "between requests" | "in a request" | "closed";

type Callback = (this: Parser, ...values: unknown[]) => unknown;
type OnIncoming = NonNullable<Parser["onIncoming"]> & { parsing?: Parsing };

/**
 * The start and the two possible ends of a stand-in request, which leaves the parser in the state
 * that a real request would.
 */
const STAND_IN_START = Buffer.from("GET / HTTP/1.");
const KEEPING_END = Buffer.from("1\r\n\r\n");
const CLOSING_END = Buffer.from("0\r\n\r\n");

const ADD_HEADER_LINE = Reflect.get(IncomingMessage.prototype, "_addHeaderLine");

/** Node's own callbacks, which are the same for every parser. */
let nodesOnBody: Callback;
let nodesOnComplete: Callback;

const ignore = (): number => 0;

/** The connection whose plain request is being given to the app. */
let feedingNow: Parsing | undefined;

/**
 * Makes the parser count the plain request that is being served as in progress. Call it before Node
 * asks its parsers which connections are idle, which a handler can cause.
 */
export function revealPlainRequest(): void {
  feedingNow?.beginStandIn();
}

/**
 * Hooks into the parser of one connection, to feed it plain requests and to count and observe every
 * request. It stops acting once the socket leaves HTTP, or Node takes the parser back.
 */
export class Parsing implements Consumer {
  readonly #socket: HttpSocket;
  readonly #parser: Parser;
  readonly #counts: RequestCounts;
  readonly #observer: RequestObserver | undefined;
  readonly #maxHeadLength: number;
  readonly #nodesOnIncoming: OnIncoming;
  readonly #plain = new PlainRequestReader();
  /** The context that the parser gives its callbacks. */
  readonly #connectionScope = new AsyncResource("HandoffParser");
  /**
   * The current request's context. Each request has its own, since on Node 20 a store that one
   * request enters in the parser's context would reach the next request.
   */
  #requestScope = this.#connectionScope;
  #state: State = "new";
  #keepsAlive = true;
  /** How the current chunk is being read. It is undefined if the chunk bypassed `consume`. */
  #feeding: "plain" | "parser" | undefined;
  /** The ready-made `headers` of the plain request that is being begun. */
  #headers: IncomingHttpHeaders | undefined;
  /** The cause to count, once it is known whether the request ends within its first chunk. */
  #fallback: Fallback | undefined;
  #hasSpannedChunks = false;
  #isInStandIn = false;

  /** Call this just after node:http has given the socket its parser. */
  constructor(
    server: NetServer,
    socket: HttpSocket,
    counts: RequestCounts,
    observer: RequestObserver | undefined,
  ) {
    const parser = socket.parser as Parser;
    this.#socket = socket;
    this.#parser = parser;
    this.#counts = counts;
    this.#observer = observer;
    this.#maxHeadLength = server.maxHeaderSize || maxHeaderSize;
    this.#nodesOnIncoming = parser.onIncoming as OnIncoming;
    // Node clears these two callbacks when it puts the parser back in its pool.
    parser.onIncoming = Object.assign(this.#onIncoming.bind(this), { parsing: this });
    parser[parser.constructor.kOnMessageBegin] = (): void => {
      this.#state = "in a request";
      this.#hasSpannedChunks = false;
    };
    const { kOnBody, kOnMessageComplete } = parser.constructor;
    nodesOnBody ??= parser[kOnBody] as Callback;
    nodesOnComplete ??= parser[kOnMessageComplete] as Callback;
    parser[kOnBody] = onBody;
    parser[kOnMessageComplete] = onComplete;
  }

  consume(chunk: Chunk): boolean {
    const socket = this.#socket;
    const isOnlyReader =
      socket.readableFlowing && socket.readableLength === 0 && socket.listenerCount("data") === 1;
    if (!isOnlyReader || !this.#isAttached) return false;
    const isReady = this.#state === "between requests" || this.#state === "new";
    const requests = isReady && typeof chunk === "string" ? this.#plain.read(chunk) : undefined;
    try {
      if (requests?.every(this.#isWithinLimits, this)) {
        this.#feeding = "plain";
        feedingNow = this;
        this.#connectionScope.runInAsyncScope(this.#feedAll, this, requests, chunk);
      } else {
        this.#feeding = "parser";
        socket._unrefTimer();
        socket.emit("data", toBuffer(chunk));
        this.#hasSpannedChunks = true;
        this.#countFallback();
      }
    } finally {
      // A stand-in is still open if a handler has thrown. The parser must be ready for the next
      // request all the same.
      if (this.#isInStandIn && this.#isAttached) this.#endStandIn();
      this.#feeding = feedingNow = undefined;
    }
    return true;
  }

  /** This is false once the socket has left HTTP, or the parser has gone back to Node's pool. */
  get #isAttached(): boolean {
    return parsingOf(this.#parser) === this;
  }

  #isWithinLimits({ start, bodyStart, fields }: PlainRequest): boolean {
    const { maxHeaderPairs } = this.#parser;
    return (
      bodyStart - start < this.#maxHeadLength &&
      (maxHeaderPairs <= 0 || fields.length <= maxHeaderPairs)
    );
  }

  #feedAll(requests: PlainRequest[], text: string): void {
    const parser = this.#parser as Parser & Record<number, Callback>;
    for (const request of requests) if (this.#isAttached) this.#feed(request, text);
    // Node goes on from here as after any read: it restarts the timer, and makes an upgrade.
    if (this.#isAttached) parser[parser.constructor.kOnExecute](text.length);
  }

  #feed(request: PlainRequest, text: string): void {
    const parser = this.#parser as Parser & Record<number, Callback>;
    const { kOnHeadersComplete, kOnBody, kOnMessageComplete } = parser.constructor;
    const { minorVersion, fields, method, url, offersUpgrade, keepsAlive, bodyStart, end } =
      request;
    if (!keepsAlive || this.#state === "new") this.beginStandIn();
    this.#state = "in a request";
    this.#headers = request.headers;
    const none = undefined;
    parser[kOnHeadersComplete](
      1,
      minorVersion,
      fields,
      method,
      url,
      none,
      none,
      offersUpgrade,
      keepsAlive,
    );
    if (end > bodyStart && this.#isAttached) parser[kOnBody](toBuffer(text.slice(bodyStart, end)));
    if (!this.#isAttached) return;
    if (this.#isInStandIn) this.#endStandIn();
    parser[kOnMessageComplete]();
  }

  /**
   * Has the parser begin a stand-in request, since the server's timeouts, and its idea of which
   * connections are idle, go by the parser's state.
   */
  beginStandIn(): void {
    if (this.#isInStandIn || !this.#isAttached) return;
    this.#isInStandIn = true;
    this.#executeUnheard(STAND_IN_START);
  }

  #endStandIn(): void {
    this.#isInStandIn = false;
    this.#executeUnheard(this.#keepsAlive ? KEEPING_END : CLOSING_END);
  }

  #executeUnheard(bytes: Buffer): void {
    const parser = this.#parser;
    const { kOnHeadersComplete, kOnMessageComplete } = parser.constructor;
    const callbacks = [parser[kOnHeadersComplete], parser[kOnMessageComplete]];
    parser[kOnHeadersComplete] = parser[kOnMessageComplete] = ignore;
    parser.execute(bytes);
    [parser[kOnHeadersComplete], parser[kOnMessageComplete]] = callbacks;
  }

  #onIncoming(request: ParsedRequest, keepsAlive: boolean): number {
    if (this.#headers !== undefined && Reflect.get(request, "_addHeaderLine") === ADD_HEADER_LINE)
      request.headers = this.#headers;
    this.#headers = undefined;
    this.#keepsAlive = keepsAlive;
    this.#counts.totalRequests++;
    if (this.#feeding === undefined) this.#counts.fallbacks.raw++;
    else if (this.#feeding === "parser") this.#fallback = request.upgrade ? "upgrade" : "unusual";
    if (this.#observer === undefined) return this.#serve(request, keepsAlive);
    return this.#observer.onRequest(request, () => this.#serve(request, keepsAlive));
  }

  #serve(request: ParsedRequest, keepsAlive: boolean): number {
    this.#requestScope = new AsyncResource("HandoffRequest");
    const parser = this.#parser;
    return this.#requestScope.runInAsyncScope(this.#nodesOnIncoming, parser, request, keepsAlive);
  }

  #countFallback(): void {
    if (this.#fallback === undefined) return;
    this.#counts.fallbacks[this.#hasSpannedChunks ? "slow" : this.#fallback]++;
    this.#fallback = undefined;
  }

  onBody(bytes: Buffer): void {
    this.#observer?.onBody(bytes.length);
    this.#requestScope.runInAsyncScope(nodesOnBody, this.#parser, bytes);
    // Where the parser reads a handle directly, ticks run after each piece of a body.
    if (this.#feeding !== undefined) runTicks();
  }

  onComplete(): void {
    const scope = this.#requestScope;
    this.#requestScope = this.#connectionScope;
    this.#state = this.#keepsAlive ? "between requests" : "closed";
    this.#countFallback();
    scope.runInAsyncScope(nodesOnComplete, this.#parser);
  }
}

function parsingOf(parser: Parser): Parsing | undefined {
  return (parser.onIncoming as OnIncoming | null)?.parsing;
}

// These two callbacks stay on a parser when it goes back to Node's pool, from which an HTTP client
// may get it next.

function onBody(this: Parser, bytes: Buffer): void {
  const parsing = parsingOf(this);
  if (parsing === undefined) nodesOnBody.call(this, bytes);
  else parsing.onBody(bytes);
}

function onComplete(this: Parser): void {
  const parsing = parsingOf(this);
  if (parsing === undefined) nodesOnComplete.call(this);
  else parsing.onComplete();
}
