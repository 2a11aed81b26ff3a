// The ways to carry a message between the page and a worker. Both ends run the same code.

import type { Bytes } from "./payloads.js";
import { type RingMemory, SharedRing } from "./shared-ring.js";

export interface Link {
  port: Pick<Worker, "postMessage" | "onmessage">;
  /** For transports that use shared memory. */
  rings?: { out: RingMemory; in: RingMemory };
  mayBlock: boolean;
}

export interface Receiver {
  /** Called the moment that a message is there. `take` gives it, and may have to copy it. */
  arrived(take: () => unknown): void;
  isDone(): boolean;
}

export interface Channel {
  /** Any copying that is not part of the signal. */
  load(message: unknown): void;
  send(): void;
  /** After a run's last message. */
  flush?(): void;
  /** For a transport that must keep looking. Ends when the receiver is done. */
  listen?(): Promise<void>;
  close?(): void;
}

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

  /** The data lies in shared memory, and an empty message says so. */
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

/** Why this page cannot use a transport, if it cannot. */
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
