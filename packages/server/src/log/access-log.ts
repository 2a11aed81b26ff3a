// Takes the log's events from a queue, and passes them to stdout.

import type { LogFormat } from "../api/server.js";
import { droppedLine, eventLine, type LogEvent } from "./events.js";
import { output } from "./output.js";

/** `dropped` counts the events that came after these, and did not fit. */
type Take = () => { events: LogEvent[]; dropped: number };

/** Sees each event, whether or not the log is printed, and gives those to print in its place. */
export type LogFilter = (event: LogEvent) => LogEvent[];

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

  /** While stdout is behind, events stay in their queue, which is bounded. */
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
