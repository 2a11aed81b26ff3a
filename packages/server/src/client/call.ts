// One request to an upstream, and its response, as an exchange with the core.

import { AsyncResource } from "node:async_hooks";
import type { Socket } from "node:net";
import type { Payload } from "#pipe";
import type { Core } from "../core/core.js";
import type { CallListener } from "../exchange/calls.js";
import { Exchange, type ExchangeListener } from "../exchange/exchange.js";
import { Inflow } from "../exchange/inflow.js";
import type { NativeResponse } from "../web/native.js";
import { Failure, Flag, Kind } from "../wire/layout.js";
import { follow, unfollow } from "./aborts.js";
import { AnswerHead } from "./answer-head.js";
import { coreForCall, holdProcess, releaseProcess } from "./caller.js";
import { type FetchTiming, hasSubscribers, Publisher } from "./diagnostics.js";
import { dial, serverNameOf, timeoutOf } from "./dialer.js";
import { causeOf, fetchFailed, terminated, Undelivered } from "./errors.js";
import type { Defaults } from "./node-defaults.js";
import type { Plan } from "./plan.js";
import { canBeSentAgain, lengthOf, RequestBodySender, wholeBodyOf } from "./request-body.js";
import { fieldLinesOf, headOf, targetOf } from "./request-head.js";
import { checkIdentity } from "./trust.js";

/**
 * Cancels the call of a body that the app has dropped, which would otherwise hold its connection
 * for ever.
 */
const dropped = new FinalizationRegistry<Call>((call) => call.discard());

type Otherwise = (error: Undelivered) => Promise<NativeResponse>;

/**
 * One outbound request and its response, on the core. A redirect is a new call.
 *
 * The core's table of calls holds it until both bodies have ended, or it has failed. It keeps the
 * process alive while it waits for the response's head or sends the request's body. A call whose
 * body the app has dropped is discarded when that body is garbage-collected.
 */
export class Call implements CallListener, ExchangeListener {
  readonly slot: number;
  readonly generation: number;
  head!: AnswerHead;
  /** The response's body, if it came with the head. */
  whole: Payload | undefined = undefined;
  /** The response's body, if it did not come with the head. */
  inflow: Inflow | undefined = undefined;
  /** Whether JS has asked the core for the body, or taken it for a response to relay. */
  isClaimed = false;
  readonly #core: Core;
  readonly #plan: Plan;
  readonly #requestHead: string;
  readonly #publisher: Publisher | undefined;
  readonly #sender: RequestBodySender | undefined;
  /**
   * The async context that made the call. The app's DNS lookup, its certificate check and its
   * tracer run in it.
   */
  readonly #scope = new AsyncResource("HandoffCall");
  /** The exchange is made on demand, since most calls are one message each way and need none. */
  #exchange: Exchange | undefined = undefined;
  #socket: Socket | undefined = undefined;
  /** The functions that settle the promise of `make`. Both are dropped once the head has come. */
  #resolve: ((call: Call) => void) | undefined;
  #reject: ((error: unknown) => void) | undefined;
  /** The object by which the app reads the body. It is held strongly until `watchOwner`. */
  #owner: object | undefined = undefined;
  #timing: FetchTiming | undefined = undefined;
  #bodyBytes = 0;
  /** Whether the response has ended or failed. On HTTP/2, the upload may still be going on. */
  #isOver = false;
  #isReleased = false;

  /**
   * Starts a call, and resolves when the response's head has come. If the core cannot deliver the
   * request and Node's `fetch` can take over, it resolves with the result of `otherwise`.
   */
  static make(
    plan: Plan,
    defaults: Defaults,
    otherwise: Otherwise,
  ): Promise<Call | NativeResponse> {
    return new Promise((resolve, reject) => {
      new Call(plan, defaults, resolve, (error) =>
        error instanceof Undelivered ? resolve(otherwise(error)) : reject(error),
      );
    });
  }

