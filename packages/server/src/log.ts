// The access log. crates/core/src/log.rs sends its events, and this writes them to stdout.

export const LOG_FORMATS = ["text", "json"] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

interface Entry {
  /** The fields of the JSON form, after those that every event has. */
  fields: object;
  summary: string;
}

const EVENTS: Record<string, (fields: string[]) => Entry> = {
  open: ([peer, alpn]) => ({
    fields: { peer, alpn: alpn || null },
    summary: `${peer} alpn=${alpn || "none"}`,
  }),
  close: ([peer, alpn, requests, micros, error]) => {
    const ms = Number(micros) / 1000;
    const cause = error && ` error=${JSON.stringify(error)}`;
    return {
      fields: { peer, alpn: alpn || null, requests: Number(requests), ms, error: error || null },
      summary: `${peer} alpn=${alpn || "none"} requests=${requests} ${ms}ms${cause}`,
    };
  },
  request: ([version, method, target, code, received, sent, micros, whole]) => {
    const protocol = version.replace(/([23])\.0/, "$1");
    const path = target.replace(/[^!-~]/g, escapeByte);
    const status = Number(code) || null;
    const ms = Number(micros) / 1000;
    const complete = whole === "true";
    const bytes = { bytesReceived: Number(received), bytesSent: Number(sent) };
    const outcome = `${status ?? "-"} in=${received} out=${sent} ${ms}ms`;
    return {
      fields: { protocol, method, path, status, ...bytes, ms, complete },
      summary: `${protocol} ${method} ${path} ${outcome}${complete ? "" : " incomplete"}`,
    };
  },
};

export function escapeByte(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}

export class AccessLog {
  readonly #format: LogFormat;
  readonly #markRead: (events: number) => void;
  #lines = "";
  #events = 0;

  /** `markRead` gives the core room for that many more events. */
  constructor(format: LogFormat, markRead: (events: number) => void) {
    this.#format = format;
    this.#markRead = markRead;
  }

  add(text: string, droppedBefore: number): void {
    if (this.#events++ === 0) setImmediate(() => this.flush());
    const [event, millis, id, ...rest] = text.split("\n");
    const time = new Date(Number(millis)).toISOString();
    const { fields, summary } = EVENTS[event](rest);
    if (droppedBefore > 0) {
      const dropped = { time, pid: process.pid, event: "dropped", events: droppedBefore };
      this.#addLine(dropped, `${time} dropped ${droppedBefore} events, as the log fell behind`);
    }
    const entry = { time, pid: process.pid, event, connection: Number(id), ...fields };
    this.#addLine(entry, `${time} ${process.pid}#${id} ${event} ${summary}`);
  }

  flush(): void {
    const events = this.#events;
    if (events === 0) return;
    // Only what has left the process counts as read, so a stalled reader cannot fill its memory.
    process.stdout.write(this.#lines, (error) => {
      // As with console.log, a reader that has gone away does not end the process.
      if (error) process.stdout.once("error", () => {});
      this.#markRead(events);
    });
    this.#lines = "";
    this.#events = 0;
  }

  #addLine(entry: object, text: string): void {
    this.#lines += `${this.#format === "json" ? JSON.stringify(entry) : text}\n`;
  }
}
