// The log's queue for a face that makes its own events. Like the core's, it is bounded.

import { inNextTurn } from "#pipe";
import type { LogFormat } from "../api/server.js";
import { AccessLog } from "./access-log.js";
import type { Details, LogEvent } from "./events.js";

const MAX_WAITING_BYTES = 8 * 1024 * 1024;
/** The estimated memory of an event, apart from its path. */
const EVENT_BYTES = 200;

/**
 * A queue of log events that JS makes, which is written out in the next turn. Events that do not
 * fit are dropped, and the log reports their count.
 */
export class EventQueue {
  readonly #log: AccessLog;
  #events: LogEvent[] = [];
  #bytes = 0;
  #dropped = 0;

  constructor(format: LogFormat) {
    this.#log = new AccessLog(format, () => {
      const taken = { events: this.#events, dropped: this.#dropped };
      this.#events = [];
      this.#bytes = this.#dropped = 0;
      return taken;
    });
  }

  add(connection: number, details: Details): void {
    if (this.#bytes >= MAX_WAITING_BYTES) {
      this.#dropped++;
      return;
    }
    this.#bytes += EVENT_BYTES + (details.event === "request" ? details.path.length : 0);
    const time = Date.now();
    if (this.#events.push({ time, connection, ...details }) === 1)
      inNextTurn(() => this.#log.onEvents());
  }
}
