// Reads the text of an `Answer` message: a line of `address port`, and then the response's head.

import { RECORDED_FIELDS, recordFields } from "../web/fetch-record.js";
import type { FieldSource, UpstreamFields } from "../web/source.js";
import { Flag } from "../wire/layout.js";
import { RequestFields } from "../wire/request-text.js";
import { UNDICI_VERSION } from "./node-defaults.js";

/** The reason phrase follows `HTTP/1.1 200 `. */
const REASON_START = 13;
/** Where Node's `fetch` would have used HTTP/1, apps have always had a reason phrase. */
const NODE_USES_HTTP2 = UNDICI_VERSION >= 8;

/** The head of an upstream's response. It stays one string, which is searched on demand. */
export class AnswerHead {
  /** The response's header fields, which have the same layout as a request's. */
  readonly fields: FieldSource;
  readonly #text: string;

  constructor(
    readonly status: number,
    readonly flags: number,
    text: string,
  ) {
    this.#text = text;
    this.fields = new RequestFields(text);
  }

  get statusText(): string {
    if (this.flags & Flag.SHARED)
      return NODE_USES_HTTP2
        ? ""
        : (process.getBuiltinModule("node:http").STATUS_CODES[this.status] ?? "");
    const start = this.#text.indexOf("\n") + 1;
    const reason = this.#text.slice(start + REASON_START, this.#text.indexOf("\r", start));
    return /[\x80-\xff]/.test(reason) ? Buffer.from(reason, "latin1").toString() : reason;
  }

  get remote(): { remoteAddress?: string; remotePort?: number } {
    const [address, port] = this.#text.slice(0, this.#text.indexOf("\n")).split(" ");
    return address ? { remoteAddress: address, remotePort: Number(port) } : {};
  }
}

/**
 * A response's fields that enter the record of web/fetch-record.ts only when the app lists them or
 * reads one of `RECORDED_FIELDS`, since it could then have copied that field.
 */
export class RecordedFields implements FieldSource {
  readonly #fields: FieldSource;
  #isRecorded = false;

  constructor(fields: FieldSource) {
    this.#fields = fields;
  }

  get(lowerName: string): string | null {
    const value = this.#fields.get(lowerName);
    if (value !== null && RECORDED_FIELDS.includes(lowerName)) this.#record();
    return value;
  }

  list(): string[] {
    this.#record();
    return this.#fields.list();
  }

  #record(): void {
    if (!this.#isRecorded) recordFields(this.#fields);
    this.#isRecorded = true;
  }
}

/**
 * Wraps the fields of a response whose body nothing decodes. The wrapper hides Content-Encoding,
 * which is still true of the body, so that it is not dropped when the response is passed on.
 */
export function undecodedFields(fields: FieldSource): UpstreamFields {
  const get = (name: string): string | null =>
    name === "content-encoding" ? null : fields.get(name);
  return { get, isUndecoded: true };
}
