// Times outbound calls for a trace, the metrics or a span.

import { loadAddon } from "../addon.js";
import { type Activity, currentActivity } from "../exchange/watcher.js";
import { Kind } from "../wire/layout.js";
import { type Caller, type CallSpan, currentCaller, scopeOfCall } from "./caller.js";
import { isInstrumented } from "./diagnostics.js";
import type { Plan } from "./plan.js";
import type { Way } from "./stats.js";

/**
 * The number of named upstreams is bounded, since an app may call wherever its clients say, and
 * each upstream adds several series to the metrics.
 */
const MAX_UPSTREAMS = 64;
const MAX_RECORDS = 64;
const MAX_MICROSECONDS = 2 ** 31 - 1;

const upstreams = new Set<string>();
let clock: (() => number) | undefined;

/** Starts to time a `fetch`. Returns undefined if no trace, metric or span would use the time. */
export function startMeter(): Meter | undefined {
  const caller = currentCaller();
  const activity = currentActivity();
  if (activity === undefined && !caller?.keepsMetrics && caller?.startSpan === undefined)
    return undefined;
  return new Meter(caller, activity);
}

/**
 * Times one `fetch`, from its start until the app has the response's head or an error. `until` then
 * reports the time to the span, the trace and the metrics.
 */
export class Meter {
  way: Way = "failed";
  readonly #caller: Caller | undefined;
  readonly #route: string;
  readonly #activity: Activity | undefined;
  readonly #start: number;
  #upstream = "other";
  #span: CallSpan | undefined;

  constructor(lastCaller: Caller | undefined, activity: Activity | undefined) {
    const { caller = lastCaller, route = "" } = scopeOfCall() ?? {};
    clock ??= loadAddon().traceClock();
    this.#caller = caller;
    this.#route = route;
    this.#activity = activity;
    this.#start = clock();
  }

  /**
   * Names the call's upstream, and starts its span unless an instrumentation makes one. Returns the
   * header fields that carry the span.
   */
  aim(method: string, url: URL, unix: string | undefined): [string, string][] {
    const name = (unix ? `unix:${unix}` : url.origin).replace(/[^\w.:/[\]-]/g, "_");
    if (upstreams.has(name) || upstreams.size < MAX_UPSTREAMS) this.#upstream = name;
    if (this.#upstream === name) upstreams.add(name);
    if (!isInstrumented()) this.#span = this.#caller?.startSpan?.(method, url);
    return Object.entries(this.#span?.fields ?? {});
  }

  aimAt({ method, url, connection, fields }: Plan): void {
    for (const [name, value] of this.aim(method, url, connection.unix)) fields.set(name, value);
  }

  async until<Result extends { status: number }>(result: Promise<Result>): Promise<Result> {
    try {
      const response = await result;
      this.#end(response?.status);
      return response;
    } catch (error) {
      this.#end(undefined, error);
      throw error;
    }
  }

  #end(status: number | undefined, error?: unknown): void {
    const [upstream, way, start, end] = [this.#upstream, this.way, this.#start, clock?.() ?? 0];
    this.#span?.end(status, error);
    const activity = this.#activity;
    if (activity?.isOpen && activity.calls.length < MAX_RECORDS)
      activity.calls.push({ upstream, way, start, end });
    if (!this.#caller?.keepsMetrics) return;
    const microseconds = Math.min(Math.round(end - start), MAX_MICROSECONDS);
    const labels = `${this.#route}\n${upstream}\n${way}`;
    this.#caller.core.pipe.send(Kind.CallTime, 0, 0, 0, microseconds, "", labels);
  }
}
