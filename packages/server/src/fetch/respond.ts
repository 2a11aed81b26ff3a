// Turns a handler's response into messages.

import { statSync } from "node:fs";
import type { FileSlice } from "../web/blobs.js";
import { fieldsOf, Headers } from "../web/headers.js";
import { discardResponse, Outgoing, readResponse } from "../web/outgoing.js";
import { PayloadReader } from "../web/readers.js";
import { JSON_TYPE, type ResponseParts, TEXT_TYPE } from "../web/response.js";
import { isPayload } from "../web/source.js";
import { Flag } from "../wire/layout.js";
import { Download } from "./download.js";
import type { Exchange } from "./exchange.js";

/** Throws, with nothing sent, if `response` is not a usable Response. */
export function respond(exchange: Exchange, response: unknown): void {
  if (exchange.upgraded) {
    discardResponse(response);
    return;
  }
  const outgoing = readResponse(response, exchange);
  if (outgoing instanceof Outgoing) send(exchange, outgoing);
  else void outgoing.then((settled) => send(exchange, settled));
}

function send(exchange: Exchange, outgoing: Outgoing): void {
  const { status, file } = outgoing;
  let { content, length } = outgoing;
  if (exchange.sendsTrailers) {
    // On HTTP/1, only a chunked body can have trailers.
    if (isPayload(content)) content = new PayloadReader(content);
    outgoing.headers &&= new Headers(outgoing.headers);
    outgoing.headers?.delete("content-length");
    length = undefined;
  }
  const flags = typeFlag(outgoing.impliedType);
  // The core takes the last length that it is given.
  const text =
    headText(outgoing) +
    exchange.cookieText() +
    (length === undefined ? "" : `content-length:${length}\n`);
  if (file !== undefined) {
    // So that the app's `error` hears of it, as in Bun.
    if (!statSync(file.path).isFile()) throw notAFile(file.path);
    exchange.sendOrder(status, Flag.FILE | flags, text, fileOrder(file, exchange.head));
  } else if (isPayload(content)) {
    exchange.sendHead(status, Flag.END | flags, text, content);
    outgoing.release();
  } else if (!exchange.canRespond) {
    content.cancel(exchange.failure);
  } else {
    if (length !== undefined) exchange.extras.hasLength = true;
    const download = new Download(exchange, { status, flags, text, length }, content);
    exchange.download = download;
    void download.run();
  }
}

/** The body of a message that has `Flag.FILE`. */
export function fileOrder({ path, start, end }: FileSlice, requestHead: string): Uint8Array {
  return Buffer.concat([
    Buffer.from(`${start} ${end} ${path}\0`),
    Buffer.from(requestHead, "latin1"),
  ]);
}

function notAFile(path: string): Error {
  const error = new Error(`EISDIR: a body cannot be a folder or a device, as ${path} is`);
  return Object.assign(error, { code: "EISDIR", path });
}

type Head = Pick<ResponseParts, "statusText" | "headers" | "impliedType">;

/** The text of a `Response` message. The commonest content types go as flags instead. */
export function headText({ statusText, headers, impliedType }: Head): string {
  let text = statusText === "" ? "" : `:${statusText}\n`;
  if (headers !== undefined) {
    const fields = fieldsOf(headers);
    for (let index = 0; index < fields.length; index += 2) {
      text += `${fields[index]}:${fields[index + 1]}\n`;
    }
  } else if (impliedType !== undefined && typeFlag(impliedType) === 0) {
    text += `content-type:${impliedType}\n`;
  }
  return text;
}

function typeFlag(type: string | undefined): number {
  return type === TEXT_TYPE ? Flag.TYPE_TEXT : type === JSON_TYPE ? Flag.TYPE_JSON : 0;
}
