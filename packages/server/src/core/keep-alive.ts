// The core's sockets are unknown to Node, so this is what keeps the process alive for them.

import { MessageChannel } from "node:worker_threads";
import type { NativeServer } from "../addon.js";

/** One listener serves them all, or Node would warn of a leak from the eleventh on. */
const unreferenced = new Set<KeepAlive>();

function beforeExit(): void {
  for (const keepAlive of unreferenced) keepAlive.holdIfBusy();
}

export class KeepAlive {
  /** A port and not a timer, which an app's tests may fake. */
  readonly #channel = new MessageChannel();
  readonly #native: NativeServer;
  #isWindingDown = false;

  constructor(native: NativeServer) {
    this.#native = native;
    this.#channel.port1.ref();
  }

  ref(): void {
    if (this.#isWindingDown) this.#native.setClosesIdle(false);
    this.#isWindingDown = false;
    this.#forget();
    this.#channel.port1.ref();
  }

  /** As in node:http, listening no longer keeps the process, but open work still does. */
  unref(): void {
    if (unreferenced.size === 0) process.on("beforeExit", beforeExit);
    unreferenced.add(this);
    if (!this.#isWindingDown) this.#channel.port1.unref();
  }

  /** For a face that knows by itself when it has work. Until `ref`, nothing here keeps the process. */
  release(): void {
    this.#channel.port1.unref();
  }

  /** Nothing else keeps the process. Idle connections close, and it waits for the others. */
  holdIfBusy(): void {
    if (!this.#native.stats()?.openConnections) return;
    this.#isWindingDown = true;
    this.#channel.port1.ref();
    this.#native.setClosesIdle(true);
  }

  /** The last connection has closed. */
  onIdle(): void {
    if (this.#isWindingDown) this.#channel.port1.unref();
    this.#isWindingDown = false;
  }

  close(): void {
    this.#forget();
    this.#channel.port1.close();
  }

  #forget(): void {
    if (unreferenced.delete(this) && unreferenced.size === 0) process.off("beforeExit", beforeExit);
  }
}
