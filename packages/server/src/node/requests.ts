// Gives node:http the requests that the core has parsed, through the calls that its own parser
// makes. All that follows, from `IncomingMessage` to the order of events, is then Node's own code.
//
// Node's parser sits idle meanwhile, but must know whether a request is under way: that is what
// the server's timeouts and `closeIdleConnections` go by, and where it takes over if the core stops.
// So it is fed stand-in bytes, with its callbacks off.

import type { Payload } from "handoff-pipe";
import { Flag, Part } from "../wire/layout.js";
import { HeadReader } from "./head-reader.js";
import type { Parser } from "./internals.js";

const standIn = (text: string): Buffer => Buffer.from(text.replaceAll("\n", "\r\n"));
const WHOLE_REQUEST = standIn("GET / HTTP/1.1\n\n");
const [FIRST_BYTE, OTHER_BYTES] = [WHOLE_REQUEST.subarray(0, 1), WHOLE_REQUEST.subarray(1)];
const LAST_REQUEST = standIn("GET / HTTP/1.0\n\n");
const OPEN_BODY = standIn("PUT / HTTP/1.1\nTransfer-Encoding: chunked\n\n");
const OPEN_LAST_BODY = standIn("PUT / HTTP/1.1\nConnection: close\nTransfer-Encoding: chunked\n\n");
const OPEN_CHUNK = standIn("1\nx");
const BODY_END = standIn("0\n\n");

const ignore = (): number => 0;

export class RequestFeeder {
  #heads: HeadReader | undefined;
  #isInHead = false;

  /** `part` is one of `Part`. True if it ends a request, and so `complete` must follow. */
  feed(parser: Parser, part: number, flags: number, text: string, body: Payload): boolean {
    if (this.#isInHead) pretend(parser, OTHER_BYTES);
    this.#isInHead = part === Part.HeadBegins;
    if (this.#isInHead) pretend(parser, FIRST_BYTE);
    else if (part === Part.Request || part === Part.Head) {
      const closes = (flags & Flag.CLOSE) !== 0;
      if (part === Part.Head) pretend(parser, closes ? OPEN_LAST_BODY : OPEN_BODY);
      else if (closes || !this.#heads) pretend(parser, closes ? LAST_REQUEST : WHOLE_REQUEST);
      this.#heads ??= new HeadReader(parser);
      this.#heads.beginRequest(parser, text, !closes);
    } else if (part === Part.End) pretend(parser, BODY_END);
    else if (part === Part.StopAfterChunk) pretend(parser, OPEN_CHUNK);

    if (typeof body !== "string" && body.length > 0)
      parser[parser.constructor.kOnBody](Buffer.from(body.buffer, body.byteOffset, body.length));
    return part === Part.Request || part === Part.End;
  }

  complete(parser: Parser): void {
    parser[parser.constructor.kOnMessageComplete]();
  }
}

function pretend(parser: Parser, bytes: Buffer): void {
  const { kOnHeadersComplete, kOnBody, kOnMessageComplete } = parser.constructor;
  const slots = [kOnHeadersComplete, kOnBody, kOnMessageComplete];
  const callbacks = slots.map((slot) => parser[slot]);
  for (const slot of slots) parser[slot] = ignore;
  parser.execute(bytes);
  for (const [index, slot] of slots.entries()) parser[slot] = callbacks[index];
}
