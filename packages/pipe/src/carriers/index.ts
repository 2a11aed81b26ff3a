// Lists the carriers, and opens a pipe on the chosen one.

import { RingCapacity } from "../layout.js";
import type { Pipe, PipeOptions } from "../pipe.js";
import { BatchedPipe } from "./batched.js";
import { ChannelPipe } from "./channel.js";
import { RingPipe } from "./ring.js";

const CARRIERS = { channel: ChannelPipe, batched: BatchedPipe, ring: RingPipe };

/** The name of a way to move frames between JS and the native end. */
export type Carrier = keyof typeof CARRIERS;

/** Opens a pipe, which has no flow control. Throws if `carrier` or `ringSize` is invalid. */
export function openPipe(carrier: Carrier, options: PipeOptions): Pipe {
  if (!Object.hasOwn(CARRIERS, carrier)) {
    const names = Object.keys(CARRIERS).join(", ");
    throw new TypeError(`there is no carrier ${JSON.stringify(carrier)}; choose from ${names}`);
  }
  const { ringSize } = options;
  const { MIN, MAX } = RingCapacity;
  const fits = Number.isInteger(Math.log2(ringSize)) && ringSize >= MIN && ringSize <= MAX;
  if (carrier === "ring" && !fits)
    throw new RangeError(`ringSize must be a power of two from ${MIN} to ${MAX}, not ${ringSize}`);
  return new CARRIERS[carrier](options);
}
