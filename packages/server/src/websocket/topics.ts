// Tracks which of a server's sockets subscribe to which topic. The core tracks that too, so a
// published message crosses the pipe once, and its subscribers on every thread share one copy.

import type { Payload, Pipe } from "#pipe";
import type { SendStatus } from "../api/websocket.js";
import { Kind, Opcode, Packing, Window } from "../wire/layout.js";
import { SendBuffer } from "./send-buffer.js";
import type { Session } from "./session.js";

const TRY_AGAIN_LATER = 1013;
/** Charging credit visits every subscriber, so the cost of small messages adds up to this first. */
const MAX_UNCHARGED = 32 * 1024;

interface Topic {
  /** The name by which the core knows the topic. */
  readonly key: string;
  readonly subscribers: Set<Session>;
  /** The cost of published messages that has yet to be charged to the subscribers' credit. */
  uncharged: number;
  /** Whether no subscriber was behind when they were last charged. */
  keptUp: boolean;
}

/** Carries publishes to and from the servers of other processes. */
export interface Relay {
  attach(local: LocalTopics): void;
  publish(topic: string, payload: Payload, compress: boolean): void;
  /** Returns the number of the topic's subscribers in the other processes. */
  count(topic: string): number;
  /** Notes that the number of the topic's subscribers in this process has moved by `change`. */
  noteSubscribers(topic: string, change: number): void;
}

/** The counts of subscribers that a server's threads share. */
export interface OtherThreads {
  addSubscribers(topic: string, change: number): void;
  subscribersElsewhere(topic: string): number;
}

/** The part of a server's topics that a relay uses to bring in other processes' publishes. */
export interface LocalTopics {
  /** Sends to this server's subscribers alone. */
  deliver(topic: string, payload: Payload, compress: boolean): unknown;
  /**
   * Closes the sockets that may have missed a message: the subscribers of `topics`, or by default
   * those of every topic.
   */
  closeSubscribers(topics?: string[]): void;
  /** Notes that the topic's count of subscribers in other processes has moved by `change`. */
  noteElsewhere?(topic: string, change: number): void;
}

/**
 * The topics of one server on one thread. It tells the core of each subscription, and charges each
 * published message to its subscribers' credit. A topic lasts while it has a subscriber here.
 */
export class Topics implements LocalTopics {
  readonly #topics = new Map<string, Topic>();
  readonly #pipe: Pipe;
  readonly #relay: Relay | undefined;
  readonly #threads: OtherThreads | undefined;

  constructor(
    pipe: Pipe,
    private readonly mayCompress: boolean,
    relay?: Relay,
    threads?: OtherThreads,
  ) {
    this.#pipe = pipe;
    this.#relay = relay;
    this.#threads = threads;
    relay?.attach(this);
  }

