// Counts the requests of a process's node:http servers, as Node's diagnostics channel reports them.

import type { IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { performance } from "node:perf_hooks";
import { setTimeout } from "node:timers";
import { loadAddon } from "../../addon.js";
import { REQUEST_STARTS } from "../../monitors.js";
import { expressPattern, watchFastifyRoutes } from "../../node/route-pattern.js";
import { withoutIds } from "../../trace/route-names.js";

/**
 * Counts go to the addon in batches, since a native call for each request would cost more than the
 * counting does.
 */
const FLUSH_AFTER_MS = 20;
const NUMBERS_A_REQUEST = 4;
const MAX_WAITING = 1024;
/**
 * The most route names. Express's patterns can hold text that a client chose, so later routes share
 * one label.
 */
const MAX_NAMES = 512;

/**
 * Collects the route, method, status and duration of each request for the metrics. It subscribes
 * when it is constructed, and lasts as long as the process.
 */
export class RequestMetrics {
  readonly #native = new (loadAddon().NodeMetrics)();
  readonly source: object = this.#native.source();
  readonly #numbers = new Map<string, number>();
  readonly #otherName = this.#native.addName("other");
  readonly #fastifyPatterns = new WeakMap<object, string | undefined>();
  readonly #ended = new Float64Array(MAX_WAITING * NUMBERS_A_REQUEST);
  #length = 0;
  #begun = 0;
  #isFlushDue = false;

  constructor() {
    REQUEST_STARTS.subscribe(this.#begin as (message: unknown) => void);
    watchFastifyRoutes((request, pattern) => this.#fastifyPatterns.set(request, pattern));
    process.on("exit", this.#flush);
  }

  readonly addConnection = (socket: Socket): void => {
    this.#native.openConnection();
    socket.once("close", () => this.#native.closeConnection());
  };

  readonly #begin = ({
    request,
    response,
  }: {
    request: IncomingMessage;
    response: ServerResponse;
  }): void => {
    const startedAt = performance.now();
    this.#begun++;
    this.#flushSoon();
    response.on("close", () => {
      const pattern = expressPattern(request) ?? this.#fastifyPatterns.get(request) ?? "";
      const [ended, at] = [this.#ended, this.#length];
      ended[at] = this.#numbers.get(pattern) ?? this.#numberOf(withoutIds(pattern));
      ended[at + 1] = this.#numberOf(request.method ?? "");
      ended[at + 2] = response.headersSent ? response.statusCode : 0;
      ended[at + 3] = (performance.now() - startedAt) / 1000;
      this.#length += NUMBERS_A_REQUEST;
      if (this.#length === ended.length) this.#flush();
      else this.#flushSoon();
    });
  };

  #numberOf(name: string): number {
    const known = this.#numbers.get(name);
    if (known !== undefined) return known;
    if (this.#numbers.size >= MAX_NAMES && name.startsWith("/")) return this.#otherName;
    const number = this.#native.addName(name);
    this.#numbers.set(name, number);
    return number;
  }

  #flushSoon(): void {
    if (!this.#isFlushDue) setTimeout(this.#flush, FLUSH_AFTER_MS).unref();
    this.#isFlushDue = true;
  }

  readonly #flush = (): void => {
    this.#native.addRequests(this.#begun, this.#ended.subarray(0, this.#length));
    this.#begun = this.#length = 0;
    this.#isFlushDue = false;
  };
}
