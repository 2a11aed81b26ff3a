// What one JS thread records for a trace: when it ran for each request, its batches of messages,
// and the load on its event loop.

import { subscribe, unsubscribe } from "node:diagnostics_channel";
import {
  createHistogram,
  type Histogram,
  monitorEventLoopDelay,
  performance,
} from "node:perf_hooks";
import type { Core } from "../core/core.js";
import type { ActivityRecord } from "../exchange/watcher.js";
import { FASTIFY_HANDLERS, type FastifyHandler } from "../node/route-pattern.js";
import { type MemoryFigures, MemoryRecorder } from "./memory.js";

/** At this many points, neighbours are merged and the interval doubles. */
const MAX_POINTS = 1000;
const FIRST_INTERVAL_MS = 50;
/** Node measures the loop's delay with a timer of this period, and includes the period in it. */
const LOOP_TIMER_MS = 5;

/** The median, 99th percentile and maximum of a figure over a recording. */
export interface Spread {
  p50: number;
  p99: number;
  max: number;
}

/** One point on a trace's timeline, with the largest of each figure since the point before. */
export interface Point {
  time: number;
  batch: number;
  waitingBytes: number;
  loopDelayUs: number;
}

/**
 * One JS thread's part of a recording. It is plain data, so it can be posted to the main thread.
 */
export interface ThreadRecording {
  activities: ActivityRecord[];
  /** The event loop's busy and idle milliseconds, over the intervals in which messages came. */
  load: { active: number; idle: number };
  points: Point[];
  wakeups: { ofJs: number; ofNative: number };
  batch: Spread;
  waitingBytes: Spread;
  loopDelayUs: Spread;
  memory: MemoryFigures;
}

/**
 * Records the thread that made it, from its construction until `finish`. It takes over the pipe's
 * `onBatch`, so a core can have only one at a time. Its timer does not keep the process alive.
 */
export class ThreadRecorder {
  readonly #core: Core;
  readonly #firstWakeups: ThreadRecording["wakeups"];
  readonly #batches = createHistogram();
  readonly #waitingBytes = createHistogram();
  readonly #loopDelay = monitorEventLoopDelay({ resolution: LOOP_TIMER_MS });
  readonly #memory = new MemoryRecorder();
  #points: Point[] = [];
  #peak = { batch: 0, waitingBytes: 0 };
  #interval = FIRST_INTERVAL_MS;
  #timer: NodeJS.Timeout | undefined;

  #lastLoad = performance.eventLoopUtilization();
  /** Only the intervals in which messages came count, and not the quiet before and after. */
  readonly #load = { active: 0, idle: 0 };

  constructor(core: Core) {
    this.#core = core;
    subscribe(FASTIFY_HANDLERS, this.#notePattern);
    this.#firstWakeups = { ...core.pipe.wakeups };
    core.pipe.onBatch = (messages, bytes) => {
      this.#batches.record(messages);
      this.#waitingBytes.record(bytes);
      this.#peak.batch = Math.max(this.#peak.batch, messages);
      this.#peak.waitingBytes = Math.max(this.#peak.waitingBytes, bytes);
    };
    this.#loopDelay.enable();
    this.#schedulePoint();
  }

  finish(): ThreadRecording {
    const { pipe, watcher } = this.#core;
    unsubscribe(FASTIFY_HANDLERS, this.#notePattern);
    this.#noteLoad();
    clearTimeout(this.#timer);
    this.#loopDelay.disable();
    const count = (key: "ofJs" | "ofNative"): number => pipe.wakeups[key] - this.#firstWakeups[key];
    return {
      activities: watcher?.take() ?? [],
      load: this.#load,
      points: this.#points,
      wakeups: { ofJs: count("ofJs"), ofNative: count("ofNative") },
      batch: spreadOf(this.#batches),
      waitingBytes: spreadOf(this.#waitingBytes),
      loopDelayUs: spreadOf(this.#loopDelay, (nanos) => nanos / 1000 - LOOP_TIMER_MS * 1000),
      memory: this.#memory.finish(),
    };
  }

  readonly #notePattern = (message: unknown): void => {
    const activity = this.#core.watcher?.current;
    if (activity) activity.pattern = (message as FastifyHandler).route?.url;
  };

  #noteLoad(): void {
    const [before, now] = [this.#lastLoad, performance.eventLoopUtilization()];
    this.#lastLoad = now;
    if (this.#peak.batch === 0) return;
    this.#memory.sample();
    this.#load.active += now.active - before.active;
    this.#load.idle += now.idle - before.idle;
  }

  #schedulePoint(): void {
    const due = this.#core.now() + this.#interval * 1000;
    this.#timer = setTimeout(() => {
      const time = this.#core.now();
      this.#noteLoad();
      this.#core.watcher?.endOverdue();
      this.#points.push({ time, ...this.#peak, loopDelayUs: Math.max(0, Math.round(time - due)) });
      this.#peak = { batch: 0, waitingBytes: 0 };
      if (this.#points.length === MAX_POINTS) {
        this.#points = mergePairs(this.#points);
        this.#interval *= 2;
      }
      this.#schedulePoint();
    }, this.#interval).unref();
  }
}

function spreadOf(histogram: Histogram, convert = (value: number): number => value): Spread {
  const [p50, p99, max] = [50, 99, 100].map((percent) =>
    histogram.count === 0 ? 0 : Math.max(0, Math.round(convert(histogram.percentile(percent)))),
  );
  return { p50, p99, max };
}

function mergePairs(points: Point[]): Point[] {
  return Array.from({ length: points.length / 2 }, (_, index) => {
    const [first, second] = points.slice(2 * index, 2 * index + 2);
    return {
      time: second.time,
      batch: Math.max(first.batch, second.batch),
      waitingBytes: Math.max(first.waitingBytes, second.waitingBytes),
      loopDelayUs: Math.max(first.loopDelayUs, second.loopDelayUs),
    };
  });
}