  private constructor(
    plan: Plan,
    defaults: Defaults,
    resolve: (call: Call) => void,
    reject: (error: unknown) => void,
  ) {
    const { url, connection, signal } = plan;
    const length = lengthOf(plan);
    // A stream that is declared empty could add nothing to its request.
    const whole = length === 0 ? "" : wholeBodyOf(plan);
    const target = targetOf(url, defaults);
    const lines = fieldLinesOf(plan, defaults);
    this.#publisher = hasSubscribers() ? new Publisher(plan, target, lines, length) : undefined;
    this.#requestHead = headOf(plan, target, this.#publisher?.fieldLines() ?? lines, length);
    this.#sender = whole === undefined ? new RequestBodySender(plan) : undefined;
    if (signal?.aborted) {
      this.#sender?.cancel(signal.reason);
      throw signal.reason;
    }
    this.#core = plan.core?.isOpen ? plan.core : coreForCall();
    this.#plan = plan;
    this.#resolve = resolve;
    this.#reject = reject;
    const { calls } = this.#core.exchanges;
    this.generation = calls.nextGeneration();
    this.slot = calls.add(this);
    const text = `${plan.origin}${connection.key}\n${this.#requestHead}`;
    this.#send(Kind.Call, flagsOf(plan, whole !== undefined), plan.headTimeoutMs, text, whole);
    holdProcess();
    if (signal !== undefined) follow(signal, this);
  }

