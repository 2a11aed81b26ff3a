// Runs the app for a request, and answers for it when it fails.

import { fastGlobalsInstalled } from "../web/globals.js";
import { nativeRequest } from "../web/native-request.js";
import { fastRequest } from "../web/request.js";
import { Response } from "../web/response.js";
import type { Exchange } from "./exchange.js";
import { respond } from "./respond.js";

export class App {
  constructor(
    private readonly fetch: (request: Request) => unknown,
    private readonly error: ((error: unknown) => unknown) | undefined,
  ) {}

  handle(exchange: Exchange): void {
    try {
      const request = fastGlobalsInstalled ? fastRequest(exchange) : nativeRequest(exchange);
      const result = this.fetch(request);
      if (!isThenable(result)) this.#respond(exchange, result);
      else {
        result.then(
          (response) => this.#respond(exchange, response),
          (error) => this.#recover(exchange, error),
        );
      }
    } catch (error) {
      void this.#recover(exchange, error);
    }
  }

  #respond(exchange: Exchange, response: unknown): void {
    // The core gives up on a body that nobody has asked for when the response ends. A read that
    // the handler began on a stream asks only in a later microtask, so that must go first.
    if (exchange.upload?.asked === false) setImmediate(() => this.#send(exchange, response));
    else this.#send(exchange, response);
  }

  #send(exchange: Exchange, response: unknown): void {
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
      const response = exchange.upgraded ? undefined : await this.error?.(error);
      if (response !== undefined) return respond(exchange, response);
    } catch (second) {
      if (second !== error) console.error(second);
    }
    console.error(error);
    respond(exchange, new Response("Internal Server Error", { status: 500 }));
  }
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

function isCausedBy(error: unknown, cause: Error): boolean {
  return error === cause || (error instanceof Error && error.cause === cause);
}