  add(name: string, session: Session): void {
    const topic = this.#topics.get(name) ?? {
      key: keyOf(name),
      subscribers: new Set(),
      uncharged: 0,
      keptUp: false,
    };
    if (topic.subscribers.has(session)) return;
    this.#topics.set(name, topic);
    topic.subscribers.add(session);
    topic.keptUp &&= !session.buffer.isBehind;
    // The new subscriber will be charged with the others for messages that it did not get, so it is
    // refunded in advance.
    session.charge(-topic.uncharged);
    session.exchange.signal(Kind.Subscribe, 0, 0, topic.key);
    this.#noteSubscribers(name, 1);
  }

  remove(name: string, session: Session): void {
    const topic = this.#topics.get(name);
    if (!topic?.subscribers.delete(session)) return;
    session.charge(topic.uncharged);
    session.exchange.signal(Kind.Unsubscribe, 0, 0, topic.key);
    if (topic.subscribers.size === 0) this.#topics.delete(name);
    this.#noteSubscribers(name, -1);
  }

  count(name: string): number {
    return (this.#topics.get(name)?.subscribers.size ?? 0) + this.#countElsewhere(name);
  }

  /**
   * Sends a message to the topic's subscribers everywhere. A subscriber on another thread or in
   * another process counts as having taken the message at once.
   */
  publish(topic: string, payload: Payload, compress: boolean, except?: Session): SendStatus {
    // The relay goes first, since a delivery can end a socket, whose close handler may publish in
    // turn.
    this.#relay?.publish(topic, payload, compress);
    const status = this.deliver(topic, payload, compress, except);
    return status <= 0 && this.#countElsewhere(topic) > 0 ? Buffer.byteLength(payload) : status;
  }

  /**
   * Sends a message to this server's subscribers. Returns its length in bytes if any subscriber on
   * this thread took it at once, -1 if they only queued it, and otherwise 0.
   */
  deliver(name: string, payload: Payload, compress: boolean, except?: Session): SendStatus {
    const topic = this.#topics.get(name);
    const opcode = typeof payload === "string" ? Opcode.Text : Opcode.Binary;
    const value = opcode | (compress && this.mayCompress ? Packing.COMPRESS_MASK : 0);
    if (topic === undefined) {
      if (this.#threads?.subscribersElsewhere(name))
        this.#pipe.send(Kind.Publish, 0, 0, 0, value, keyOf(name), payload);
      return 0;
    }
    const length = Buffer.byteLength(payload);
    const cost = length + Window.CHUNK_COST;
    const isSubscriber = except !== undefined && topic.subscribers.has(except);
    if (isSubscriber) except.charge(-cost);
    const { slot = 0, generation = 0 } = except?.exchange ?? {};
    if (topic.keptUp && topic.uncharged + cost <= MAX_UNCHARGED) {
      topic.uncharged += cost;
      this.#pipe.send(Kind.Publish, 0, slot, generation, value, topic.key, payload);
      return topic.subscribers.size > Number(isSubscriber) ? length : 0;
    }

    const full = findFull(topic, except);
    for (const { exchange } of full) exchange.signal(Kind.Unsubscribe, 0, 0, topic.key);
    this.#pipe.send(Kind.Publish, 0, slot, generation, value, topic.key, payload);
    for (const { exchange } of full) exchange.signal(Kind.Subscribe, 0, 0, topic.key);
    const unconfirmed: SendBuffer[] = [];
    for (const session of topic.subscribers) {
      if (!full.has(session)) session.charge(cost);
      if (session.buffer.isUnconfirmed) unconfirmed.push(session.buffer);
    }
    SendBuffer.measure(unconfirmed);
    let status = 0;
    topic.keptUp = true;
    for (const session of topic.subscribers) {
      const { isBehind } = session.buffer;
      topic.keptUp &&= !isBehind;
      if (status <= 0 && session !== except && session.open && !full.has(session))
        status = isBehind ? -1 : length;
    }
    for (const session of full) session.onMissed();
    return status;
  }

  closeSubscribers(names = [...this.#topics.keys()]): void {
    for (const name of names) {
      for (const session of this.#topics.get(name)?.subscribers ?? [])
        session.close(TRY_AGAIN_LATER, "missed a published message");
    }
  }

  #countElsewhere(name: string): number {
    return (this.#threads?.subscribersElsewhere(name) ?? 0) + (this.#relay?.count(name) ?? 0);
  }

  #noteSubscribers(name: string, change: number): void {
    this.#threads?.addSubscribers(name, change);
    this.#relay?.noteSubscribers(name, change);
  }
}

/**
 * Encodes a topic's name for a pipe message, whose text is Latin-1. It uses UTF-16, since UTF-8
 * would give two names with lone surrogates the same bytes.
 */
function keyOf(name: string): string {
  return Buffer.from(name, "utf16le").toString("latin1");
}

/** Charges the topic's saved-up cost, and returns the subscribers that are past their limit. */
function findFull(topic: Topic, except: Session | undefined): Set<Session> {
  const behind: Session[] = [];
  for (const session of topic.subscribers) {
    session.charge(topic.uncharged);
    if (session.buffer.isBehind && session !== except) behind.push(session);
  }
  topic.uncharged = 0;
  const doubtful = behind.filter(({ buffer, limit }) => buffer.mayExceed(limit));
  SendBuffer.measure(doubtful.map(({ buffer }) => buffer));
  return new Set(behind.filter(({ buffer, limit }) => buffer.exceeds(limit)));
}
