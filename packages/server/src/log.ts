// The access log. crates/core/src/log.rs sends its events, and this writes them to stdout.

export const LOG_FORMATS = ["text", "json"] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

type Details =
  | { event: "open"; peer: string; alpn: string | null; handshake: string | null }
  | {
      event: "close";
      peer: string;
      alpn: string | null;
      requests: number;
      ms: number;
      error: string | null;
    }
  | {
      event: "request";
      protocol: string;
      method: string;
      path: string;
      status: number | null;
      bytesReceived: number;
      bytesSent: number;
      ms: number;
      complete: boolean;
    };

/** `time` is in milliseconds since 1970, with a fraction. */
export type LogEvent = { time: number; connection: number } & Details;

function parseDetails(event: string, fields: string[]): Details {
  if (event === "open") {
    const [peer, alpn, handshake] = fields;
    return { event, peer, alpn: alpn || null, handshake: handshake || null };
  }
  if (event === "close") {
    const [peer, alpn, requests, micros, error] = fields;
    const ms = Number(micros) / 1000;
    return {
      event,
      peer,
      alpn: alpn || null,
      requests: Number(requests),
      ms,
      error: error || null,
    };
  }
  const [version, method, target, status, received, sent, micros, whole] = fields;
  return {
    event: "request",
    protocol: version.replace(/([23])\.0/, "$1"),
    method,
    path: target.replace(/[^!-~]/g, escapeByte),
    status: Number(status) || null,
    bytesReceived: Number(received),
    bytesSent: Number(sent),
    ms: Number(micros) / 1000,
    complete: whole === "true",
  };
}

function describe(details: Details): string {
  if (details.event === "request") {
    const { protocol, method, path, status, bytesReceived, bytesSent, ms, complete } = details;
    const outcome = `${status ?? "-"} in=${bytesReceived} out=${bytesSent} ${ms}ms`;
    return `${protocol} ${method} ${path} ${outcome}${complete ? "" : " incomplete"}`;
  }
  const peer = `${details.peer} alpn=${details.alpn ?? "none"}`;
  if (details.event === "open")
    return details.handshake ? `${peer} handshake=${details.handshake}` : peer;
  const cause = details.error ? ` error=${JSON.stringify(details.error)}` : "";
  return `${peer} requests=${details.requests} ${details.ms}ms${cause}`;
}

export function escapeByte(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}

export class AccessLog {
  readonly #format: LogFormat | undefined;
  readonly #markRead: (events: number) => void;
  readonly #watch: ((event: LogEvent) => void) | undefined;
  #lines = "";
  #events = 0;

  /** With no `format`, nothing is printed. `markRead` gives the core room for more events. */
  constructor(
    format: LogFormat | undefined,
    markRead: (events: number) => void,
    watch?: (event: LogEvent) => void,
  ) {
    this.#format = format;
    this.#markRead = markRead;
    this.#watch = watch;
  }

  add(text: string, droppedBefore: number): void {
    if (this.#events++ === 0) setImmediate(() => this.flush());
    const [event, micros, id, ...fields] = text.split("\n");
    const details = parseDetails(event, fields);
    const [millis, connection] = [Number(micros) / 1000, Number(id)];
    this.#watch?.({ time: millis, connection, ...details });
    if (this.#format === undefined) return;
    const time = new Date(millis).toISOString();
    if (droppedBefore > 0) {
      const dropped = { time, pid: process.pid, event: "dropped", events: droppedBefore };
      this.#addLine(dropped, `${time} dropped ${droppedBefore} events, as the log fell behind`);
    }
    const entry = Object.assign({ time, pid: process.pid, event, connection }, details);
    this.#addLine(entry, `${time} ${process.pid}#${id} ${event} ${describe(details)}`);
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
