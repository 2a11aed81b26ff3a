// Reads the process's memory, garbage collections and event loop delay for the metrics, under
// prom-client's names.

import { readdir } from "node:fs/promises";
import {
  constants,
  monitorEventLoopDelay,
  PerformanceObserver,
  performance,
} from "node:perf_hooks";
import { clearInterval, setInterval } from "node:timers";
import { getHeapSpaceStatistics } from "node:v8";

const READ_EVERY_MS = 1000;
const LOOP_TIMER_MS = 10;
/**
 * The event loop's figures cover one to two windows of this many readings, so that a scrape every
 * 30 s misses no stall.
 */
const LOOP_WINDOW_READINGS = 30;
/**
 * Descriptors are counted only once in this many readings, because listing them takes time in
 * proportion to the connections.
 */
const COUNT_DESCRIPTORS_EVERY = 5;
const GC_BOUNDS = [0.001, 0.01, 0.1, 1, 2, 5, Number.POSITIVE_INFINITY];
const GC_KINDS: Record<number, string> = {
  [constants.NODE_PERFORMANCE_GC_MAJOR]: "major",
  [constants.NODE_PERFORMANCE_GC_MINOR]: "minor",
  [constants.NODE_PERFORMANCE_GC_INCREMENTAL]: "incremental",
  [constants.NODE_PERFORMANCE_GC_WEAKCB]: "weakcb",
};

/**
 * The value of each series. A key is in Prometheus's text format: the HELP and TYPE lines of the
 * series' family, and then its name and labels.
 */
export type Readings = Map<string, number>;
type Labels = Record<string, string | undefined>;

/**
 * What `startReadings` reads, the labels that it adds to each series, and where the readings go.
 */
export interface ReadingOptions {
  /**
   * What to read. A server with threads reads the process on its main thread, and each other thread
   * reads its own heap and event loop.
   */
  parts: ("process" | "thread")[];
  labels: Labels;
  take(readings: Readings): void;
}

/**
 * Calls `take` now and once a second, until the returned function is called. The timer keeps no
 * process alive.
 */
export function startReadings({ parts, labels, take }: ReadingOptions): () => void {
  const readers = parts.map((part) =>
    part === "process" ? new ProcessReader() : new ThreadReader(),
  );
  const read = (): void => {
    const sheet = new Sheet(labels);
    for (const reader of readers) reader.read(sheet);
    take(sheet.readings);
  };
  const timer = setInterval(read, READ_EVERY_MS).unref();
  read();
  return () => {
    clearInterval(timer);
    for (const reader of readers) reader.close();
  };
}

class Sheet {
  readonly readings: Readings = new Map();

  constructor(private readonly labels: Labels) {}

  /** Returns a function that adds a series to this metric family. */
  family(
    name: string,
    type: string,
    help: string,
  ): (value: number, labels?: Labels, suffix?: string) => void {
    return (value, labels = {}, suffix = "") => {
      const pairs = Object.entries({ ...this.labels, ...labels }).flatMap(([label, text]) =>
        text === undefined ? [] : `${label}="${text}"`,
      );
      const series = name + suffix + (pairs.length > 0 ? `{${pairs}}` : "");
      this.readings.set(`# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${series}`, value);
    };
  }

  gauge(name: string, help: string, value: number, labels?: Labels): void {
    this.family(name, "gauge", help)(value, labels);
  }
}

class ProcessReader {
  #readings = 0;
  #descriptors: number | undefined;

