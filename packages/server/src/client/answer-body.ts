// The body of a call's response, as the web classes read it.

import { toBytes } from "../web/convert.js";
import { markBody, startRecorder } from "../web/fetch-record.js";
import type { ChunkSource, FieldSource, Payload, UpstreamBody } from "../web/source.js";
import type { Stream } from "../web/streams.js";
import { undecodedFields } from "./answer-head.js";
import type { Call } from "./call.js";
import { holdProcess, releaseProcess } from "./caller.js";
import { decodeAsRead, decodeAtOnce } from "./decoding.js";
import { terminated } from "./errors.js";

/**
 * The source of one response's body, which decodes the body as it is read. It can instead hand the
 * undecoded body to a server's response, as a `UpstreamBody`. Cancelling it discards the call.
 */
export class AnswerBody implements ChunkSource, UpstreamBody {
  readonly #call: Call;
  readonly #signal: AbortSignal | undefined;
  #decoded: AsyncGenerator<Uint8Array> | undefined = undefined;
  #record: ((chunk: Uint8Array) => void) | undefined = undefined;
  #inputError: unknown = undefined;
  /** Whether the reader collects the whole body, and so cannot drop it halfway. */
  #isCollected = false;

  constructor(
    call: Call,
    readonly codings: readonly string[],
    signal: AbortSignal | undefined,
  ) {
    this.#call = call;
    this.#signal = signal;
  }

  get relay(): UpstreamBody | undefined {
    return this.#signal?.aborted ? undefined : this;
  }

  get isDrained(): boolean {
    return this.codings.length === 0 && this.#call.inflow?.isDrained === true;
  }

  get upstream(): FieldSource {
    return this.#call.head.fields;
  }

  take(canJoin: (call: object) => boolean): Payload | object | undefined {
    const call = this.#call;
    if (call.whole !== undefined) return call.whole;
    if (call.isClaimed || call.isOver || !canJoin(call.exchange)) return undefined;
    call.isClaimed = true;
    return call.exchange;
  }

  takeWhole(): Payload | undefined {
    this.#signal?.throwIfAborted();
    const { whole } = this.#call;
    if (whole === undefined || whole.length === 0 || this.codings.length === 0) return whole;
    const decoded = decodeAtOnce(this.codings, toBytes(whole));
    if (decoded !== undefined) startRecorder(this.upstream)(decoded);
    return decoded;
  }

  willBeCollected(): void {
    this.#isCollected = true;
    if (this.codings.length === 0) this.#call.inflow?.willBeCollected();
  }

  whenFailed(listener: (error: unknown) => void): void {
    this.#call.inflow?.whenFailed(listener);
  }

  onStream(stream: Stream): void {
    markBody(stream, this.codings.length > 0 ? this.upstream : undecodedFields(this.upstream));
  }

  async next(): Promise<Uint8Array | undefined> {
    this.#signal?.throwIfAborted();
    if (this.codings.length === 0) return this.#nextAsItCame();
    this.#decoded ??= decodeAsRead(this.codings, this.#chunksAsTheyCame());
    this.#record ??= startRecorder(this.upstream);
    try {
      const { value } = await this.#decoded.next();
      // A decoder stops at the end of its data, so any bytes that follow are discarded.
      if (value === undefined) this.#call.discard();
      else this.#record(value);
      // The chunk is copied, since a byte stream detaches its chunk's buffer, and zlib shares one
      // buffer among many chunks.
      return value && new Uint8Array(value);
    } catch (error) {
      this.#call.fail(error);
      throw error === this.#inputError ? error : terminated(error);
    }
  }

  cancel(): void {
    this.#call.discard();
    this.#decoded?.return(undefined).catch(() => {});
  }

  async #nextAsItCame(): Promise<Uint8Array | undefined> {
    const call = this.#call;
    if (call.inflow === undefined) {
      const { whole = "" } = call;
      call.whole = undefined;
      return whole.length > 0 ? toBytes(whole) : undefined;
    }
    if (!this.#isCollected) call.watchOwner();
    call.isClaimed = true;
    holdProcess();
    try {
      return await call.inflow.next();
    } catch (error) {
      this.#inputError = error;
      throw error;
    } finally {
      releaseProcess();
    }
  }

  async *#chunksAsTheyCame(): AsyncGenerator<Uint8Array> {
    for (let chunk = await this.#nextAsItCame(); chunk; chunk = await this.#nextAsItCame())
      yield chunk;
  }
}
