// Routes each of the core's messages: to its exchange, or to the face if it opens one.

import { AsyncResource } from "node:async_hooks";
import type { Payload, Pipe, Receiver } from "#pipe";
import type { Timing } from "../addon.js";
import { AbortReason, Kind, Packing, Release } from "../wire/layout.js";
import type { Backlog } from "./backlog.js";
import { CallTable } from "./calls.js";
import { Exchange, type ExchangeOwner } from "./exchange.js";
import type { Watcher } from "./watcher.js";

/**
 * The JS that gives the core's messages an API, as `fetch` does. crates/wire describes the
 * arguments.
 */
export interface Face {
  /** Begins a request. Returning true lets promise jobs run before the pipe's next message. */
  onRequest?(
    exchange: Exchange,
    flags: number,
    value: number,
    text: string,
    body: Payload,
  ): boolean;
  /** No later request has a route whose number is below `mark`. */
  onRerouted?(mark: number): void;
  /** A client that has a certificate has connected. `onClose` follows when it has gone. */
  onOpen?(connection: number, text: string): void;
  onClose?(connection: number): void;
  /** The core has read a socket that the face lent it. */
  onInput?(
    slot: number,
    generation: number,
    flags: number,
    errno: number,
    text: string,
    body: Payload,
  ): void;
  onReadTimes?(slot: number, generation: number, body: Uint8Array): void;
  /** The core is about to close, and can still be called unless it has failed. */
  onCoreClosing?(): void;
  /** The process is exiting, so answers that were put off must be sent now. */
  onExit?(): void;
  /** The face's own requests, if it parses them itself and the core therefore never sees them. */
  readonly ownRequests?: OwnRequests;
}

/** The count and the trace of the requests that a face parses itself, in place of the core's. */
export interface OwnRequests {
  count(): number;
  takeTrace(): Timing[];
}

/** Takes the messages that are about the server as a whole. */
export interface ServerEvents {
  onLog(): void;
  onIdle(): void;
  onStopped(cutRequests: number): void;
  flushWebSockets: ExchangeOwner["flushWebSockets"];
}

/**
 * The receiver of one pipe's messages, and the owner of the exchanges and calls that are open on
 * it. Each `Core` has one.
 */
export class ExchangeTable implements Receiver, ExchangeOwner {
  readonly pipe: Pipe;
  readonly flushWebSockets: ExchangeOwner["flushWebSockets"];
  readonly calls = new CallTable();
  readonly #face: Face;
  readonly #events: ServerEvents;
  /**
   * The open exchanges, by slot. An exchange that is over as soon as it is opened is never stored.
   */
  readonly #open: (Exchange | undefined)[] = [];
  /**
   * The async scope in which all of an exchange's messages are handled, by slot. What an app enters
   * in an AsyncLocalStorage there, even from an abort's listener, therefore reaches no other
   * request.
   */
  readonly #scopes: (AsyncResource | undefined)[] = [];

  constructor(
    face: Face,
    events: ServerEvents,
    readonly now: () => number,
    readonly watcher: Watcher | undefined,
    readonly backlog: Backlog,
    openPipe: (receiver: Receiver) => Pipe,
  ) {
    this.#face = face;
    this.#events = events;
    this.flushWebSockets = events.flushWebSockets;
    this.pipe = openPipe(this);
    backlog.attach(this.pipe, this);
  }

  receive(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): boolean {
    if (slot >= Packing.FIRST_CALL_SLOT)
      return this.calls.get(slot, generation)?.receive(kind, flags, value, text, body) ?? false;
    if (this.backlog.holdsBack(kind, flags, slot, generation, value, text, body)) return false;
    switch (kind) {
      case Kind.Request: {
        const exchange = new Exchange(this, slot, generation, flags, text);
        this.watcher?.enter(exchange.activity);
        const scope = new AsyncResource("HandoffRequest");
        const wantsPause = scope.runInAsyncScope(
          this.#begin,
          this,
          exchange,
          flags,
          value,
          text,
          body,
        );
        this.watcher?.leave();
        if (!exchange.isOver) this.#keep(exchange, scope);
        exchange.reserveForResponse();
        return wantsPause;
      }
      case Kind.Input:
        this.#face.onInput?.(slot, generation, flags, value, text, body);
        return false;
      case Kind.Times:
        this.#face.onReadTimes?.(slot, generation, body as Uint8Array);
        return false;
      case Kind.Open:
        this.#face.onOpen?.(slot, text);
        return false;
      case Kind.Close:
        this.#face.onClose?.(slot);
        return false;
      case Kind.Rerouted:
        this.#face.onRerouted?.(value);
        return false;
      case Kind.Ping:
        this.pipe.send(Kind.Free, 0, 0, 0, 0, "", "");
        return false;
      case Kind.Log:
        this.#events.onLog();
        return false;
      case Kind.Idle:
        this.#events.onIdle();
        return false;
      case Kind.Stopped:
        this.#events.onStopped(value);
        return false;
    }
    if (kind === Kind.Abort && value === AbortReason.InvalidResponse) {
      // This is reported here, since a response that was sent whole has no exchange left to tell.
      console.error("The response has a header that HTTP cannot carry");
    }
    if (this.#open[slot]?.generation === generation)
      return this.#pass(slot, kind, flags, value, body);
    if (kind === Kind.Abort)
      this.pipe.send(Kind.Release, 0, slot, generation, Release.Done, "", "");
    return false;
  }

  forget(exchange: Exchange): void {
    const { slot } = exchange;
    if (slot < this.#open.length && this.#open[slot] === exchange)
      this.#open[slot] = this.#scopes[slot] = undefined;
  }

  /** Aborts every open exchange, for when the core is gone. */
  abortAll(): void {
    this.backlog.close();
    for (const exchange of this.#open)
      if (exchange !== undefined)
        this.#pass(exchange.slot, Kind.Abort, 0, AbortReason.Disconnected, "");
  }

  #begin(exchange: Exchange, flags: number, value: number, text: string, body: Payload): boolean {
    return this.#face.onRequest?.(exchange, flags, value, text, body) ?? false;
  }

  #pass(slot: number, kind: number, flags: number, value: number, body: Payload): boolean {
    const exchange = this.#open[slot] as Exchange;
    const scope = this.#scopes[slot] as AsyncResource;
    this.watcher?.enter(exchange.activity);
    const wantsPause = scope.runInAsyncScope(exchange.receive, exchange, kind, flags, value, body);
    this.watcher?.leave();
    return wantsPause;
  }

  #keep(exchange: Exchange, scope: AsyncResource): void {
    // A gap would make V8 use a slower kind of array.
    while (this.#open.length < exchange.slot) {
      this.#open.push(undefined);
      this.#scopes.push(undefined);
    }
    this.#open[exchange.slot] = exchange;
    this.#scopes[exchange.slot] = scope;
  }
}