  read(sheet: Sheet): void {
    const { user, system } = process.cpuUsage();
    for (const [part, micros] of [
      ["", user + system],
      ["user_", user],
      ["system_", system],
    ] as const)
      sheet.family(`process_cpu_${part}seconds_total`, "counter", "CPU time.")(micros / 1e6);
    sheet.gauge("process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss());
    const startedAt = Math.round(performance.timeOrigin / 1000);
    sheet.gauge("process_start_time_seconds", "The Unix time of the start.", startedAt);
    sheet.gauge("nodejs_version_info", "Node's version.", 1, { version: process.version });
    if (this.#descriptors !== undefined)
      sheet.gauge("process_open_fds", "Open descriptors.", this.#descriptors);
    if (this.#readings++ % COUNT_DESCRIPTORS_EVERY === 0) void this.#countDescriptors();
  }

  close(): void {}

  /**
   * The listing can fail: Windows has no /dev/fd, and a process that is out of descriptors cannot
   * open it.
   */
  async #countDescriptors(): Promise<void> {
    const names = await readdir("/dev/fd").catch(() => undefined);
    // One of the descriptors belongs to the listing itself.
    if (names !== undefined) this.#descriptors = names.length - 1;
  }
}

class ThreadReader {
  readonly #loopDelay = monitorEventLoopDelay({ resolution: LOOP_TIMER_MS });
  /**
   * For each kind of collection: how many fell within each of `GC_BOUNDS`, and their total seconds.
   */
  readonly #collections = new Map<string, { counts: number[]; seconds: number }>();
  readonly #observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries())
      this.#noteCollection(
        GC_KINDS[Reflect.get(entry, "detail").kind] ?? "minor",
        entry.duration / 1000,
      );
  });
  #readings = 0;
  #earlierDelays: Record<string, number> = {};

  constructor() {
    this.#loopDelay.enable();
    this.#observer.observe({ entryTypes: ["gc"] });
  }

  read(sheet: Sheet): void {
    const { heapTotal, heapUsed, external } = process.memoryUsage();
    sheet.gauge("nodejs_heap_size_total_bytes", "The heap's size.", heapTotal);
    sheet.gauge("nodejs_heap_size_used_bytes", "The heap in use.", heapUsed);
    sheet.gauge(
      "nodejs_external_memory_bytes",
      "Buffers and other memory that JS holds.",
      external,
    );
    for (const { space_name, space_size, space_used_size } of getHeapSpaceStatistics()) {
      const labels = { space: space_name.replace(/_space$/, "") };
      sheet.gauge("nodejs_heap_space_size_total_bytes", "A heap space's size.", space_size, labels);
      sheet.gauge(
        "nodejs_heap_space_size_used_bytes",
        "A heap space in use.",
        space_used_size,
        labels,
      );
    }
    const add = sheet.family("nodejs_gc_duration_seconds", "histogram", "Pauses for collection.");
    for (const [kind, { counts, seconds }] of this.#collections) {
      for (const [index, bound] of GC_BOUNDS.entries())
        add(counts[index], { kind, le: Number.isFinite(bound) ? `${bound}` : "+Inf" }, "_bucket");
      add(seconds, { kind }, "_sum");
      add(counts[GC_BOUNDS.length - 1], { kind }, "_count");
    }
    this.#readLoop(sheet);
  }

  close(): void {
    this.#loopDelay.disable();
    this.#observer.disconnect();
  }

  #readLoop(sheet: Sheet): void {
    const loop = this.#loopDelay;
    const percentiles = [50, 90, 99].map((percent) => [`p${percent}_`, loop.percentile(percent)]);
    const delays: Record<string, number> = {
      ...{ "": loop.mean, mean_: loop.mean, max_: loop.max },
      ...Object.fromEntries(percentiles),
    };
    for (const [figure, nanos] of Object.entries(delays)) {
      // Node counts the period of its own timer in the delay.
      const late =
        Math.max(nanos || 0, this.#earlierDelays[figure] || 0) / 1e9 - LOOP_TIMER_MS / 1000;
      sheet.gauge(
        `nodejs_eventloop_lag_${figure}seconds`,
        "How late the event loop was.",
        Math.max(0, late),
      );
    }
    if (++this.#readings % LOOP_WINDOW_READINGS !== 0) return;
    this.#earlierDelays = delays;
    loop.reset();
  }

  #noteCollection(kind: string, seconds: number): void {
    const known = this.#collections.get(kind) ?? { counts: GC_BOUNDS.map(() => 0), seconds: 0 };
    this.#collections.set(kind, known);
    known.seconds += seconds;
    for (const [index, bound] of GC_BOUNDS.entries()) if (seconds <= bound) known.counts[index]++;
  }
}
