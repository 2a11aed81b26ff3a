// Keeps the process alive for the core's sockets, which Node does not know about.

import { MessageChannel } from "node:worker_threads";
import type { NativeServer } from "../addon.js";

/**
 * Every `KeepAlive` that has been unreferenced. They share one `beforeExit` listener, because Node
 * warns of a leak from the eleventh listener on.
 */
const unreferenced = new Set<KeepAlive>();

function beforeExit(): void {
  for (const keepAlive of unreferenced) keepAlive.holdIfBusy();
}

/** One core's hold on its thread's event loop. It holds from the start, and `close` ends it. */
export class KeepAlive {
  /** The handle that keeps the loop alive. It is a port, because an app's tests may fake timers. */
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

  /** Stops holding the process for the listener. As in node:http, open work still holds it. */
  unref(): void {
    if (unreferenced.size === 0) process.on("beforeExit", beforeExit);
    unreferenced.add(this);
    if (!this.#isWindingDown) this.#channel.port1.unref();
  }

  /** Stops holding the process at all, until `ref`. It is for a face that tracks its own work. */
  release(): void {
    this.#channel.port1.unref();
  }

  /**
   * Runs when nothing else keeps the process alive. It has idle connections closed, and holds the
   * process until the others have ended.
   */
  holdIfBusy(): void {
    if (!this.#native.stats()?.openConnections) return;
    this.#isWindingDown = true;
    this.#channel.port1.ref();
    this.#native.setClosesIdle(true);
  }

  /** Runs when the core's last connection has closed. */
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
