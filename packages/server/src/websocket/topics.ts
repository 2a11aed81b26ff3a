// Which sockets of a server listen to which topic.

import type { SendStatus, WebSocketData } from "./types.js";

interface Subscriber {
  send(data: WebSocketData): SendStatus;
}

export class Topics {
  readonly #subscribers = new Map<string, Set<Subscriber>>();

  add(topic: string, socket: Subscriber): void {
    this.#subscribers.set(topic, (this.#subscribers.get(topic) ?? new Set()).add(socket));
  }

  remove(topic: string, socket: Subscriber): void {
    const sockets = this.#subscribers.get(topic);
    if (sockets?.delete(socket) && sockets.size === 0) this.#subscribers.delete(topic);
  }

  count(topic: string): number {
    return this.#subscribers.get(topic)?.size ?? 0;
  }

  /** The bytes if any subscriber took them at once, else -1 if any queued them, else 0. */
  publish(topic: string, data: WebSocketData, except?: Subscriber): SendStatus {
    let best = 0;
    for (const socket of this.#subscribers.get(topic) ?? []) {
      const status = socket === except ? 0 : socket.send(data);
      if (status > 0 || best === 0) best = status;
    }
    return best;
  }
}
