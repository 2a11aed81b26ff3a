// The access log. The core sends its events, and this passes them to stdout.

import { scheduler } from "node:timers/promises";
import { droppedLine, eventLine, type LogEvent, type LogFormat, parseEvent } from "./log/events.js";
import { output } from "./log/output.js";

export { escapeByte, LOG_FORMATS, type LogEvent, type LogFormat } from "./log/events.js";

export class AccessLog {
  readonly #format: LogFormat | undefined;
  readonly #markRead: (bytes: number) => void;
  readonly #watch: ((event: LogEvent) => void) | undefined;
  readonly #beforeExit: (() => void) | undefined;
  #lines = "";
  /** The length of the core's texts for those lines. */
  #bytes = 0;

  /**
   * With no `format`, nothing is printed. `markRead` gives the core room for more events.
   * `beforeExit` is the last chance to add some, if the process exits before `close`.
   */
  constructor(
    format: LogFormat | undefined,
    markRead: (bytes: number) => void,
    watch?: (event: LogEvent) => void,
    beforeExit?: () => void,
  ) {
    this.#format = format;
    this.#markRead = markRead;
    this.#watch = watch;
    this.#beforeExit = beforeExit;
    if (format !== undefined) output.addSource(this.#flushAtExit);
  }

  add(text: string, droppedBefore: number): void {
    // Not setImmediate, which an app's tests may fake.
    if (this.#bytes === 0) void scheduler.yield().then(() => this.#flush());
    this.#bytes += text.length;
    const event = parseEvent(text);
    this.#watch?.(event);
    if (this.#format === undefined) return;
    if (droppedBefore > 0) this.#lines += droppedLine(this.#format, droppedBefore);
    this.#lines += eventLine(this.#format, event);
  }

  /** For dropped events that no later event will tell of. */
  addDropped(count: number): void {
    if (count === 0 || this.#format === undefined) return;
    this.#lines += droppedLine(this.#format, count);
    this.#flush();
  }

  close(): void {
    this.#flush();
    output.removeSource(this.#flushAtExit);
  }

  #flush(): void {
    const [lines, bytes] = [this.#lines, this.#bytes];
    this.#lines = "";
    this.#bytes = 0;
    // Only what has left the process counts as read, so a stalled reader cannot fill its memory.
    const markRead = (): void => {
      if (bytes > 0) this.#markRead(bytes);
    };
    if (lines === "") markRead();
    else output.write(Buffer.from(lines), markRead);
  }

  readonly #flushAtExit = (): void => {
    try {
      this.#beforeExit?.();
    } catch (error) {
      // A core that has failed must not cost the lines that are already here.
      console.error(error);
    }
    this.#flush();
  };
}
