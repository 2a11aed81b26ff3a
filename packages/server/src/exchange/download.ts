// A response body that is pulled from a stream, as fast as the core gives credit for it.

import { types } from "node:util";
import { Flag, Kind, Window } from "../pipe/layout.js";
import type { Exchange } from "./exchange.js";

/** The most that one message carries of a body. A body up to this size can cross whole. */
export const LARGEST_CHUNK = 1024 * 1024;

export interface ChunkReader {
  read(): Promise<{ done: boolean; value?: unknown }>;
  cancel(reason: unknown): Promise<void>;
}

export interface StreamHead {
  status: number;
  flags: number;
  text: string;
  /** The Content-Length that `text` declares. */
  length: number | undefined;
}

export class Download {
  readonly #exchange: Exchange;
  readonly #reader: ChunkReader;
  readonly #head: StreamHead;
  /**
   * What the stream yields in its first turn of the event loop. If that is all of it, as with
   * Node's own Response made from a string, it goes as one message and gets a Content-Length.
   */
  #gathered: Uint8Array[] | undefined = [];
  #gatheredCost = 0;
  readonly #endOfTurn = setImmediate(() => this.#sendHead(0));
  #credit: number = Window.DOWNLOAD;
  #wake: (() => void) | undefined;
  #cancelled = false;

  constructor(exchange: Exchange, head: StreamHead, reader: ChunkReader) {
    this.#exchange = exchange;
    this.#head = head;
    this.#reader = reader;
  }

  async run(): Promise<void> {
    try {
      await this.#pump();
    } catch (error) {
      if (this.#cancelled) return;
      console.error(error);
      this.#sendHead(0);
      this.#exchange.breakOff(new Error("The response's body failed", { cause: error }));
    }
  }

  grant(bytes: number): void {
    this.#credit += bytes;
    this.#wake?.();
  }

  cancel(reason: unknown): void {
    this.#cancelled = true;
    this.#wake?.();
    this.#reader.cancel(reason).catch(() => {});
  }

  async #pump(): Promise<void> {
    const declared = this.#head.length;
    let total = 0;
    // The last declared byte waits for the end, so that a body that runs over cannot look whole.
    let lastByte: Uint8Array | undefined;
    for (;;) {
      const { done, value } = await this.#reader.read();
      if (this.#cancelled) return;
      if (done) break;
      let chunk = toChunk(value);
      total += chunk.length;
      if (declared !== undefined && total > declared) throw lengthError(declared, "more");
      if (total === declared && chunk.length > 0) {
        lastByte = Uint8Array.of(chunk[chunk.length - 1]);
        chunk = chunk.subarray(0, -1);
      }
      if (this.#gather(chunk)) continue;
      for (let offset = 0; offset < chunk.length; offset += LARGEST_CHUNK) {
        const piece = chunk.subarray(offset, offset + LARGEST_CHUNK);
        this.#exchange.send(Kind.Data, 0, 0, "", piece);
        this.#credit -= piece.length + Window.CHUNK_COST;
        while (this.#credit <= 0 && !this.#cancelled) await this.#granted();
        if (this.#cancelled) return;
      }
      // Empty chunks cost no credit, so an endless run of them would never let the loop turn.
      if (chunk.length === 0 && lastByte === undefined) await new Promise(setImmediate);
    }
    if (declared !== undefined && total < declared) throw lengthError(declared, `${total}`);
    if (this.#gathered === undefined) {
      this.#exchange.send(Kind.Data, Flag.END, 0, "", lastByte ?? "");
    } else {
      if (lastByte !== undefined) this.#gathered.push(lastByte);
      this.#sendHead(Flag.END);
    }
  }

  /** False once the head has gone, and chunks must follow it one by one. */
  #gather(chunk: Uint8Array): boolean {
    if (this.#gathered === undefined) return false;
    this.#gatheredCost += chunk.length + Window.CHUNK_COST;
    if (this.#gatheredCost > LARGEST_CHUNK / 4) {
      this.#sendHead(0);
      return false;
    }
    // A copy, as the stream may reuse its buffer for the next chunk.
    this.#gathered.push(Buffer.from(chunk));
    return true;
  }

  #sendHead(end: number): void {
    const chunks = this.#gathered;
    if (chunks === undefined) return;
    this.#gathered = undefined;
    clearImmediate(this.#endOfTurn);
    const { status, flags, text } = this.#head;
    const body = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
    this.#exchange.send(Kind.Response, flags | end, status, text, body);
  }

  #granted(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}

/** Strings and any kind of buffer are taken, as Bun takes them. */
function toChunk(value: unknown): Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (typeof value === "string") return Buffer.from(value);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (types.isArrayBuffer(value)) return new Uint8Array(value);
  throw new TypeError(`a response's stream must yield bytes or strings, not ${typeof value}`);
}

function lengthError(declared: number, actual: string): Error {
  return new Error(
    `the response's Content-Length is ${declared} bytes, but its stream gave ${actual}`,
  );
}
