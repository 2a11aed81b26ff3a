// Which sockets of a server listen to which topic. The core knows that too, so a published message
// crosses the pipe once, and its subscribers share the one copy.

import type { Payload, Pipe } from "#pipe";
import type { SendStatus } from "../api/websocket.js";
import { Kind, Opcode, Packing, Window } from "../wire/layout.js";
import { SendBuffer } from "./send-buffer.js";
import type { Session } from "./session.js";

const TRY_AGAIN_LATER = 1013;
/** Charging visits every subscriber, so small messages save it up to this much. */
const MAX_UNCHARGED = 32 * 1024;

interface Topic {
  /** What the core knows it by. */
  readonly number: number;
  readonly subscribers: Set<Session>;
  /** The credit of what was published, which its subscribers have yet to be charged. */
  uncharged: number;
  /** When they last were, none of them was behind. */
  keptUp: boolean;
}

/** Carries publishes to and from the servers of other processes. */
export interface Relay {
  attach(local: LocalTopics): void;
  publish(topic: string, payload: Payload, compress: boolean): void;
  /** The topic's subscribers in the other processes. */
  count(topic: string): number;
  /** The number of the topic's subscribers in this process has moved by `change`. */
  noteSubscribers(topic: string, change: number): void;
}

/** All that a relay needs of this server. */
export interface LocalTopics {
  /** Sends to this server's subscribers alone. */
  deliver(topic: string, payload: Payload, compress: boolean): unknown;
  /** Ends the sockets that may have missed a message: those of `topics`, or else of every topic. */
  closeSubscribers(topics?: string[]): void;
}

export class Topics implements LocalTopics {
  readonly #topics = new Map<string, Topic>();
  readonly #freeNumbers: number[] = [];
  readonly #pipe: Pipe;
  readonly #relay: Relay | undefined;

  constructor(
    pipe: Pipe,
    private readonly mayCompress: boolean,
    relay?: Relay,
  ) {
    this.#pipe = pipe;
    this.#relay = relay;
    relay?.attach(this);
  }

  add(name: string, session: Session): void {
    const topic = this.#topics.get(name) ?? {
      number: this.#freeNumbers.pop() ?? this.#topics.size,
      subscribers: new Set(),
      uncharged: 0,
      keptUp: false,
    };
    if (topic.subscribers.has(session)) return;
    this.#topics.set(name, topic);
    topic.subscribers.add(session);
    topic.keptUp &&= !session.buffer.isBehind;
    // It will be charged with the others, for messages that it did not get.
    session.charge(-topic.uncharged);
    session.exchange.signal(Kind.Subscribe, topic.number);
    this.#relay?.noteSubscribers(name, 1);
  }

  remove(name: string, session: Session): void {
    const topic = this.#topics.get(name);
    if (!topic?.subscribers.delete(session)) return;
    session.charge(topic.uncharged);
    session.exchange.signal(Kind.Unsubscribe, topic.number);
    if (topic.subscribers.size === 0) {
      this.#topics.delete(name);
      this.#freeNumbers.push(topic.number);
    }
    this.#relay?.noteSubscribers(name, -1);
  }

  count(name: string): number {
    return (this.#topics.get(name)?.subscribers.size ?? 0) + (this.#relay?.count(name) ?? 0);
  }

  /** A subscriber in another process counts as one that took the message at once. */
  publish(topic: string, payload: Payload, compress: boolean, except?: Session): SendStatus {
    // First, since a delivery can end a socket, whose close handler may publish in turn.
    this.#relay?.publish(topic, payload, compress);
    const status = this.deliver(topic, payload, compress, except);
    return status <= 0 && this.#relay?.count(topic) ? Buffer.byteLength(payload) : status;
  }

  /** The bytes if any subscriber took them at once, else -1 if any queued them, else 0. */
  deliver(name: string, payload: Payload, compress: boolean, except?: Session): SendStatus {
    const topic = this.#topics.get(name);
    if (topic === undefined) return 0;
    const length = Buffer.byteLength(payload);
    const cost = length + Window.CHUNK_COST;
    const isSubscriber = except !== undefined && topic.subscribers.has(except);
    if (isSubscriber) except.charge(-cost);
    const opcode = typeof payload === "string" ? Opcode.Text : Opcode.Binary;
    const value =
      (topic.number << Packing.TOPIC) |
      opcode |
      (compress && this.mayCompress ? Packing.COMPRESS_MASK : 0);
    const { slot = 0, generation = 0 } = except?.exchange ?? {};
    if (topic.keptUp && topic.uncharged + cost <= MAX_UNCHARGED) {
      topic.uncharged += cost;
      this.#pipe.send(Kind.Publish, 0, slot, generation, value, "", payload);
      return topic.subscribers.size > Number(isSubscriber) ? length : 0;
    }

    const full = findFull(topic, except);
    for (const { exchange } of full) exchange.signal(Kind.Unsubscribe, topic.number);
    this.#pipe.send(Kind.Publish, 0, slot, generation, value, "", payload);
    for (const { exchange } of full) exchange.signal(Kind.Subscribe, topic.number);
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
    for (const session of full) session.missMessage();
    return status;
  }

  closeSubscribers(names = [...this.#topics.keys()]): void {
    for (const name of names) {
      for (const session of this.#topics.get(name)?.subscribers ?? [])
        session.close(TRY_AGAIN_LATER, "missed a published message");
    }
  }
}

/** Charges what was saved up, and gives the subscribers that are past their limit. */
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
