// Joins the topics of a process's threads to the relay between `--workers`.

import type { Payload } from "#pipe";
import type { Server } from "../api/server.js";
import { coreOf } from "../server.js";
import { addCounts } from "../websocket/counts.js";
import type { LocalTopics, Relay } from "../websocket/topics.js";
import type { ToMain } from "./messages.js";
import type { Thread } from "./thread.js";

/**
 * The main thread's half of the bridge: it passes the threads' publishes and subscriber counts to
 * the relay, and back. The core has already given a thread's publish to the other threads.
 */
export class TopicBridge implements LocalTopics {
  readonly #server: Server<unknown>;
  readonly #relay: Relay;
  readonly #threads: Set<Thread>;
  readonly #counts = new Map<Thread, Map<string, number>>();

  constructor(server: Server<unknown>, relay: Relay, threads: Set<Thread>) {
    this.#server = server;
    this.#relay = relay;
    this.#threads = threads;
    relay.attach(this);
  }

  receive(thread: Thread, message: Extract<ToMain, { topic: string }>): void {
    if (message.type === "publish") {
      this.#relay.publish(message.topic, message.payload, message.compress);
      return;
    }
    addCounts(this.#countsOf(thread), [[message.topic, message.change]]);
    this.#relay.noteSubscribers(message.topic, message.change);
  }

  deliver(topic: string, payload: Payload, compress: boolean): void {
    this.#server.publish(topic, payload, compress);
  }

  closeSubscribers(topics?: string[]): void {
    for (const thread of this.#threads) thread.post({ type: "closeSubscribers", topics });
  }

  noteElsewhere(topic: string, change: number): void {
    coreOf(this.#server).native.addSubscribers(topic, change);
  }

  #countsOf(thread: Thread): Map<string, number> {
    const known = this.#counts.get(thread);
    if (known !== undefined) return known;
    const counts = new Map<string, number>();
    this.#counts.set(thread, counts);
    void thread.ended.then(() => {
      for (const [topic, count] of counts) this.#relay.noteSubscribers(topic, -count);
      this.#counts.delete(thread);
    });
    return counts;
  }
}

/**
 * A thread's half of the bridge: a relay that posts to the main thread. Its `count` is always 0,
 * because the other processes' subscribers are already in the counts that threads share.
 */
export class RelayByMain implements Relay {
  local: LocalTopics | undefined;
  readonly #post: (message: ToMain) => void;

  constructor(post: (message: ToMain) => void) {
    this.#post = post;
  }

  attach(local: LocalTopics): void {
    this.local = local;
  }

  publish(topic: string, payload: Payload, compress: boolean): void {
    // The bytes are copied, because posting a view would clone its whole buffer.
    const own = typeof payload === "string" ? payload : new Uint8Array(payload);
    this.#post({ type: "publish", topic, payload: own, compress });
  }

  count(): number {
    return 0;
  }

  noteSubscribers(topic: string, change: number): void {
    this.#post({ type: "subscribers", topic, change });
  }
}
