// Recognises a chunk of input that holds only whole, ordinary requests, and reads them in JS.
//
// llhttp is quick, but its calls into JS and its strings cost more than all of this. Only what
// every parser reads alike is taken. Anything else is for Node's parser to serve or refuse.

import type { IncomingHttpHeaders } from "node:http";
import { METHOD_NUMBERS } from "./internals.js";

const PLAIN_HEAD =
  /(?:GET|POST|PUT|DELETE|HEAD|OPTIONS|PATCH) \/[!-~]* HTTP\/1\.[01]\r\n(?:[\w!#$%&'*+.^`|~-]+:[\t -~\x80-\xff]*\r\n)*\r\n/y;
const PLAIN_LENGTH = /^\d{1,9}$/;
const PLAIN_TOKENS = /^[\w-]+(?:, ?[\w-]+)*$/;
const [SPACE, ONE] = [0x20, 0x31];
const MAX_REMEMBERED_NAMES = 32;

/** A whole, ordinary request that was read in JS, in the terms that Node's parser would report. */
export interface PlainRequest {
  /** llhttp's number for the method. */
  method: number;
  url: string;
  minorVersion: number;
  /** The fields' names and values, alternating, as they came. */
  fields: string[];
  /**
   * The object for `request.headers`. It is undefined where Node has rules of its own: for a
   * repeated name, and for Set-Cookie.
   */
  headers: IncomingHttpHeaders | undefined;
  keepsAlive: boolean;
  offersUpgrade: boolean;
  /** `start`, `bodyStart` and `end` are offsets in the chunk. */
  start: number;
  bodyStart: number;
  end: number;
}

/** The fields that decide where a message ends, and what follows it. */
interface Framing {
  "content-length"?: string;
  connection?: string;
  upgrade?: string;
}

/** Reads the plain requests of one connection. It keeps only field names between chunks. */
export class PlainRequestReader {
  /**
   * The field names of earlier requests, by position. A client sends much the same names each time,
   * and V8 is quicker with strings that it has met.
   */
  readonly #names: string[] = [];
  readonly #keys: string[] = [];

  /** Reads a chunk of Latin-1 text. Returns undefined unless all of it is whole plain requests. */
  read(text: string): PlainRequest[] | undefined {
    const first = this.#readOne(text, 0);
    if (first === undefined) return undefined;
    const all = [first];
    for (let last = first; last.end < text.length; all.push(last)) {
      const next = last.keepsAlive && !last.offersUpgrade && this.#readOne(text, last.end);
      if (!next) return undefined;
      last = next;
    }
    return all;
  }

  #readOne(text: string, start: number): PlainRequest | undefined {
    PLAIN_HEAD.lastIndex = start;
    if (!PLAIN_HEAD.test(text)) return undefined;
    const methodEnd = text.indexOf(" ", start);
    const lineEnd = text.indexOf("\r", methodEnd);
    const minorVersion = text.charCodeAt(lineEnd - 1) === ONE ? 1 : 0;
    const request: PlainRequest = {
      method: text.startsWith("GET", start) ? 1 : METHOD_NUMBERS[text.slice(start, methodEnd)],
      url: text.slice(methodEnd + 1, lineEnd - " HTTP/1.1".length),
      minorVersion,
      fields: [],
      headers: {},
      keepsAlive: minorVersion === 1,
      offersUpgrade: false,
      start,
      bodyStart: PLAIN_HEAD.lastIndex,
      end: PLAIN_HEAD.lastIndex,
    };
    const framing = this.#readFields(text, lineEnd + 2, request);
    return framing && applyFraming(request, framing) && request.end <= text.length
      ? request
      : undefined;
  }

  /** Reads the fields into `request`. Returns undefined if parsers could differ on the framing. */
  #readFields(text: string, start: number, request: PlainRequest): Framing | undefined {
    const names = this.#names;
    const keys = this.#keys;
    const framing: Framing = {
      "content-length": undefined,
      connection: undefined,
      upgrade: undefined,
    };
    for (let index = 0; start < request.bodyStart - 2; index++) {
      const colon = text.indexOf(":", start);
      let name = text.slice(start, colon);
      let key: string;
      if (index < names.length && name === names[index]) {
        name = names[index];
        key = keys[index];
      } else {
        key = name.toLowerCase();
        if (index < MAX_REMEMBERED_NAMES) [names[index], keys[index]] = [name, key];
      }
      let from = colon + 1;
      let to = text.indexOf("\r", from);
      start = to + 2;
      while (from < to && text.charCodeAt(from) <= SPACE) from++;
      while (from < to && text.charCodeAt(to - 1) <= SPACE) to--;
      const value = text.slice(from, to);
      if (key === "content-length" || key === "connection" || key === "upgrade") {
        if (framing[key] !== undefined || from === to || to !== start - 2) return undefined;
        framing[key] = value;
      } else if (key === "transfer-encoding" || key === "proxy-connection") return undefined;
      request.fields.push(name, value);
      const { headers } = request;
      if (headers === undefined) continue;
      if (key === "set-cookie" || headers[key] !== undefined) request.headers = undefined;
      else headers[key] = value;
    }
    return framing;
  }
}

/** Applies the framing fields to `request`. Returns false if their values are unusual. */
function applyFraming(request: PlainRequest, framing: Framing): boolean {
  const { "content-length": length, connection, upgrade } = framing;
  if (length !== undefined) {
    if (!PLAIN_LENGTH.test(length)) return false;
    request.end += Number(length);
  }
  if (connection === undefined) return true;
  if (connection === "keep-alive") {
    request.keepsAlive = true;
    return true;
  }
  if (!PLAIN_TOKENS.test(connection)) return false;
  const tokens = connection.toLowerCase().split(/, ?/);
  request.keepsAlive =
    request.minorVersion === 1 ? !tokens.includes("close") : tokens.includes("keep-alive");
  request.offersUpgrade = upgrade !== undefined && tokens.includes("upgrade");
  if (tokens.includes("close") && tokens.length > 1) return false;
  return !request.offersUpgrade || (request.keepsAlive && request.end === request.bodyStart);
}
