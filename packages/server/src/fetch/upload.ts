// A request body that is still arriving, and whether its handler has a reader for it.

import type { Payload } from "#pipe";
import type { Exchange } from "../exchange/exchange.js";
import { Inflow } from "../exchange/inflow.js";
import { uploadHasReader } from "../web/request.js";
import type { ChunkSource } from "../web/source.js";

export class Upload extends Inflow implements ChunkSource {
  #request: object | undefined;

  constructor(exchange: Exchange, first: Payload) {
    super(exchange);
    this.push(first, false);
  }

  belongsTo(request: object): void {
    this.#request = request;
  }

  /** Nothing has begun to read it, and nothing has cancelled it. */
  get isUnclaimed(): boolean {
    if (this.hasBeenRead || this.isCancelled) return false;
    return this.#request === undefined || !uploadHasReader(this.#request);
  }

  /** True if it has a reader. The core is then told so, even if that has yet to ask for a chunk. */
  claim(): boolean {
    if (this.isUnclaimed || this.isCancelled) return false;
    this.exchange.askForInput();
    return true;
  }
}
