// Routes the core's messages to their exchanges, and starts one for each new request.

import { AsyncResource } from "node:async_hooks";
import { escapeByte } from "../log.js";
import type { Payload } from "../pipe/frames.js";
import { AbortReason, Flag, Kind } from "../pipe/layout.js";
import type { Pipe, Receiver } from "../pipe/pipe.js";
import { Response } from "../web/response.js";
import type { App } from "./app.js";
import { abortError, Exchange, type ExchangeTable, type Tenant } from "./exchange.js";
import { respond } from "./respond.js";

/** Takes the messages that belong to no exchange. */
export interface ServerEvents {
  log(text: string, droppedBefore: number): void;
  stopped(): void;
}

export class Dispatcher implements Receiver, ExchangeTable {
  readonly pipe: Pipe;
  readonly #app: App;
  readonly #events: ServerEvents;
  readonly #waiting: (Tenant | undefined)[] = [];

  constructor(app: App, events: ServerEvents, openPipe: (receiver: Receiver) => Pipe) {
    this.#app = app;
    this.#events = events;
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
    const seated = this.#waiting[slot];
    const tenant = seated?.generation === generation ? seated : undefined;
    switch (kind) {
      case Kind.Data:
        tenant?.receiveData(body, (flags & Flag.END) !== 0, value);
        break;
      case Kind.Credit:
        tenant?.grant(value);
        break;
      case Kind.Abort:
        this.pipe.send(Kind.Release, 0, slot, generation, 0, "", "");
        if (value === AbortReason.InvalidResponse) console.error(abortError(value).message);
        tenant?.abort(abortError(value));
        break;
      case Kind.Log:
        this.#events.log(text, value);
        break;
      case Kind.Stopped:
        for (const left of this.#waiting) left?.abort(abortError(AbortReason.Disconnected));
        this.#events.stopped();
        break;
    }
  }

  seat(tenant: Tenant): void {
    while (this.#waiting.length < tenant.slot) this.#waiting.push(undefined);
    this.#waiting[tenant.slot] = tenant;
  }

  forget(tenant: Tenant): void {
    const { slot } = tenant;
    if (slot < this.#waiting.length && this.#waiting[slot] === tenant)
      this.#waiting[slot] = undefined;
  }

  #begin(exchange: Exchange, flags: number): void {
    if (flags & Flag.PLAIN_URL || normaliseUrl(exchange)) {
      // A scope of its own, or what one handler enters in an AsyncLocalStorage would reach the next.
      new AsyncResource("HandoffRequest").runInAsyncScope(this.#app.handle, this.#app, exchange);
    } else {
      respond(exchange, new Response("The URL is invalid", { status: 400 }));
    }
    if (!exchange.done) this.seat(exchange);
  }
}

/** False if the URL is not one. */
function normaliseUrl(exchange: Exchange): boolean {
  try {
    // Raw bytes are escaped as they came, or `URL` would take them for Latin-1 letters.
    exchange.url = new URL(exchange.url.replace(/[\x80-\xff]/g, escapeByte)).href;
    return true;
  } catch {
    return false;
  }
}
