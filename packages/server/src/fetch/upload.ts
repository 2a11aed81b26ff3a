// A request body that is still arriving, and whether its handler has a reader for it.

import type { Payload } from "#pipe";
import type { Exchange } from "../exchange/exchange.js";
import { Inflow } from "../exchange/inflow.js";
import { uploadHasReader } from "../web/request.js";
import type { ChunkSource } from "../web/source.js";

/**
 * A request's body that did not come whole with its head. It can tell whether the app has a reader
 * for it, since the core gives up on a body that has none when the response ends.
 */
export class Upload extends Inflow implements ChunkSource {
  #request: object | undefined;

  constructor(exchange: Exchange, first: Payload) {
    super(exchange);
    this.push(first, false);
  }

  belongsTo(request: object): void {
    this.#request = request;
  }

  /** Whether the body has no reader and has not been cancelled. */
  get isUnclaimed(): boolean {
    if (this.hasBeenRead || this.isCancelled) return false;
    return this.#request === undefined || !uploadHasReader(this.#request);
  }

  /**
   * Returns whether the body has a reader. If so, it tells the core, even if the reader has yet to
   * ask for a chunk.
   */
  claim(): boolean {
    if (this.isUnclaimed || this.isCancelled) return false;
    this.exchange.askForInput();
    return true;
  }
}
