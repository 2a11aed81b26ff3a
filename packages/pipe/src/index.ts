// An ordered two-way pipe of messages between an addon and JavaScript. It gives them no meaning.
// The `handoff-pipe` crate is the addon's half.

import { BatchedPipe } from "./carriers/batched.js";
import { ChannelPipe } from "./carriers/channel.js";
import { RingPipe } from "./carriers/ring.js";
import type { Pipe, PipeOptions } from "./pipe.js";

export type { Payload } from "./frames.js";
export { afterMicrotasks, inNextTurn, nextTick } from "./later.js";
export { RingCapacity } from "./layout.js";
export type { NativeCalls, NativeOptions, Pipe, PipeOptions, Receiver } from "./pipe.js";

const CARRIERS = { channel: ChannelPipe, batched: BatchedPipe, ring: RingPipe };

/** One way of moving messages. */
export type Carrier = keyof typeof CARRIERS;

export function openPipe(carrier: Carrier, options: PipeOptions): Pipe {
  return new CARRIERS[carrier](options);
}
