// Turns a handler's response into messages for the core.

import { stat } from "node:fs/promises";
import type { FileSlice } from "../web/blobs.js";
import { fieldsOf, Headers } from "../web/headers.js";
import { discardResponse, Outgoing, readResponse } from "../web/outgoing.js";
import { PayloadReader } from "../web/readers.js";
import { JSON_TYPE, type ResponseParts, TEXT_TYPE } from "../web/response.js";
import { isPayload } from "../web/source.js";
import { Flag } from "../wire/layout.js";
import type { RequestContext } from "./context.js";
import { Download } from "./download.js";
import { endAfterMicrotasks } from "./due-endings.js";

/** Responds in the place of a response that the core could not begin. */
type Recover = (context: RequestContext, error: unknown) => void;

/**
 * Sends `response`. Throws, with nothing sent, if it is not a usable Response. Only the core finds
 * that a file is missing, so that error goes later to `recover`, which the caller must give if the
 * response may be a file.
 */
export function respond(context: RequestContext, response: unknown, recover?: Recover): void {
  if (context.upgraded) {
    discardResponse(response);
    return;
  }
  const outgoing = readResponse(response, context);
  if (outgoing instanceof Outgoing) sendWhenDue(context, outgoing, recover);
  else void outgoing.then((settled) => sendWhenDue(context, settled, recover));
}

function sendWhenDue(context: RequestContext, outgoing: Outgoing, recover?: Recover): void {
  // A stream begins at once, and its `Download` holds back the end.
  if (context.upload?.isUnclaimed && isPayload(outgoing.content))
    endAfterMicrotasks(() => send(context, outgoing, recover));
  else send(context, outgoing, recover);
}

function send(context: RequestContext, outgoing: Outgoing, recover: Recover | undefined): void {
  const { status, file, call } = outgoing;
  let { content, length } = outgoing;
  if (context.sendsTrailers) {
    // On HTTP/1, only a chunked body can have trailers.
    if (isPayload(content)) content = new PayloadReader(content);
    outgoing.headers &&= new Headers(outgoing.headers);
    outgoing.headers?.delete("content-length");
    length = undefined;
  }
  const flags = typeFlag(outgoing.impliedType);
  // The length goes last, since the core uses the last Content-Length that it is given.
  const text =
    headText(outgoing) +
    context.cookieText() +
    context.traceIdLine +
    (length === undefined ? "" : `content-length:${length}\n`);
  if (file !== undefined) {
    const onNoFile = (): void =>
      void whyNoFile(file.path).then((error) => recover?.(context, error));
    context.sendOrder(status, Flag.FILE | flags, text, fileOrder(file, context.head), onNoFile);
  } else if (call !== undefined) {
    context.sendJoined(status, flags, text, call);
  } else if (isPayload(content)) {
    context.sendHead(status, Flag.END | flags, text, content);
    outgoing.release();
  } else if (!context.canRespond) {
    content.cancel(context.failure);
  } else {
    const download = new Download(context, { status, flags, text, length }, content);
    context.beginDownload(download, length !== undefined);
    void download.run();
  }
}

/** Returns the body of a message that has `Flag.FILE`, which tells the core what to send. */
export function fileOrder({ path, start, end }: FileSlice, requestHead: string): Uint8Array {
  return Buffer.concat([
    Buffer.from(`${start} ${end} ${path}\0`),
    Buffer.from(requestHead, "latin1"),
  ]);
}

/** Finds the error for a file that the core could not send: Node's own, if the path is missing. */
async function whyNoFile(path: string): Promise<unknown> {
  try {
    const wasMissing = (await stat(path)).isFile();
    const [code, cause] = wasMissing
      ? ["ENOENT", `${path} did not exist when it was to be sent`]
      : ["EISDIR", `a body cannot be a folder or a device, as ${path} is`];
    return Object.assign(new Error(`${code}: ${cause}`), { code, path });
  } catch (error) {
    return error;
  }
}

type Head = Pick<ResponseParts, "statusText" | "headers" | "impliedType">;

/** Returns the text of a `Response` message. The commonest content types go as flags instead. */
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
