// What a trace learns of one JS thread's memory: whether it keeps growing, and how long garbage
// collections take.

import { type PerformanceEntry, PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, getHeapStatistics } from "node:v8";
import { collectAll } from "#pipe";

/** Loading and compiling an app's code takes up to about this much after the start. */
const NOTABLE_GROWTH_BYTES = 24 * 1024 * 1024;
const NOTABLE_GROWTH_SHARE = 0.25;
/**
 * A cache that has filled stops growing, so a leak must have this share of its growth in the last
 * third of the trace.
 */
const LATE_SHARE = 0.1;
const MAX_SAMPLES = 2048;

/** The memory use and garbage collections of one JS thread, or of several, over a trace. */
export interface MemoryFigures {
  /** The size of the heap and of the buffers that JS holds, at the start. */
  startBytes: number;
  /** The size at the end. If it seemed to have grown, it was measured after a full collection. */
  endBytes: number;
  isGrowing: boolean;
  collections: { count: number; totalUs: number; maxUs: number };
}

/**
 * Watches the memory and garbage collections of the thread that made it, until `finish`. If memory
 * seems to have grown, `finish` runs up to two full collections.
 */
export class MemoryRecorder {
  readonly #startBytes = heldBytes();
  readonly #collections = { count: 0, totalUs: 0, maxUs: 0 };
  readonly #observer = new PerformanceObserver((list) => this.#note(list.getEntries()));
  #samples: number[] = [];
  #calls = 0;
  #callsASample = 1;

  constructor() {
    this.#observer.observe({ entryTypes: ["gc"] });
  }

  /** Samples the memory that is held. Call it at even intervals, while requests come. */
  sample(): void {
    if (this.#calls++ % this.#callsASample !== 0) return;
    if (this.#samples.push(heldBytes()) < MAX_SAMPLES) return;
    this.#samples = this.#samples.filter((_, index) => index % 2 === 0);
    this.#callsASample *= 2;
  }

  finish(): MemoryFigures {
    this.#note(this.#observer.takeRecords());
    this.#observer.disconnect();
    const startBytes = this.#startBytes;
    const hasGrown = (): boolean =>
      heldBytes() - startBytes >= Math.max(NOTABLE_GROWTH_BYTES, NOTABLE_GROWTH_SHARE * startBytes);
    // Only a collection tells a leak from garbage. It may take two, since buffers are freed one
    // collection after they die.
    for (let count = 0; count < 2 && hasGrown(); count++) collectAll();
    const endBytes = heldBytes();
    const lateFloor = Math.min(...this.#samples.slice(Math.floor((2 * this.#samples.length) / 3)));
    const isGrowing = hasGrown() && endBytes - lateFloor >= LATE_SHARE * (endBytes - startBytes);
    return { startBytes, endBytes, isGrowing, collections: this.#collections };
  }

  #note(entries: PerformanceEntry[]): void {
    const all = this.#collections;
    for (const { duration } of entries) {
      all.count++;
      all.totalUs += Math.round(1000 * duration);
      all.maxUs = Math.max(all.maxUs, Math.round(1000 * duration));
    }
  }
}

/**
 * Returns the size of the heap and buffers, without the young generation, which is mostly garbage.
 */
function heldBytes(): number {
  const old = getHeapSpaceStatistics().filter(({ space_name }) => space_name !== "new_space");
  return old.reduce((sum, it) => sum + it.space_used_size, getHeapStatistics().external_memory);
}

/** Combines the figures of several threads into one set. */
export function joinMemory(parts: MemoryFigures[]): MemoryFigures {
  const sum = (read: (part: MemoryFigures) => number): number =>
    parts.reduce((total, part) => total + read(part), 0);
  return {
    startBytes: sum((it) => it.startBytes),
    endBytes: sum((it) => it.endBytes),
    isGrowing: parts.some((it) => it.isGrowing),
    collections: {
      count: sum((it) => it.collections.count),
      totalUs: sum((it) => it.collections.totalUs),
      maxUs: Math.max(0, ...parts.map((it) => it.collections.maxUs)),
    },
  };
}
