// For a log or a trace: tells the core where each of a connection's responses begins and ends.

import type { ServerResponse } from "node:http";
import { Queue } from "../stream/queue.js";
import type { Activity, Watcher } from "../stream/watcher.js";
import { Flag, Mark } from "../wire/layout.js";
import type { HttpSocket } from "./internals.js";
import type { Output } from "./output.js";

/** What Express leaves on a request. */
interface Routed {
  baseUrl?: string;
  route?: { path?: unknown };
}

export interface Clock {
  /** Microseconds, on the clock of traces. */
  now(): number;
  readonly watcher: Watcher | undefined;
}

export class ResponseMarks {
  /** Of the request whose body may be coming, if that is watched. */
  #reading: Activity | undefined;
  #responding: Activity | undefined;
  /** For each request that has no response yet. Null if the core does not ask about it. */
  readonly #unanswered = new Queue<{ seenAt: number; activity: Activity | undefined } | null>();
  #marked: HttpSocket["_httpMessage"];

  constructor(
    private readonly clock: Clock,
    private readonly output: Output,
  ) {}

  beginRequest(flags: number): void {
    const seenAt = flags & Flag.TIMED ? this.clock.now() : undefined;
    const activity = this.clock.watcher?.begin(flags & Flag.WATCHED ? seenAt : undefined);
    this.#reading = activity;
    this.#unanswered.push(seenAt === undefined ? null : { seenAt, activity });
  }

  /** Until `leave`, the thread runs for the last request that began. */
  enter(): void {
    this.clock.watcher?.enter(this.#reading);
  }

  leave(): void {
    this.clock.watcher?.leave();
  }

  beforeSend(response: HttpSocket["_httpMessage"]): void {
    if (!response || response === this.#marked || this.#unanswered.length === 0) return;
    this.#marked = response;
    const request = this.#unanswered.shift();
    if (!request) return;
    const times = Float64Array.of(request.seenAt, this.clock.now());
    this.output.mark(Mark.ResponseBegins, 0, new Uint8Array(times.buffer));
    if (request.activity !== undefined) this.#watch(request.activity, response);
    response.prependOnceListener("finish", () => {
      const headLength = Math.min(response._header?.length ?? 0, 100_000);
      this.output.mark(Mark.ResponseEnds, 1000 * headLength + (response.statusCode % 1000));
    });
  }

  onDestroy(): void {
    const { watcher } = this.clock;
    watcher?.end(this.#responding);
    while (this.#unanswered.length > 0) watcher?.end(this.#unanswered.shift()?.activity);
  }

  #watch(activity: Activity, response: ServerResponse): void {
    this.#responding = activity;
    const { baseUrl = "", route } = response.req as Routed;
    if (typeof route?.path === "string") activity.pattern ??= baseUrl + route.path;
    // Not at `finish`, which would keep the watcher's hooks on for the rest of the batch.
    const end = (): void => this.clock.watcher?.end(activity);
    if (response.writableEnded) end();
    else response.once("prefinish", end);
  }
}
