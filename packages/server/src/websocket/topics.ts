// Which sockets of a server listen to which topic.

import type { Payload } from "../pipe/frames.js";
import type { SendStatus } from "./types.js";

const TRY_AGAIN_LATER = 1013;

interface Subscriber {
  send(data: Payload): SendStatus;
  close(code: number, reason: string): void;
}

/** Carries publishes to and from the servers of other processes. */
export interface Relay {
  attach(local: LocalTopics): void;
  publish(topic: string, payload: Payload): void;
  /** The topic's subscribers in the other processes. */
  count(topic: string): number;
  /** The number of the topic's subscribers in this process has moved by `change`. */
  noteSubscribers(topic: string, change: number): void;
}

/** All that a relay needs of this server. */
export interface LocalTopics {
  /** Sends to this server's subscribers alone. */
  deliver(topic: string, payload: Payload): unknown;
  /** Ends the sockets that may have missed a message: those of `topics`, or else of every topic. */
  closeSubscribers(topics?: string[]): void;
}

export class Topics implements LocalTopics {
  readonly #subscribers = new Map<string, Set<Subscriber>>();
  readonly #relay: Relay | undefined;

  constructor(relay?: Relay) {
    this.#relay = relay;
    relay?.attach(this);
  }

  add(topic: string, socket: Subscriber): void {
    const sockets = this.#subscribers.get(topic) ?? new Set();
    if (sockets.has(socket)) return;
    this.#subscribers.set(topic, sockets.add(socket));
    this.#relay?.noteSubscribers(topic, 1);
  }

  remove(topic: string, socket: Subscriber): void {
    const sockets = this.#subscribers.get(topic);
    if (!sockets?.delete(socket)) return;
    if (sockets.size === 0) this.#subscribers.delete(topic);
    this.#relay?.noteSubscribers(topic, -1);
  }

  count(topic: string): number {
    return (this.#subscribers.get(topic)?.size ?? 0) + (this.#relay?.count(topic) ?? 0);
  }

  /** A subscriber in another process counts as one that took the message at once. */
  publish(topic: string, payload: Payload, except?: Subscriber): SendStatus {
    // First, since a delivery can end a socket, whose close handler may publish in turn.
    this.#relay?.publish(topic, payload);
    const status = this.deliver(topic, payload, except);
    return status <= 0 && this.#relay?.count(topic) ? Buffer.byteLength(payload) : status;
  }

  /** The bytes if any subscriber took them at once, else -1 if any queued them, else 0. */
  deliver(topic: string, payload: Payload, except?: Subscriber): SendStatus {
    let best = 0;
    for (const socket of this.#subscribers.get(topic) ?? []) {
      const status = socket === except ? 0 : socket.send(payload);
      if (status > 0 || best === 0) best = status;
    }
    return best;
  }

  closeSubscribers(topics = [...this.#subscribers.keys()]): void {
    for (const topic of topics) {
      for (const socket of this.#subscribers.get(topic) ?? [])
        socket.close(TRY_AGAIN_LATER, "missed a published message");
    }
  }
}
