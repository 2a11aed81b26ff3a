// Reports a call as Node's `fetch` would: on undici's diagnostics channels, and in a resource
// timing.

import { AsyncResource } from "node:async_hooks";
import { channel } from "node:diagnostics_channel";
import { performance } from "node:perf_hooks";
import { headerName, headerValue } from "../web/header-syntax.js";
import type { AnswerHead } from "./answer-head.js";
import type { Plan } from "./plan.js";

const [create, sendHeaders, bodySent, headers, trailers, error] = [
  ...["request:create", "client:sendHeaders", "request:bodySent"],
  ...["request:headers", "request:trailers", "request:error"],
].map((name) => channel(`undici:${name}`));

/** Returns whether an instrumentation subscribes to new calls, and so makes their spans. */
export function isInstrumented(): boolean {
  return create.hasSubscribers;
}

export function hasSubscribers(): boolean {
  // web/fetch-record.ts always subscribes to this channel, so one subscriber does not count.
  const ofHeaders =
    (headers as { _subscribers?: unknown[] })._subscribers?.length ?? Number.POSITIVE_INFINITY;
  return (
    ofHeaders > 1 ||
    create.hasSubscribers ||
    sendHeaders.hasSubscribers ||
    bodySent.hasSubscribers ||
    trailers.hasSubscribers ||
    error.hasSubscribers
  );
}

/** The members of undici's request that its documentation gives to subscribers. */
class PublishedRequest {
  readonly origin: string;
  readonly method: string;
  completed = false;
  aborted = false;

  constructor(
    { url, method }: Plan,
    readonly path: string,
    public headers: unknown[],
    readonly contentLength: number | null,
  ) {
    this.origin = url.origin;
    this.method = method;
  }

  addHeader(name: string, value: unknown): this {
    this.headers.push(name, value);
    return this;
  }
}

/**
 * Publishes each step of one call on undici's channels, in the async context that made the call.
 */
export class Publisher {
  readonly #request: PublishedRequest;
  readonly #scope = new AsyncResource("HandoffCall");

  constructor(plan: Plan, target: string, fieldLines: string, length: number | undefined) {
    const fields = [...fieldLines.matchAll(/([^:]+): ([^\r]*)\r\n/g)].flatMap((match) =>
      match.slice(1),
    );
    this.#request = new PublishedRequest(plan, target, fields, length || null);
    create.publish({ request: this.#request });
  }

  /** Returns the field lines as subscribers have left them. Throws if HTTP cannot carry a field. */
  fieldLines(): string {
    const lines = this.#request.headers.flatMap((name, index, all) => {
      if (index % 2 === 1 || all[index + 1] === undefined) return [];
      headerName(name);
      return [all[index + 1]].flat().map((value) => `${name}: ${headerValue(value)}\r\n`);
    });
    return lines.join("");
  }

  /**
   * Publishes the sending of the request together with the response's head, since JS learns only
   * now which connection took the request.
   */
  onAnswer(requestHead: string, answer: AnswerHead): void {
    const { status: statusCode, statusText, remote: socket } = answer;
    const list = answer.fields.list().map((text) => Buffer.from(text, "latin1"));
    this.#publish(sendHeaders, { headers: requestHead.slice(0, -2), socket });
    this.#publish(bodySent, {});
    this.#publish(headers, { response: { statusCode, statusText, headers: list } });
  }

  onEnd(): void {
    this.#request.completed = true;
    this.#publish(trailers, { trailers: [] });
  }

  onError(cause: unknown): void {
    this.#publish(error, { error: cause });
    this.#request.aborted = true;
  }

  #publish(to: typeof create, message: object): void {
    this.#scope.runInAsyncScope(to.publish, to, { request: this.#request, ...message });
  }
}

/**
 * The times of one `fetch` on the clock of `performance.now`, in the shape that Node's
 * `markResourceTiming` takes.
 */
export class FetchTiming {
  readonly startTime = performance.now();
  postRedirectStartTime = this.startTime;
  finalNetworkResponseStartTime = 0;
  endTime = 0;
  encodedBodySize = 0;
  decodedBodySize = 0;
  redirectStartTime = 0;
  redirectEndTime = 0;
  readonly finalServiceWorkerStartTime = 0;
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  get finalNetworkRequestStartTime(): number {
    return this.postRedirectStartTime;
  }

  /** Node does not time a connection either, and gives each step the same moment. */
  get finalConnectionTimingInfo(): object {
    const time = this.postRedirectStartTime;
    return {
      ...{ domainLookupStartTime: time, domainLookupEndTime: time, connectionStartTime: time },
      ...{ connectionEndTime: time, secureConnectionStartTime: time },
    };
  }

  onRedirect(): void {
    this.redirectStartTime = this.startTime;
    this.redirectEndTime = this.postRedirectStartTime = performance.now();
  }

  onAnswer(): void {
    this.finalNetworkResponseStartTime = performance.now();
  }

  report(status: number, bodyBytes: number): void {
    this.endTime = performance.now();
    this.encodedBodySize = this.decodedBodySize = bodyBytes;
    markResourceTiming(this, this.#url, "fetch", globalThis, "", "", status);
  }
}

const { markResourceTiming } = performance as unknown as {
  markResourceTiming(...facts: unknown[]): void;
};
