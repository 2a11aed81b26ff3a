// The log's queue for a face that makes its own events. Like the core's, it is bounded.

import { inNextTurn } from "#pipe";
import type { LogFormat } from "../api/server.js";
import { AccessLog } from "./access-log.js";
import type { Details, LogEvent } from "./events.js";

const MAX_WAITING_BYTES = 8 * 1024 * 1024;
/** What an event holds beside its path. */
const EVENT_BYTES = 200;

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
