// Routes the core's messages to their exchanges, and runs the app for each new request.

import { AsyncResource } from "node:async_hooks";
import type { Payload } from "../pipe/frames.js";
import { AbortReason, Flag, Kind } from "../pipe/layout.js";
import type { Pipe, Receiver } from "../pipe/pipe.js";
import { fastGlobalsInstalled } from "../web/globals.js";
import { fastRequest, nativeRequest } from "../web/request.js";
import { Response } from "../web/response.js";
import { abortError, Exchange, type ExchangeTable } from "./exchange.js";
import { respond } from "./respond.js";

export interface App {
  fetch(request: Request): unknown;
  error: ((error: unknown) => unknown) | undefined;
  stopped(): void;
}

export class Dispatcher implements Receiver, ExchangeTable {
  readonly pipe: Pipe;
  readonly #app: App;
  readonly #waiting: (Exchange | undefined)[] = [];

  constructor(app: App, openPipe: (receiver: Receiver) => Pipe) {
    this.#app = app;
    this.pipe = openPipe(this);
  }

  receive(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void {
    if (kind === Kind.Request) {
      this.#begin(new Exchange(this, slot, generation, text, flags, value, body), flags);
      return;
    }
    const tenant = this.#waiting[slot];
    const exchange = tenant?.generation === generation ? tenant : undefined;
    switch (kind) {
      case Kind.Data:
        exchange?.receiveData(body, (flags & Flag.END) !== 0);
        break;
      case Kind.Credit:
        exchange?.download?.grant(value);
        break;
      case Kind.Abort:
        this.pipe.send(Kind.Release, 0, slot, generation, 0, "", "");
        if (value === AbortReason.InvalidResponse) console.error(abortError(value).message);
        exchange?.abort(abortError(value));
        break;
      case Kind.Stopped:
        this.pipe.close();
        for (const left of this.#waiting) left?.abort(abortError(AbortReason.Disconnected));
        this.#app.stopped();
        break;
    }
  }

  forget(exchange: Exchange): void {
    const { slot } = exchange;
    if (slot < this.#waiting.length && this.#waiting[slot] === exchange)
      this.#waiting[slot] = undefined;
  }

  #begin(exchange: Exchange, flags: number): void {
    if (flags & Flag.PLAIN_URL || normaliseUrl(exchange)) {
      // A scope of its own, or what one handler enters in an AsyncLocalStorage would reach the next.
      new AsyncResource("HandoffRequest").runInAsyncScope(this.#handle, this, exchange);
    } else {
      respond(exchange, new Response("The URL is invalid", { status: 400 }));
    }
    if (exchange.done) return;
    while (this.#waiting.length < exchange.slot) this.#waiting.push(undefined);
    this.#waiting[exchange.slot] = exchange;
  }

  #handle(exchange: Exchange): void {
    try {
      const request = fastGlobalsInstalled ? fastRequest(exchange) : nativeRequest(exchange);
      const result = this.#app.fetch(request);
      if (!isThenable(result)) respond(exchange, result);
      else {
        result.then(
          (response) => this.#respondOrRecover(exchange, response),
          (error) => this.#recover(exchange, error),
        );
      }
    } catch (error) {
      void this.#recover(exchange, error);
    }
  }

  #respondOrRecover(exchange: Exchange, response: unknown): void {
    try {
      respond(exchange, response);
    } catch (error) {
      void this.#recover(exchange, error);
    }
  }

  async #recover(exchange: Exchange, error: unknown): Promise<void> {
    // A handler that fails because its client left has done nothing wrong.
    if (exchange.failure !== undefined && isCausedBy(error, exchange.failure)) return;
    try {
      const response = await this.#app.error?.(error);
      if (response !== undefined) return respond(exchange, response);
    } catch (second) {
      if (second !== error) console.error(second);
    }
    console.error(error);
    respond(exchange, new Response("Internal Server Error", { status: 500 }));
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

function isCausedBy(error: unknown, cause: Error): boolean {
  return error === cause || (error instanceof Error && error.cause === cause);
}

/** False if the URL is not one. */
function normaliseUrl(exchange: Exchange): boolean {
  // Raw bytes are escaped as they came, or `URL` would take them for Latin-1 letters.
  const escapeByte = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  try {
    exchange.url = new URL(exchange.url.replace(/[\x80-\xff]/g, escapeByte)).href;
    return true;
  } catch {
    return false;
  }
}
