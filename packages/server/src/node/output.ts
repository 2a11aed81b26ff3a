// What a socket writes, on its way to the core.

import { AsyncResource } from "node:async_hooks";
import type { Payload } from "handoff-pipe";
import { Queue } from "../stream/queue.js";
import type { Stream } from "../stream/stream.js";
import { Flag, Packing } from "../wire/layout.js";

/** A longer write goes in pieces, each after the last is written, so that little is held twice. */
const LARGEST_PIECE = 1024 * 1024;
/** Up to this size, a body shares a message with the text before it. */
const LARGEST_JOINED = 16 * 1024;
const NOT_ASCII = /[\u0080-\uffff]/;

export type WriteCallback = (error?: Error | null) => void;
export type Encoding = BufferEncoding | "buffer" | null | undefined;

/** It runs in the async context of its write. */
interface Waiting {
  callback: WriteCallback;
  scope: AsyncResource;
  next: Waiting | undefined;
}

/** Gathers writes into messages, and calls back when the kernel has them. */
export class Output {
  bytesWritten = 0;
  readonly #stream: Stream;
  /** What is gathered is Latin-1 text, and then a body. */
  #text = "";
  #body: Payload = "";
  #first: Waiting | undefined;
  #last: Waiting | undefined;
  /** What else is gathered, ahead of those two. */
  #earlier: [string, Payload][] | undefined;
  #gatheredBytes = 0;
  readonly #receipts = new Queue<Waiting>();

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  /** Roughly, since text is counted by its characters. */
  get gatheredBytes(): number {
    return this.#gatheredBytes;
  }

  /** The client is keeping up, so a write can count as taken at once. */
  get hasRoom(): boolean {
    return this.#stream.credit > 0 && this.#stream.isWritable;
  }

  get awaitsReceipt(): boolean {
    return this.#receipts.length > 0;
  }

  get isEmpty(): boolean {
    return this.#gatheredBytes === 0 && this.#first === undefined;
  }

  /** Bytes are not copied until `flush`. */
  gather(data: Payload, encoding: Encoding, callback: WriteCallback | null | undefined): void {
    this.#gatheredBytes += data.length;
    if (typeof data !== "string") this.#addBody(data);
    else if (!encoding || encoding === "utf8") this.#addBody(data);
    else if (encoding !== "latin1" && encoding !== "ascii")
      this.#addBody(Buffer.from(data, encoding as BufferEncoding));
    else if (this.#body.length === 0) this.#text += data;
    else if (typeof this.#body === "string" && !NOT_ASCII.test(data)) this.#body += data;
    else this.#begin(data, "");
    if (!callback) return;
    const waiting = { callback, scope: new AsyncResource("HandoffWrite"), next: undefined };
    if (this.#last === undefined) this.#first = waiting;
    else this.#last.next = waiting;
    this.#last = waiting;
  }

  flush(): void {
    const first = this.#first;
    const text = this.#text;
    const body = this.#body;
    const earlier = this.#earlier;
    this.#reset();
    if (earlier !== undefined) for (const [text, body] of earlier) this.#send(text, body, 0);
    if (first !== undefined) this.#receipts.push(first);
    this.#send(text, body, first === undefined ? 0 : Flag.RECEIPT);
  }

  /** Sends all of `data`, at the client's pace. */
  writePaced(data: Payload, encoding: Encoding, done: WriteCallback): void {
    if (data.length <= LARGEST_PIECE) {
      this.gather(data, encoding, done);
      this.flush();
      return;
    }
    const bytes = typeof data === "string" ? Buffer.from(data, encoding as BufferEncoding) : data;
    this.writePaced(bytes.subarray(0, LARGEST_PIECE), null, (error) =>
      error ? done(error) : this.writePaced(bytes.subarray(LARGEST_PIECE), null, done),
    );
  }

  /** `mark` is one of `Mark`. It takes effect between the bytes before and after it. */
  mark(mark: number, argument = 0, body: Payload = ""): void {
    this.#stream.write(body, 0, (argument << Packing.MARK) | mark);
  }

  end(): void {
    this.#stream.write("", Flag.END);
  }

  onWritten(call: (waiting: Waiting) => void): void {
    for (let waiting = this.#receipts.shift(); waiting; waiting = waiting.next) call(waiting);
  }

  /** Drops what is gathered, and gives every callback that still waits. */
  abandon(): Waiting[] {
    const all: Waiting[] = [];
    if (this.#first !== undefined) this.#receipts.push(this.#first);
    this.#reset();
    while (this.#receipts.length > 0) this.onWritten((waiting) => all.push(waiting));
    return all;
  }

  #reset(): void {
    this.#text = this.#body = "";
    this.#first = this.#last = this.#earlier = undefined;
    this.#gatheredBytes = 0;
  }

  #addBody(data: Payload): void {
    const body = this.#body;
    if (body.length === 0) this.#body = data;
    else if (data.length === 0) return;
    // Two halves of a surrogate pair would join, where each write is encoded by itself.
    else if (typeof body === "string" && typeof data === "string" && !startsLow(data))
      this.#body = body + data;
    else this.#begin("", data);
  }

  #begin(text: string, body: Payload): void {
    this.#earlier ??= [];
    this.#earlier.push([this.#text, this.#body]);
    this.#text = text;
    this.#body = body;
  }

  #send(text: string, body: Payload, flags: number): void {
    if (text.length > 0 && body.length > LARGEST_JOINED) {
      this.#send(text, "", 0);
      text = "";
    }
    this.bytesWritten += this.#stream.write(body, flags, 0, text);
  }
}

function startsLow(text: string): boolean {
  return (text.charCodeAt(0) & 0xfc00) === 0xdc00;
}
