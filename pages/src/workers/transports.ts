// The ways to carry a message between the page and a worker. Both ends run the same code.

import type { Bytes } from "./payloads.js";
import { type RingMemory, SharedRing } from "./shared-ring.js";

/**
 * What one end has for reaching the other. `mayBlock` is true in a worker, and false in the page.
 */
export interface Link {
  port: Pick<Worker, "postMessage" | "onmessage">;
  /** The rings in each direction, for transports that use shared memory. */
  rings?: { out: RingMemory; in: RingMemory };
  mayBlock: boolean;
}

/** The callbacks by which a transport hands over messages, and learns when to stop listening. */
export interface Receiver {
  /** Called as soon as a message arrives. `take` returns the message, and may have to copy it. */
  arrived(take: () => unknown): void;
  isDone(): boolean;
}

/** One end of an open transport. A message is sent by `load` and then `send`, timed apart. */
export interface Channel {
  /** Takes the next message, and does any copying that is not part of signalling it. */
  load(message: unknown): void;
  send(): void;
  /** Called after a run's last message. */
  flush?(): void;
  /** Receives until the receiver is done, for a transport that gets no message events. */
  listen?(): Promise<void>;
  close?(): void;
}

/** A way to carry messages, with the browser features that it needs. */
export interface Transport {
  needs: ("shared memory" | "waitAsync")[];
  open(link: Link, receiver: Receiver): Channel;
}

function posting(transfers: boolean): Transport {
  return {
    needs: [],
    open({ port }, receiver) {
      // Taking `data` out of the event comes first, since that is when it may be deserialised.
      port.onmessage = ({ data }) => receiver.arrived(() => data);
      let loaded: unknown;
      return {
        load(message) {
          loaded = message;
        },
        send() {
          const buffer = (ArrayBuffer.isView(loaded) ? loaded.buffer : loaded) as ArrayBuffer;
          port.postMessage(loaded, transfers ? [buffer] : []);
        },
      };
    },
  };
}

function ringsOf({ rings }: Link): [out: SharedRing, incoming: SharedRing] {
  if (rings === undefined) throw new Error("This transport needs shared memory");
  return [new SharedRing(rings.out), new SharedRing(rings.in)];
}

export const TRANSPORTS = {
  copy: posting(false),
  transfer: posting(true),

  batch: {
    needs: [],
    open({ port }, receiver) {
      port.onmessage = ({ data }) => {
        for (const message of data) receiver.arrived(() => message);
      };
      const batch: unknown[] = [];
      return {
        load: (message) => void batch.push(message),
        send() {},
        flush: () => port.postMessage(batch.splice(0)),
      };
    },
  },

  /** The data goes in shared memory, and an empty `postMessage` signals it. */
  signalled: {
    needs: ["shared memory"],
    open(link, receiver) {
      const [out, incoming] = ringsOf(link);
      const take = (): Bytes => incoming.read();
      link.port.onmessage = () => receiver.arrived(take);
      return {
        load: (bytes) => out.write(bytes as Bytes),
        send: () => link.port.postMessage(null),
      };
    },
  },

  atomics: {
    needs: ["shared memory", "waitAsync"],
    open(link, receiver) {
      const [out, incoming] = ringsOf(link);
      const take = (): Bytes => incoming.read();
      return {
        load: (bytes) => out.write(bytes as Bytes),
        send: () => out.publish(),
        async listen() {
          while (!receiver.isDone()) {
            if (incoming.hasMessage()) receiver.arrived(take);
            else if (link.mayBlock) incoming.block();
            else await incoming.park();
          }
        },
        close: () => incoming.wake(),
      };
    },
  },
} satisfies Record<string, Transport>;

/** Returns why this page cannot use a transport, or undefined if it can. */
export function whyUnsupported({ needs }: Transport): string | undefined {
  if (needs.includes("shared memory") && !crossOriginIsolated) {
    const cause = isSecureContext
      ? "its isolation headers were lost on the way, or the browser ignores them"
      : "it came over plain HTTP from another machine. Use an https listener";
    return `Shared memory needs cross-origin isolation, which this page lacks: ${cause}.`;
  }
  return needs.includes("waitAsync") && !Atomics.waitAsync
    ? "This browser has no Atomics.waitAsync."
    : undefined;
}
