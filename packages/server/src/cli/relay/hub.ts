// The primary's half of the relay: it passes each worker's publishes and counts to the others.

import type { Writable } from "node:stream";
import { addCounts, type TopicCounts } from "../../websocket/counts.js";
import { encode, type ToPrimary } from "../channel.js";

/** A worker with more bytes than this unread is sent no more, until it has caught up. */
const MAX_UNREAD = 64 * 1024 * 1024;
/** What Node keeps for each queued write, beside its bytes. */
const WRITE_COST = 256;
/** The most topics that are listed as missed by a stalled worker. */
const MAX_MISSED_TOPICS = 10_000;

interface Member {
  readonly socket: Writable;
  readonly counts: Map<string, number>;
  unread: number;
  /**
   * The topics of the publishes that the worker has missed. It is set while the worker is too far
   * behind.
   */
  missed: Set<string> | undefined;
  /** A callback for each ping that the worker has yet to answer. */
  readonly pings: (() => void)[];
}

/**
 * The primary's end of the relay. It keeps each worker's subscriber counts, and bounds what waits
 * for a slow worker, which is later told of the topics that it has missed.
 */
export class Hub {
  readonly #members = new Map<Writable, Member>();

  /** Adds a worker. `socket` leads to the worker, and identifies it in the other calls. */
  join(socket: Writable): void {
    const member = { socket, counts: new Map(), unread: 0, missed: undefined, pings: [] };
    this.#members.set(socket, member);
    this.#sendCounts(member);
  }

  leave(socket: Writable): void {
    const member = this.#members.get(socket);
    if (member === undefined) return;
    this.#members.delete(socket);
    const changes: TopicCounts = [...member.counts].map(([topic, count]) => [topic, -count]);
    this.#broadcast(member, encode({ type: "changes", changes }));
    for (const answered of member.pings) answered();
  }

  receive(socket: Writable, message: ToPrimary, frame: Buffer): void {
    const member = this.#members.get(socket);
    if (member === undefined) return;
    switch (message.type) {
      case "publish":
        // Workers with no subscriber get the publish too, since word of a new subscriber may still
        // be on its way.
        this.#broadcast(member, frame, message.topic);
        break;
      case "changes":
        addCounts(member.counts, message.changes);
        this.#broadcast(member, frame);
        break;
      case "flush":
        void this.#flush(member);
        break;
      case "pong":
        member.pings.shift()?.();
        break;
    }
  }

  #others(member: Member): Member[] {
    return [...this.#members.values()].filter((other) => other !== member);
  }

  #broadcast(sender: Member, frame: Buffer, topic?: string): void {
    for (const member of this.#others(sender)) {
      if (member.unread > MAX_UNREAD) member.missed ??= new Set();
      const { missed } = member;
      if (missed === undefined) this.#send(member, frame);
      else if (topic !== undefined && missed.size < MAX_MISSED_TOPICS) missed.add(topic);
    }
  }

  #send(member: Member, frame: Buffer): void {
    const { socket } = member;
    // The frames of one read share a write.
    if (socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    member.unread += frame.length + WRITE_COST;
    socket.write(frame, () => {
      member.unread -= frame.length + WRITE_COST;
      if (member.unread === 0) this.#catchUp(member);
    });
  }

  #catchUp(member: Member): void {
    const { missed } = member;
    if (missed === undefined) return;
    member.missed = undefined;
    const topics = missed.size < MAX_MISSED_TOPICS ? [...missed] : undefined;
    this.#send(member, encode({ type: "missed", topics }));
    this.#sendCounts(member);
  }

  #sendCounts(member: Member): void {
    const counts = this.#others(member).flatMap((other) => [...other.counts]);
    this.#send(member, encode({ type: "counts", counts }));
  }

  /**
   * Sends `member` all that the other workers have published so far. A worker's pong comes after
   * all of its earlier publishes, which have been passed on by then.
   */
  async #flush(member: Member): Promise<void> {
    const ping = (other: Member): Promise<void> => {
      this.#send(other, encode({ type: "ping" }));
      return new Promise((resolve) => other.pings.push(resolve));
    };
    await Promise.all(this.#others(member).map(ping));
    this.#catchUp(member);
    this.#send(member, encode({ type: "flushed" }));
  }
}
