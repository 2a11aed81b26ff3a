// The node:http face: the core reads the sockets that one of Node's servers has accepted.

import { isMainThread } from "node:worker_threads";
import type { Payload } from "#pipe";
import type { Core } from "../core/core.js";
import type { Face, OwnRequests } from "../exchange/table.js";
import { Flag, Kind } from "../wire/layout.js";
import type { Lease, LeaseId, Reader } from "./lease.js";

/** Generations stay small enough for V8 to hold them unboxed. */
const GENERATIONS = 2 ** 30;

/**
 * Holds the core of one node:http server, and routes what the core reads to each socket's lease.
 * The core keeps the process alive only while a lease asks it to. When the core closes, the face
 * gives every open lease back to Node.
 */
export class NodeFace implements Face, Reader {
  readonly core: Core;
  /** The open leases, by slot. */
  readonly #lent: ({ lease: Lease; id: LeaseId } | undefined)[] = [];
  readonly #freeSlots: number[] = [];
  #generation = 0;
  #holders = 0;

  constructor(
    readonly ownRequests: OwnRequests,
    makeCore: (face: Face) => Core,
  ) {
    this.core = makeCore(this);
    this.core.release();
  }

  begin(lease: Lease, descriptor: number): LeaseId | undefined {
    this.#generation = (this.#generation + 1) % GENERATIONS;
    const id = { slot: this.#freeSlots.pop() ?? this.#lent.length, generation: this.#generation };
    // A Worker that is terminated closes its sockets while the core's thread may be reading them.
    const needsCopy = !isMainThread && this.core.mode.hasOwnThread;
    try {
      this.core.native.beginLease(id.slot, id.generation, descriptor, needsCopy);
      this.#lent[id.slot] = { lease, id };
      return id;
    } catch {
      // The client has left already, or there is no descriptor to spare. Node copes with both.
      this.#free(id.slot);
      return undefined;
    }
  }

  readMore({ slot, generation }: LeaseId): void {
    this.core.pipe.send(Kind.Read, 0, slot, generation, 0, "", "");
  }

  end({ slot, generation }: LeaseId, seen: number): Buffer | null {
    this.#free(slot);
    return this.core.native.endLease(slot, generation, seen);
  }

  unacknowledged({ slot, generation }: LeaseId): number {
    return this.core.native.unacknowledged(slot, generation);
  }

  holdProcess(change: 1 | -1): void {
    this.#holders += change;
    if (this.#holders === 0) this.core.release();
    else if (this.#holders === change) this.core.ref();
  }

  onInput(
    slot: number,
    generation: number,
    flags: number,
    errno: number,
    text: string,
    body: Payload,
  ): void {
    const lease = this.#find(slot, generation);
    if (flags & Flag.END) lease?.onEnd(-errno);
    else if (typeof body === "string") lease?.onInput(text);
    else lease?.onInput(Buffer.from(body.buffer, body.byteOffset, body.length));
  }

  onReadTimes(slot: number, generation: number, body: Uint8Array): void {
    const lease = this.#find(slot, generation);
    const [arrivedAt, readAt] = new Float64Array(body.buffer, body.byteOffset, 2);
    if (lease !== undefined) lease.times = { arrivedAt, readAt };
  }

  /** Has Node read every socket that is still open, such as one that the app has taken over. */
  onCoreClosing(): void {
    for (const lent of this.#lent) lent?.lease.giveBack();
  }

  #find(slot: number, generation: number): Lease | undefined {
    const lent = this.#lent[slot];
    return lent?.id.generation === generation ? lent.lease : undefined;
  }

  #free(slot: number): void {
    this.#lent[slot] = undefined;
    this.#freeSlots.push(slot);
  }
}
