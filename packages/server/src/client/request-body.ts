// A request's body on its way to the core: whole if it is small, and otherwise as credit allows.

import { AsyncResource } from "node:async_hooks";
import { inNextTurn } from "#pipe";
import type { Exchange } from "../exchange/exchange.js";
import { trueSize } from "../web/blobs.js";
import { extractBody } from "../web/extract.js";
import { type ChunkReader, PayloadReader, StreamReader } from "../web/readers.js";
import { isPayload, type Payload } from "../web/source.js";
import type { Stream } from "../web/streams.js";
import { Flag } from "../wire/layout.js";
import { lengthMismatch } from "./errors.js";
import type { Plan } from "./plan.js";

/** A longer payload is streamed, so that it is not copied all at once. */
const MAX_WHOLE = 1024 * 1024;

/** Whether `measure` must be awaited before the plan can be sent. */
export function needsMeasuring({ body }: Plan): boolean {
  return typeof body === "object" && (body instanceof Promise || body instanceof Blob);
}

export async function measure(plan: Plan): Promise<void> {
  if (plan.body instanceof Blob) plan.length = await trueSize(plan.body);
  else [plan.body, plan.length] = [new Uint8Array((await plan.body) as ArrayBuffer), undefined];
}

/** Returns the body's length in bytes, or undefined if it is not known. */
export function lengthOf({ body = "", length }: Plan): number | undefined {
  return isPayload(body) ? Buffer.byteLength(body) : length;
}

/** Returns the body if it can go in one message with the head. */
export function wholeBodyOf({ body = "" }: Plan): Payload | undefined {
  return isPayload(body) && body.length <= MAX_WHOLE ? body : undefined;
}

export function canBeSentAgain({ body }: Plan): boolean {
  return !(body instanceof ReadableStream);
}

/**
 * Streams one request's body to the core as credit allows, and checks its declared length. It reads
 * nothing before `send`. Cancelling it cancels the app's stream, even before that.
 */
export class RequestBodySender {
  readonly #body: Payload | Blob | Stream;
  readonly #length: number | undefined;
  /** The app's stream is pulled in the context that made the call. */
  readonly #scope = new AsyncResource("HandoffUpload");
  #reader: ChunkReader | undefined;
  #sent = 0;
  /** The last declared byte is held until the end, so that an overlong body cannot look whole. */
  #lastByte: Payload = "";
  #wake: (() => void) | undefined;

  constructor(plan: Plan) {
    this.#body = plan.body as Payload | Blob | Stream;
    this.#length = lengthOf(plan);
  }

  get hasBegun(): boolean {
    return this.#reader !== undefined;
  }

  /**
   * Sends the body. Rejects with the body's own error, or if it differs from its declared length.
   */
  send(exchange: Exchange): Promise<void> {
    return this.#scope.runInAsyncScope(this.#pump, this, exchange);
  }

  onDrain(): void {
    this.#wake?.();
  }

  /** Cancels the body. Call it when the exchange is no longer writable. */
  cancel(reason: unknown): void {
    this.#wake?.();
    if (this.#reader !== undefined) this.#reader.cancel(reason);
    else if (this.#body instanceof ReadableStream) this.#body.cancel(reason).catch(() => {});
  }

  async #pump(exchange: Exchange): Promise<void> {
    const body = this.#body;
    this.#reader = isPayload(body)
      ? new PayloadReader(body)
      : new StreamReader(body instanceof Blob ? (extractBody(body)[0].take() as Stream) : body);
    while (exchange.isWritable) {
      const before = this.#sent;
      await this.#reader.read((chunk) => this.#write(exchange, chunk));
      while (exchange.credit < 0 && exchange.isWritable)
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      // Empty chunks cost no credit, so an endless run of them would never let the loop turn.
      if (this.#sent === before && exchange.isWritable) await new Promise<void>(inNextTurn);
    }
  }

  #write(exchange: Exchange, chunk: Uint8Array | undefined): void {
    if (!exchange.isWritable || chunk?.length === 0) return;
    const declared = this.#length;
    this.#sent += chunk?.length ?? 0;
    if (declared !== undefined && (chunk ? this.#sent > declared : this.#sent < declared))
      throw lengthMismatch();
    if (chunk === undefined) {
      exchange.write(this.#lastByte, Flag.END);
    } else if (this.#sent === declared) {
      this.#lastByte = Uint8Array.of(chunk[chunk.length - 1]);
      exchange.write(chunk.subarray(0, -1));
    } else {
      exchange.write(chunk);
    }
  }
}
