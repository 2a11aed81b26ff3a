// Records what the thread that makes a transfer sees: its requests, each delivery, and its pauses.

import { quantile, sum } from "handoff-figures/statistics";
import { newId } from "../shared/basics.js";
import type { Exchange } from "../shared/ping.js";
import { parseServerTiming } from "../shared/server-timing.js";
import type { OwnSpan } from "../shared/spans.js";
import type { Part } from "./requests.js";
import type { Plan, Readings } from "./result.js";

/** Reporting progress more often would cost the transfer time. */
const PROGRESS_INTERVAL_MS = 200;
const TICK_MS = 10;
/** A timer that is later than this was blocked. A shorter delay is usual on a loaded machine. */
const MIN_PAUSE_MS = 20;
/**
 * A timeline has at most this many spans for deliveries. Past that, each span stands for several.
 */
const MAX_DELIVERY_SPANS = 20_000;

interface Request {
  url: string;
  startedAt: number;
  respondedAt?: number;
  serverTiming?: string | null;
}

/** The record of one transfer. A strategy fills it in through `parts`, one for each stream. */
export class Recording {
  readonly id = newId();
  readonly requests: Request[] = [];
  readonly parts: Part[];
  startedAt = 0;
  ms = 0;
  readonly #deliveries = { times: [] as number[], sizes: [] as number[] };
  readonly #pauses: { start: number; end: number }[] = [];

  constructor(
    { route, bytes, streams }: Plan,
    onProgress: (bytes: number) => void,
    signal: AbortSignal,
  ) {
    const moved = new Array<number>(streams).fill(0);
    let reportedAt = performance.now();
    const report = (index: number, soFar: number, now: number): void => {
      moved[index] = soFar;
      if (now - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = now;
      onProgress(sum(moved));
    };
    this.parts = moved.map((_, index) => {
      let delivered = 0;
      return {
        bytes: Math.floor((bytes + index) / streams),
        signal,
        open: (size, flag) =>
          this.#open(`${route === "native" ? "/native" : ""}/api/${size}`, flag),
        onProgress: (soFar) => report(index, soFar, performance.now()),
        onDelivery: (size) => {
          const now = performance.now();
          this.#deliveries.times.push(now);
          this.#deliveries.sizes.push(size);
          delivered += size;
          report(index, delivered, now);
        },
      };
    });
  }

  get deliveredBytes(): number {
    return sum(this.#deliveries.sizes);
  }

  /** Times `work`, and notes when this thread could not run a timer. */
  async time(work: () => Promise<unknown>): Promise<void> {
    this.startedAt = performance.now();
    let dueAt = this.startedAt + TICK_MS;
    const tick = (): void => {
      const now = performance.now();
      if (now - dueAt > MIN_PAUSE_MS) this.#pauses.push({ start: dueAt, end: now });
      dueAt = now + TICK_MS;
      this.ms = now - this.startedAt;
    };
    const timer = setInterval(tick, TICK_MS);
    await work().finally(() => clearInterval(timer));
    tick();
  }

  readings(): Readings {
    const sizes = this.#deliveries.sizes.toSorted((a, b) => a - b);
    const blockedMs = sum(this.#pauses.map(({ start, end }) => end - start));
    return {
      threadBlocked: Number((blockedMs / (this.ms || 1)).toFixed(3)),
      deliveries: sizes.length,
      ...(sizes.length > 0 && {
        medianDeliveryBytes: quantile(sizes, 0.5),
        largestDeliveryBytes: sizes.at(-1),
      }),
    };
  }

  /** Pairs the requests with their timing entries, and leaves out those for which there is none. */
  exchanges(entries: PerformanceResourceTiming[]): Exchange[] {
    const byUrl = new Map(entries.map((entry) => [entry.name, entry]));
    return this.requests.flatMap(({ url, startedAt, serverTiming = null }) => {
      const entry = byUrl.get(url);
      return entry?.requestStart
        ? { startedAt, entry, server: parseServerTiming(serverTiming) }
        : [];
    });
  }

  spans(): OwnSpan[] {
    const { times, sizes } = this.#deliveries;
    const stride = Math.ceil(times.length / MAX_DELIVERY_SPANS);
    const deliveries = Array.from({ length: Math.ceil(times.length / stride) || 0 }, (_, index) => {
      const some = sizes.slice(index * stride, (index + 1) * stride);
      const time = times[index * stride + some.length - 1];
      const args = { bytes: sum(some), deliveries: some.length };
      return { track: "deliveries", name: "delivery", start: time, end: time, args };
    });
    const pauses = this.#pauses.map((pause) => ({
      ...pause,
      track: "its thread",
      name: "blocked",
    }));
    return [...deliveries, ...pauses];
  }

  #open(path: string, flag: string | undefined): ReturnType<Part["open"]> {
    // Each URL is unique, since browsers hold back a request for a URL that is already in flight.
    const query = `id=${this.id}&request=${this.requests.length}${flag ? `&${flag}` : ""}`;
    const request: Request = {
      url: `${location.origin}${path}?${query}`,
      startedAt: performance.now(),
    };
    this.requests.push(request);
    return {
      url: request.url,
      onResponse: (serverTiming) =>
        Object.assign(request, { serverTiming, respondedAt: performance.now() }),
    };
  }
}
