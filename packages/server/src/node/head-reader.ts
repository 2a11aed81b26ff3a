// Turns the heads of one connection into what Node's parser would report. The core has checked
// them, so each line ends in CRLF, and each field has its colon.

import { type IncomingHttpHeaders, IncomingMessage } from "node:http";
import { METHOD_NUMBERS, type Parser } from "./internals.js";

const [SPACE, ONE] = [0x20, 0x31];
const MOST_REMEMBERED = 32;

type WithInternals = IncomingMessage & { _addHeaderLine?: unknown };
const { _addHeaderLine } = IncomingMessage.prototype as WithInternals;
const addsLinesAsNodeDoes = (request: WithInternals): boolean =>
  request._addHeaderLine === _addHeaderLine;

export class HeadReader {
  /** A client sends much the same names each time, and V8 is quicker with strings that it has met. */
  readonly #names: string[] = [];
  readonly #keys: string[] = [];
  /** For the request that is being begun, unless Node has to work them out. */
  #headers: IncomingHttpHeaders | undefined;

  constructor(parser: Parser) {
    const { onIncoming } = parser;
    parser.onIncoming = (request: IncomingMessage, keepsAlive: boolean) => {
      if (this.#headers !== undefined && addsLinesAsNodeDoes(request))
        request.headers = this.#headers;
      this.#headers = undefined;
      return onIncoming(request, keepsAlive);
    };
  }

  beginRequest(parser: Parser, head: string, keepsAlive: boolean): void {
    const methodEnd = head.indexOf(" ");
    const lineEnd = head.indexOf("\r", methodEnd);
    const fields = this.#readFields(head, lineEnd + 2);
    const minor = head.charCodeAt(lineEnd - 1) === ONE ? 1 : 0;
    const method = head.startsWith("GET") ? 1 : METHOD_NUMBERS[head.slice(0, methodEnd)];
    const url = head.slice(methodEnd + 1, lineEnd - " HTTP/1.1".length);
    const slot = parser.constructor.kOnHeadersComplete;
    parser[slot](1, minor, fields, method, url, undefined, undefined, false, keepsAlive);
  }

  #readFields(head: string, start: number): string[] {
    const names = this.#names;
    const keys = this.#keys;
    const fields: string[] = [];
    let headers: IncomingHttpHeaders | undefined = {};
    for (let index = 0; start < head.length - 2; index++) {
      let from = head.indexOf(":", start) + 1;
      let name = head.slice(start, from - 1);
      let key: string;
      if (index < names.length && name === names[index]) {
        name = names[index];
        key = keys[index];
      } else {
        key = name.toLowerCase();
        if (index < MOST_REMEMBERED) [names[index], keys[index]] = [name, key];
      }
      let to = head.indexOf("\r", from);
      start = to + 2;
      while (from < to && head.charCodeAt(from) <= SPACE) from++;
      while (from < to && head.charCodeAt(to - 1) <= SPACE) to--;
      const value = head.slice(from, to);
      fields.push(name, value);
      if (headers === undefined) continue;
      // Node has rules for these, and for a name that is repeated.
      if (key === "set-cookie" || headers[key] !== undefined) headers = undefined;
      else headers[key] = value;
    }
    this.#headers = headers;
    return fields;
  }
}
