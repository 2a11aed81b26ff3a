// A worker's half of the relay: it joins its server's topics to those of the other workers.

import { addCounts, type TopicCounts } from "../../websocket/counts.js";
import type { LocalTopics, Relay } from "../../websocket/topics.js";
import type { ToPrimary, ToWorker } from "../channel.js";

/** How long a stop waits for the other workers' last publishes. */
const FLUSH_MS = 1000;

/**
 * A worker's end of the relay. It sends publishes and changes in subscribers to the primary, and
 * keeps the other workers' counts. It closes any subscriber that may have missed a message.
 */
export class Spoke implements Relay {
  readonly #send: (message: ToPrimary, body?: string | Uint8Array) => void;
  readonly #elsewhere = new Map<string, number>();
  readonly #unsent = new Map<string, number>();
  #local: LocalTopics | undefined;
  #subscriptions = 0;
  #connected = true;
  #flushed: ((whole: boolean) => void) | undefined;

  constructor(send: (message: ToPrimary, body?: string | Uint8Array) => void) {
    this.#send = send;
  }

  attach(local: LocalTopics): void {
    this.#local = local;
    for (const [topic, count] of this.#elsewhere) local.noteElsewhere?.(topic, count);
  }

  publish(topic: string, payload: string | Uint8Array, compress: boolean): void {
    this.#send({ type: "publish", topic, isText: typeof payload === "string", compress }, payload);
  }

  count(topic: string): number {
    return this.#elsewhere.get(topic) ?? 0;
  }

  noteSubscribers(topic: string, change: number): void {
    this.#subscriptions += change;
    if (this.#unsent.size === 0) queueMicrotask(() => this.#sendChanges());
    addCounts(this.#unsent, [[topic, change]]);
  }

  receive(message: ToWorker, body: Buffer): void {
    switch (message.type) {
      case "publish":
        this.#local?.deliver(
          message.topic,
          message.isText ? body.toString() : body,
          message.compress,
        );
        break;
      case "changes":
        this.#addElsewhere(message.changes);
        break;
      case "counts":
        this.#clearElsewhere();
        this.#addElsewhere(message.counts);
        break;
      case "missed":
        this.#local?.closeSubscribers(message.topics);
        break;
      case "ping":
        this.#send({ type: "pong" });
        break;
      case "flushed":
        this.#flushed?.(true);
        break;
    }
  }

  /**
   * Waits for the other workers' publishes before a stop, so that a subscriber that gets 1001 has
   * had all that was published until then.
   */
  async flush(): Promise<void> {
    if (this.#connected && (this.#subscriptions === 0 || (await this.#askForFlush()))) return;
    this.#local?.closeSubscribers();
  }

  /** Call this when the primary has gone. Whatever it had not yet passed on is lost. */
  disconnect(): void {
    this.#connected = false;
    this.#clearElsewhere();
    this.#local?.closeSubscribers();
    this.#flushed?.(false);
  }

  #addElsewhere(changes: TopicCounts): void {
    addCounts(this.#elsewhere, changes);
    for (const [topic, change] of changes) this.#local?.noteElsewhere?.(topic, change);
  }

  #clearElsewhere(): void {
    this.#addElsewhere([...this.#elsewhere].map(([topic, count]) => [topic, -count]));
  }

  #askForFlush(): Promise<boolean> {
    this.#send({ type: "flush" });
    return new Promise((resolve) => {
      this.#flushed = resolve;
      setTimeout(resolve, FLUSH_MS, false).unref();
    });
  }

  #sendChanges(): void {
    if (this.#unsent.size > 0) this.#send({ type: "changes", changes: [...this.#unsent] });
    this.#unsent.clear();
  }
}
