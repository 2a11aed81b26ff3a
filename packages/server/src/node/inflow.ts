// A connection's input, on its way to a socket. Like a libuv handle, it delivers only while the
// socket is reading, never from within the socket's own call, and at most 64 KiB at a time.

import { AsyncResource } from "node:async_hooks";
import { inNextTurn } from "#pipe";
import { Queue } from "../exchange/queue.js";
import { reportUncaught, runTicks } from "./callbacks.js";
import type { Handle } from "./internals.js";

const MAX_CHUNK_BYTES = 64 * 1024;

/** The bytes of one read. A small chunk is Latin-1 text, which costs less to make than a buffer. */
export type Chunk = string | Buffer;

/** When a chunk reached the kernel and when the core read it, on the clock of traces. */
export interface ReadTimes {
  arrivedAt: number;
  readAt: number;
}

/** The source of an inflow's bytes, which also passes them to the socket: a lease, or TLS. */
export interface InflowOwner {
  /** Asks for more input. The socket is reading, and has had all that came so far. */
  demand(): void;
  /** Gives the socket bytes, in Node's ordinary way. */
  pass(bytes: Buffer): void;
  finish(error: Error | undefined): void;
  /** The bytes that the peer's kernel has yet to acknowledge. */
  unacknowledged(): number;
  /** The times of the latest read. They are set only while a trace is being recorded. */
  readonly times: ReadTimes | undefined;
}

/** Takes chunks ahead of the socket's buffer, as node:http's parser does on a libuv handle. */
export interface Consumer {
  /** Takes a chunk, or returns false if the chunk must go to the socket after all. */
  consume(chunk: Chunk): boolean;
}

interface End {
  error: Error | undefined;
}

const inflows = new WeakMap<Handle, SocketInput>();

/** Returns the inflow of a handle, or undefined for a handle that Node reads by itself. */
export function inflowOf(handle: Handle | null | undefined): SocketInput | undefined {
  return handle ? inflows.get(handle) : undefined;
}

export function toBuffer(chunk: Chunk): Buffer {
  if (typeof chunk !== "string") return chunk;
  // Node's own chunks share their memory with nothing, so these take none from the pool.
  const bytes = Buffer.allocUnsafeSlow(chunk.length);
  bytes.write(chunk, "latin1");
  return bytes;
}

/**
 * Holds one handle's input until its socket is reading, and then delivers it to the consumer or the
 * socket. It runs ticks after each chunk, as Node would. Closing it drops what is held.
 */
export class SocketInput {
  consumer: Consumer | undefined;
  /** While this is set, the handle denies that Node's C++ can read it directly. */
  hidesHandle = false;
  isReading = false;
  bytesRead = 0;
  /** Deliveries run in the context of the connection, whichever request has resumed it. */
  readonly #scope = new AsyncResource("HandoffConnection");
  readonly #held = new Queue<Chunk | End>();
  #isDelivering = false;
  #isScheduled = false;

  constructor(
    handle: Handle,
    readonly owner: InflowOwner,
  ) {
    inflows.set(handle, this);
  }

  get isDelivering(): boolean {
    return this.#isDelivering;
  }

  start(): void {
    this.isReading = true;
    if (this.#isDelivering || this.#isScheduled) return;
    if (this.#held.length === 0) {
      this.owner.demand();
      return;
    }
    this.#isScheduled = true;
    inNextTurn(() => {
      this.#isScheduled = false;
      this.deliver();
    });
  }

  stop(): void {
    this.isReading = false;
  }

  /** Queues a chunk without delivering it. Call `deliver` or `start` afterwards. */
  hold(chunk: Chunk): void {
    if (typeof chunk === "string") this.#held.push(chunk);
    else
      for (let start = 0; start < chunk.length; start += MAX_CHUNK_BYTES)
        this.#held.push(chunk.subarray(start, start + MAX_CHUNK_BYTES));
  }

  holdEnd(error?: Error): void {
    this.#held.push({ error });
  }

  /** Takes the held bytes, and forgets any end or error, which the kernel will report again. */
  takeHeld(): Buffer[] {
    const all: Buffer[] = [];
    for (let next = this.#held.shift(); next !== undefined; next = this.#held.shift())
      if (isChunk(next)) all.push(toBuffer(next));
    return all;
  }

  /** Delivers the held chunks while the socket is reading. Call it only where ticks may run. */
  deliver(): void {
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    while (this.isReading && this.#held.length > 0) {
      try {
        this.#scope.runInAsyncScope(this.#deliverNext, this);
      } catch (error) {
        reportUncaught(error);
      }
      runTicks();
    }
    this.#isDelivering = false;
    if (this.isReading) this.owner.demand();
  }

  close(): void {
    this.isReading = false;
    this.takeHeld();
  }

  #deliverNext(): void {
    const next = this.#held.shift() as Chunk | End;
    if (isChunk(next)) {
      this.bytesRead += next.length;
      if (!this.consumer?.consume(next)) this.owner.pass(toBuffer(next));
    } else {
      this.isReading = false;
      this.owner.finish(next.error);
    }
  }
}

function isChunk(item: Chunk | End): item is Chunk {
  return typeof item === "string" || !("error" in item);
}
