// Takes the log's events from a queue, and passes them to stdout.

import type { LogFormat } from "../api/server.js";
import { droppedLine, eventLine, type LogEvent } from "./events.js";
import { output } from "./output.js";

/** Empties the queue of events. `dropped` counts the later events that did not fit in it. */
type Take = () => { events: LogEvent[]; dropped: number };

/**
 * Sees each event, whether or not the log is printed, and returns the events to print in its place.
 */
export type LogFilter = (event: LogEvent) => LogEvent[];

/**
 * Formats the events of one queue and writes them to stdout, one batch at a time. What is left in
 * the queue is written at `close`, or when the process exits.
 */
export class AccessLog {
  readonly #format: LogFormat | undefined;
  readonly #take: Take;
  readonly #filter: LogFilter | undefined;
  #isWriting = false;
  #hasEvents = false;

  /** With no `format`, nothing is printed. */
  constructor(format: LogFormat | undefined, take: Take, filter?: LogFilter) {
    this.#format = format;
    this.#take = take;
    this.#filter = filter;
    if (format !== undefined) output.addSource(this.#flush);
  }

  /**
   * Call this when the queue has events. While stdout is behind, they stay in the queue, which is
   * bounded.
   */
  onEvents(): void {
    this.#hasEvents = true;
    if (!this.#isWriting) this.#flush();
  }

  close(): void {
    this.#flush();
    output.removeSource(this.#flush);
  }

  readonly #flush = (): void => {
    this.#hasEvents = false;
    const { events: all, dropped } = this.#take();
    const events = this.#filter ? all.flatMap(this.#filter) : all;
    const format = this.#format;
    if (format === undefined || events.length + dropped === 0) return;
    const lines = events.map((event) => eventLine(format, event));
    if (dropped > 0) lines.push(droppedLine(format, dropped));
    this.#isWriting = true;
    output.write(Buffer.from(lines.join("")), this.#onWritten);
  };

  readonly #onWritten = (): void => {
    this.#isWriting = false;
    if (this.#hasEvents) this.#flush();
  };
}