  get exchange(): Exchange {
    if (this.#exchange === undefined) {
      this.#exchange = new Exchange(this.#core.exchanges, this.slot, this.generation, 0, "");
      this.#exchange.listener = this;
      this.#exchange.isWritable = this.#sender !== undefined;
    }
    return this.#exchange;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /**
   * Call this if the call's response is the one that the app gets. `owner` is the object by which
   * the app reads the body.
   */
  handOver(timing: FetchTiming | undefined, owner: object | undefined): void {
    if (this.#isOver) timing?.report(this.head.status, this.#bodyBytes);
    else {
      this.#timing = timing;
      this.#owner = owner;
    }
  }

  /** Has the call discarded once the app has dropped its body. */
  watchOwner(): void {
    if (this.#owner !== undefined) dropped.register(this.#owner, this);
    this.#owner = undefined;
  }

  /** Gives up the response's body. The core still reads a small body, to keep its connection. */
  discard(): void {
    this.inflow?.cancel();
    if (!this.#isOver) this.#finish(false);
  }

  abort(reason: unknown): void {
    this.#breakOff(reason, reason);
  }

  fail(cause: unknown): void {
    const isUnseen = cause instanceof Undelivered && this.#reject !== undefined;
    if (isUnseen && (!this.#sender?.hasBegun || canBeSentAgain(this.#plan)))
      this.#breakOff(cause, cause);
    else this.#breakOff(this.#reject ? fetchFailed(cause) : terminated(cause), cause);
  }

  onCoreFailed(error: Error): void {
    this.fail(error);
  }

  receive(kind: number, flags: number, value: number, text: string, body: Payload): boolean {
    if (kind === Kind.Answer) this.#onAnswer(new AnswerHead(value, flags, text), body);
    else if (kind === Kind.Failure)
      this.#scope.runInAsyncScope(this.#onFailure, this, value, text, body);
    else if (kind === Kind.Connect) this.#scope.runInAsyncScope(this.#connect, this);
    else if (kind === Kind.Certificate)
      this.#scope.runInAsyncScope(this.#checkCertificate, this, body as Uint8Array);
    else if (kind === Kind.Discard) this.#endUpload();
    else if (kind === Kind.Unread) this.#onUnread((flags & Flag.END) !== 0);
    else if (kind === Kind.Credit && !this.#sender?.hasBegun) this.#beginUpload();
    else return this.exchange.receive(kind, flags, value, body);
    // As on Node, the promise jobs that one response sets off run before the next is seen.
    return true;
  }

  onData(chunk: Payload, _value: number, isLast: boolean): boolean {
    this.#bodyBytes += chunk.length;
    this.inflow?.push(chunk, isLast);
    if (isLast) this.#finish(true);
    return isLast;
  }

  onDrain(): void {
    this.#sender?.onDrain();
  }

  /** This is never called, since the core ends a call by a `Failure` message instead. */
  onAbort(): void {}

  #connect(): void {
    try {
      this.#socket = dial(this.#core, this.#plan, this);
    } catch (error) {
      this.fail(error);
    }
  }

  #checkCertificate(der: Uint8Array): void {
    const { connection } = this.#plan;
    try {
      const error = checkIdentity(connection, serverNameOf(this.#plan), der);
      if (!error) this.#send(Kind.Certificate, 0, 0);
      // The call is left to Node, which knows whether NODE_TLS_REJECT_UNAUTHORIZED lets the
      // certificate pass.
      else this.fail(connection.checkServerIdentity ? error : new Undelivered(`${error}`));
    } catch (error) {
      this.fail(error);
    }
  }

  #beginUpload(): void {
    holdProcess();
    this.#sender
      ?.send(this.exchange)
      .catch((error) => this.fail(error))
      .finally(() => {
        releaseProcess();
        if (this.#isOver) this.#release();
      });
  }

  #onAnswer(head: AnswerHead, body: Payload): void {
    this.head = head;
    this.#publisher?.onAnswer(this.#requestHead, head);
    const resolve = this.#resolve;
    this.#settle();
    if (head.flags & Flag.END) {
      this.whole = body;
      this.#bodyBytes = body.length;
      this.#finish(true);
    } else {
      this.inflow = new Inflow(this.exchange);
    }
    resolve?.(this);
  }

  /**
   * Handles the core's report that nothing has claimed the body. A body that has fully arrived is
   * brought into JS, where it can be collected as ordinary garbage.
   */
  #onUnread(hasArrived: boolean): void {
    if (this.isClaimed) return;
    if (hasArrived) {
      this.isClaimed = true;
      this.exchange.askForInput();
    }
    this.watchOwner();
  }

  #onFailure(failure: number, text: string, body: Payload): void {
    const fields = (this.head as AnswerHead | undefined)?.fields;
    const progress = fields && {
      hasLength: fields.get("content-length") !== null,
      closes: /close/i.test(fields.get("connection") ?? ""),
    };
    if (failure === Failure.ConnectTimeout) this.fail(timeoutOf(this.#plan, this.#socket));
    else this.fail(causeOf(failure, text, Buffer.from(body), progress));
  }

  #breakOff(error: unknown, cause: unknown): void {
    if (this.#isReleased) return;
    this.#send(Kind.Abort, 0, 0);
    // As in Node, a body that was never read is left to the app, which may send it elsewhere.
    if (this.#sender?.hasBegun || this.#plan.signal?.aborted) this.#sender?.cancel(error);
    if (!this.#isOver) {
      this.#publisher?.onError(cause);
      this.#reject?.(error);
      this.#settle();
      this.inflow?.fail(error);
    }
    this.#end();
    this.#release();
  }

  /** `isComplete` is false if the app has given the response up. */
  #finish(isComplete: boolean): void {
    this.#publisher?.onEnd();
    this.#timing?.report(this.head.status, this.#bodyBytes);
    this.#end();
    if (!this.#exchange?.isWritable) this.#release();
    // An HTTP/2 server may answer first, and read the rest of the request afterwards.
    else if (!isComplete || (this.head.flags & Flag.SHARED) === 0) {
      this.#send(Kind.Abort, 0, 0);
      this.#endUpload();
    }
  }

  #endUpload(): void {
    if (this.#exchange?.isWritable) {
      this.#exchange.isWritable = false;
      this.#sender?.cancel(undefined);
    }
    if (this.#isOver) this.#release();
  }

  #settle(): void {
    if (this.#resolve !== undefined) releaseProcess();
    this.#resolve = this.#reject = undefined;
  }

  #end(): void {
    this.#isOver = true;
    this.#owner = undefined;
    if (this.#exchange !== undefined) this.#exchange.isReadable = false;
  }

  #release(): void {
    if (this.#isReleased) return;
    const { signal } = this.#plan;
    this.#isReleased = true;
    if (this.#exchange !== undefined) this.#exchange.isWritable = false;
    this.#socket?.destroy();
    if (signal !== undefined) unfollow(signal, this);
    this.#core.exchanges.calls.remove(this.slot);
  }

  #send(kind: number, flags: number, value: number, text = "", body: Payload = ""): void {
    this.#core.pipe.send(kind, flags, this.slot, this.generation, value, text, body);
  }
}

function flagsOf(
  { isSecure, connection: { protocols }, persistence, isProxied }: Plan,
  isWhole: boolean,
): number {
  const mayShare = isSecure ? protocols.includes("h2") : protocols[0] === "h2";
  return (
    (isWhole ? Flag.END : 0) |
    (isProxied ? Flag.PROXIED : 0) |
    (mayShare ? Flag.SHARED : 0) |
    (persistence === "upgrade" ? Flag.UPGRADABLE : 0)
  );
}
